#include "workloads/common/kernel_job.hpp"

#include "results-parser/record/failure.hpp"
#include "workloads/common/attendance.hpp"

namespace odc {

cl::CommandQueue make_queue(const Device& device, Order order) {
    const cl_command_queue_properties wanted =
        order == Order::in_order ? 0 : CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE;
    if ((device.handle.getInfo<CL_DEVICE_QUEUE_PROPERTIES>() & wanted) != wanted) {
        throw Failure(Exit::unsupported, "the device has no out-of-order queues");
    }
    return {device.context, device.handle, wanted};
}

Job job_from(Device& device, const KernelJob& description) {
    const cl::CommandQueue queue =
        description.order == Order::in_order ? device.queue : make_queue(device, description.order);
    const Attendance attendance(device, description.items / description.group);
    set_arguments(description.kernel, attendance.buffer());

    const auto launch = [queue, description](Run run) {
        const Batches batches = description.batches(run);
        for (std::uint32_t batch = 0; batch < batches.count; ++batch) {
            for (std::uint32_t index = 0; index < batches.launches; ++index) {
                queue.enqueueNDRangeKernel(description.kernel, cl::NullRange, description.items,
                                           description.group);
            }
            queue.finish();
        }
        wait_for_all(queue);
    };
    const auto check = [attendance, description](Run run) {
        const Batches batches = description.batches(run);
        attendance.check(batches.count * batches.launches);
        if (description.check_output) {
            description.check_output(run);
        }
    };
    const auto launches_in = [&](std::uint32_t amount) {
        const Batches batches = description.batches({.amount = amount});
        return batches.count * batches.launches;
    };
    return {.work = description.work,
            .max_amount = description.max_amount,
            .counts_rounds = launches_in(2) == launches_in(1),
            .prepare = description.prepare,
            .launch = launch,
            .touch_output = device.toucher_of(attendance.buffer()),
            .check = check,
            .facts = device.facts_of({description.kernel})};
}

void run_and_check(const Job& job, Run run) {
    job.prepare(run);
    job.launch(run);
    job.check(run);
}

}  // namespace odc
