#include "replay/bound_launch.hpp"

#include <algorithm>

#include "results-parser/record/failure.hpp"
#include "results-parser/record/text.hpp"

namespace odc::replay {
namespace {

using Kind = Argument::Kind;

constexpr std::array<std::size_t, 3> origin{};

cl::NDRange range_of(const std::vector<std::size_t>& sizes) {
    switch (sizes.size()) {
        case 0:
            return cl::NullRange;
        case 1:
            return {sizes[0]};
        case 2:
            return {sizes[0], sizes[1]};
        default:
            return {sizes[0], sizes[1], sizes[2]};
    }
}

}  // namespace

BoundLaunch::BoundLaunch(const Device& device, cl::Kernel kernel, const Launch& launch)
    : device_(device), kernel_(std::move(kernel)), launch_(launch) {
    if (const cl_uint count = kernel_.getInfo<CL_KERNEL_NUM_ARGS>(); count != launch.arguments.size()) {
        throw Failure(Exit::usage, formatted("the kernel {} takes {} arguments, and the file gives {}",
                                             launch.kernel, count, launch.arguments.size()));
    }
    for (cl_uint index = 0; index < launch.arguments.size(); ++index) {
        bind(index);
    }
    const std::vector<std::size_t> most = device.handle.getInfo<CL_DEVICE_MAX_WORK_ITEM_SIZES>();
    std::size_t room = kernel_.getWorkGroupInfo<CL_KERNEL_WORK_GROUP_SIZE>(device.handle);
    for (std::size_t dimension = 0; dimension < launch.local.size(); ++dimension) {
        room = launch.local[dimension] > most.at(dimension) ? 0 : room / launch.local[dimension];
    }
    if (room == 0 || kernel_.getWorkGroupInfo<CL_KERNEL_LOCAL_MEM_SIZE>(device.handle) >
                         device.handle.getInfo<CL_DEVICE_LOCAL_MEM_SIZE>()) {
        throw Failure(
            Exit::unsupported,
            formatted("the work-groups of {} have more work-items or local memory than the device allows",
                      launch.kernel));
    }
}

void BoundLaunch::bind(cl_uint index) {
    const Argument& argument = launch_.arguments[index];
    switch (argument.kind) {
        case Kind::buffer:
            kernel_.setArg(index, memory_[index] = device_.buffer(argument.bytes.size()));
            break;
        case Kind::image:
            kernel_.setArg(index, memory_[index] = new_image(argument.image));
            break;
        case Kind::alias:
            kernel_.setArg(index, memory_.at(argument.alias_of));
            break;
        case Kind::sampler:
            kernel_.setArg(index,
                           samplers_.emplace_back(device_.context, argument.sampler.is_normalized,
                                                  argument.sampler.addressing, argument.sampler.filter));
            break;
        case Kind::local:
            kernel_.setArg(index, cl::Local(argument.size));
            break;
        case Kind::null:
            kernel_.setArg(index, sizeof(cl_mem), nullptr);
            break;
        default:
            kernel_.setArg(index, argument.bytes.size(), argument.bytes.data());
            break;
    }
}

cl::Memory BoundLaunch::new_image(const ImageLayout& layout) const {
    std::vector<cl::ImageFormat> formats;
    if (device_.handle.getInfo<CL_DEVICE_IMAGE_SUPPORT>() == CL_TRUE) {
        device_.context.getSupportedImageFormats(CL_MEM_READ_WRITE, layout.type, &formats);
    }
    const auto is_it = [&](const cl::ImageFormat& format) {
        return format.image_channel_order == layout.format.image_channel_order &&
               format.image_channel_data_type == layout.format.image_channel_data_type;
    };
    if (std::ranges::none_of(formats, is_it)) {
        throw Failure(Exit::unsupported, "the device has no images of that format");
    }
    const cl_image_desc description{layout.type, layout.size[0], layout.size[1], layout.size[2]};
    cl_int status = CL_SUCCESS;
    cl::Memory image(
        clCreateImage(device_.context(), CL_MEM_READ_WRITE, &layout.format, &description, nullptr, &status),
        false);
    if (status == CL_INVALID_IMAGE_SIZE) {
        throw Failure(Exit::unsupported, "an image is larger than the device allows");
    }
    cl::detail::errHandler(status, "clCreateImage");
    return image;
}

void BoundLaunch::restore() const {
    for (const auto& [index, memory] : memory_) {
        const Argument& argument = launch_.arguments[index];
        if (argument.kind == Kind::buffer) {
            device_.queue.enqueueWriteBuffer(cl::Buffer(memory(), true), CL_TRUE, 0, argument.bytes.size(),
                                             argument.bytes.data());
        } else {
            device_.queue.enqueueWriteImage(cl::Image2D(memory(), true), CL_TRUE, origin, argument.image.size,
                                            0, 0, argument.bytes.data());
        }
    }
    device_.finish();
}

void BoundLaunch::run() const {
    device_.queue.enqueueNDRangeKernel(kernel_, range_of(launch_.offset), range_of(launch_.global),
                                       range_of(launch_.local));
    device_.finish();
}

void BoundLaunch::read(std::size_t argument, bool is_whole, char* place) const {
    const Argument& described = launch_.arguments[argument];
    const cl::Memory& memory = memory_.at(argument);
    if (described.kind == Kind::buffer) {
        device_.queue.enqueueReadBuffer(cl::Buffer(memory(), true), CL_TRUE, 0,
                                        is_whole ? described.bytes.size() : 1, place);
    } else {
        device_.queue.enqueueReadImage(cl::Image2D(memory(), true), CL_TRUE, origin,
                                       is_whole ? described.image.size : std::array<std::size_t, 3>{1, 1, 1},
                                       0, 0, place);
    }
}

std::string BoundLaunch::contents(std::size_t argument) const {
    std::string bytes(launch_.arguments[argument].bytes.size(), '\0');
    read(argument, true, bytes.data());
    return bytes;
}

void BoundLaunch::touch() const {
    std::array<char, sizeof(cl_float4)> pixel{};
    for (const auto& each : memory_) {
        read(each.first, false, pixel.data());
    }
}

}  // namespace odc::replay
