#include "opencl/recorder.hpp"

#include <algorithm>
#include <fstream>

#include "core/sizing.hpp"
#include "results-parser/record/failure.hpp"
#include "results-parser/record/text.hpp"

namespace odc {
namespace {

namespace fs = std::filesystem;

Recorder* the_recorder = nullptr;

/// Half of what a replay takes, since they are saved before and after the launch.
constexpr std::size_t most_saved_bytes = 2 * GiB;

std::string source_of(const cl::Program& program) {
    std::string source;
    try {
        source = program.getInfo<CL_PROGRAM_SOURCE>();
    } catch (const cl::Error&) {
        return "";  // some drivers refuse the question for a program that came as a binary
    }
    return source;
}

std::string binary_of(const cl::Program& program) {
    const std::vector<unsigned char> binary = program.getInfo<CL_PROGRAM_BINARIES>().at(0);
    return {binary.begin(), binary.end()};
}

fs::path folder_of(const cl::Program& program) {
    const std::string source = source_of(program);
    return formatted("programs/{:016x}",
                     std::hash<std::string>()(source.empty() ? binary_of(program) : source));
}

/// Whether the kernel's own files or its macros use floats, whose rounding is a driver's choice.
bool uses_floats(const std::string& source) {
    bool is_prelude = false;
    for (const std::string& line : split(source, "\n")) {
        is_prelude = line.starts_with("#line ") ? line.ends_with(R"("prelude.cl")") : is_prelude;
        const auto names = [&](const char* type) { return line.contains(type); };
        if (!is_prelude && std::ranges::any_of(std::array{"float", "half", "double"}, names)) {
            return true;
        }
    }
    return false;
}

}  // namespace

Recorder::Recorder(fs::path folder) : folder_(std::move(folder)) {
    the_recorder = this;
}

Recorder::~Recorder() {
    the_recorder = nullptr;
}

Recorder* Recorder::listening() {
    return the_recorder != nullptr && the_recorder->mode_ != Mode::timing ? the_recorder : nullptr;
}

void Recorder::set_mode(Mode mode) {
    mode_ = mode;
    if (mode == Mode::recording) {
        discard_launch();
        launches_ = 0;
        listed_.clear();
        obstacle_.clear();
    }
}

void Recorder::write(const fs::path& file, std::string_view content) {
    std::error_code reported_by_writing;
    fs::create_directories((folder_ / file).parent_path(), reported_by_writing);
    if (!(std::ofstream(folder_ / file, std::ios::binary) << content).flush()) {
        unwritten_ = (folder_ / file).string();
    }
}

void Recorder::note_argument(cl_kernel kernel, cl_uint index, std::size_t size, const void* value) {
    Argument argument{value == nullptr ? "" : std::string(static_cast<const char*>(value), size), size};
    if (size == sizeof(cl_mem) && value != nullptr && memory_.contains(*static_cast<const cl_mem*>(value))) {
        argument.memory = *static_cast<const cl_mem*>(value);
    }
    arguments_[kernel][index] = argument;
}

void Recorder::before_build(const cl::Program& program, const char* options) {
    if (const std::string source = source_of(program); !source.empty()) {
        write(folder_of(program) / "kernel.cl", source);
        write(folder_of(program) / "buildOptions.txt", formatted("{}\n", options != nullptr ? options : ""));
    }
}

void Recorder::after_build(const cl::Program& program) {
    const cl::Device device = program.getInfo<CL_PROGRAM_DEVICES>().at(0);
    const bool is_built = program.getBuildInfo<CL_PROGRAM_BUILD_STATUS>(device) == CL_BUILD_SUCCESS;
    if (is_built || !source_of(program).empty()) {
        write(folder_of(program) / "buildLog.txt", program.getBuildInfo<CL_PROGRAM_BUILD_LOG>(device));
    }
    if (is_built) {
        write(folder_of(program) / "DeviceBinary0.bin", binary_of(program));
    }
}

void Recorder::before_launch(const cl::CommandQueue& queue, const cl::Kernel& kernel,
                             const std::string& sizes) {
    if (mode_ != Mode::recording) {
        return;
    }
    const std::vector<std::string> lines = split(sizes, "\n");
    const std::string line = formatted(
        "{} of {}: global {}, local {}, offset {}", kernel.getInfo<CL_KERNEL_FUNCTION_NAME>(),
        folder_of(kernel.getInfo<CL_KERNEL_PROGRAM>()).string(), lines.at(0), lines.at(1), lines.at(2));
    if (listed_.empty() || listed_.back().first != line) {
        listed_.emplace_back(line, 0);
    }
    ++listed_.back().second;
    if (++launches_ == 1) {
        save_launch(queue, kernel, sizes);
    }
}

void Recorder::after_launch(const cl::CommandQueue& queue, const cl::Kernel& kernel) {
    if (mode_ == Mode::recording && launches_ == 1 && obstacle_.empty()) {
        save_memory(queue, kernel, "Post");
    }
}

void Recorder::save_launch(const cl::CommandQueue& queue, const cl::Kernel& kernel,
                           const std::string& sizes) {
    const cl::Program program = kernel.getInfo<CL_KERNEL_PROGRAM>();
    std::map<cl_uint, Argument>& arguments = arguments_[kernel()];
    // A released kernel's handle may have come back.
    arguments.erase(arguments.lower_bound(kernel.getInfo<CL_KERNEL_NUM_ARGS>()), arguments.end());
    std::size_t bytes = 0;
    for (const auto& [index, argument] : arguments) {
        bytes += argument.memory != nullptr ? cl::Memory(argument.memory, true).getInfo<CL_MEM_SIZE>() : 0;
    }
    if (bytes > most_saved_bytes || source_of(program).empty()) {
        obstacle_ =
            bytes > most_saved_bytes ? "its buffers have more than 2 GiB" : "its program came as a binary";
        return;
    }
    after_build(program);  // some drivers compile further for a launch
    for (const fs::directory_entry& file : fs::directory_iterator(folder_ / folder_of(program))) {
        fs::copy_file(file, folder_ / file.path().filename());
    }
    write("worksizes.txt", sizes);
    write("kernelName.txt", kernel.getInfo<CL_KERNEL_FUNCTION_NAME>());
    write("enqueueNumber.txt", "1\n");
    if (uses_floats(source_of(program))) {
        write("outputsMayDiffer.txt", "Sound drivers may round this kernel's floats in different ways.\n");
    }
    for (const auto& [index, argument] : arguments) {
        if (argument.bytes.empty()) {
            write(formatted("Local{}.txt", index), std::to_string(argument.size));
        } else {
            write(formatted("Argument{}.bin", index), argument.bytes);
        }
    }
    save_memory(queue, kernel, "Pre");
}

void Recorder::save_memory(const cl::CommandQueue& queue, const cl::Kernel& kernel, const char* part) {
    queue.finish();
    for (const auto& [index, argument] : arguments_[kernel()]) {
        if (argument.memory == nullptr) {
            continue;
        }
        const cl::Memory memory(argument.memory, true);
        const std::string name = formatted("{}/Enqueue_0001_Kernel_{}_Arg_{}", part,
                                           kernel.getInfo<CL_KERNEL_FUNCTION_NAME>(), index);
        if (memory.getInfo<CL_MEM_TYPE>() == CL_MEM_OBJECT_BUFFER) {
            std::string bytes(memory.getInfo<CL_MEM_SIZE>(), '\0');
            queue.enqueueReadBuffer(cl::Buffer(argument.memory, true), CL_TRUE, 0, bytes.size(),
                                    bytes.data());
            write(name + "_Buffer_0000.bin", bytes);
            continue;
        }
        const cl::Image2D image(argument.memory, true);
        const std::array size{image.getImageInfo<CL_IMAGE_WIDTH>(),
                              std::max<std::size_t>(image.getImageInfo<CL_IMAGE_HEIGHT>(), 1),
                              std::max<std::size_t>(image.getImageInfo<CL_IMAGE_DEPTH>(), 1)};
        const std::size_t pixel = image.getImageInfo<CL_IMAGE_ELEMENT_SIZE>();
        std::string bytes(size[0] * size[1] * size[2] * pixel, '\0');
        queue.enqueueReadImage(image, CL_TRUE, {}, size, 0, 0, bytes.data());
        write(name + "_Image_0000.raw", bytes);
        const cl_image_format format = image.getImageInfo<CL_IMAGE_FORMAT>();
        write(formatted("Image_MetaData_{}.txt", index),
              formatted("{}\n{}\n{}\n{}\n0\n0\n{}\n{}\n{}", size[0], size[1], size[2], pixel,
                        format.image_channel_data_type, format.image_channel_order,
                        memory.getInfo<CL_MEM_TYPE>()));
    }
}

void Recorder::discard_launch() {
    for (const fs::directory_entry& entry : std::vector(fs::directory_iterator(folder_), {})) {
        if (entry.path().filename() != "programs") {
            fs::remove_all(entry);
        }
    }
}

std::string Recorder::finish_run(bool is_right) {
    mode_ = Mode::preparing;
    if (listed_.size() != 1) {
        obstacle_ = listed_.empty() ? "it launches no kernel in this process" : "it launches several kernels";
        discard_launch();
    }
    if (!is_right) {
        fs::remove_all(folder_ / "Post");
    }
    std::string text;
    for (const auto& [line, count] : listed_) {
        text += formatted("{} x {}\n", count, line);
    }
    write("launches.txt", text);
    if (!unwritten_.empty()) {
        throw Failure(Exit::usage, "can't write " + unwritten_);
    }
    return obstacle_;
}

}  // namespace odc
