#include "workloads/common/batch.hpp"

#include "core/failure.hpp"

namespace odc {

cl::CommandQueue make_queue(const Device& device, Order order) {
    const cl_command_queue_properties wanted =
        order == Order::in_order ? 0 : CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE;
    if ((device.handle.getInfo<CL_DEVICE_QUEUE_PROPERTIES>() & wanted) != wanted) {
        throw Failure(Exit::unsupported, "the device has no out-of-order queues");
    }
    return {device.context, device.handle, wanted};
}

void launch_batches(const cl::CommandQueue& queue, const cl::Kernel& kernel, std::size_t items,
                    std::size_t group, std::size_t launches, std::size_t batches) {
    for (std::size_t batch = 0; batch < batches; ++batch) {
        for (std::size_t launch = 0; launch < launches; ++launch) {
            queue.enqueueNDRangeKernel(kernel, cl::NullRange, items, group);
        }
        queue.finish();
    }
    wait_for_all(queue);
}

}  // namespace odc
