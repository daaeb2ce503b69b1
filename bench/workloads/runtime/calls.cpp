// What a program pays around a tiny kernel: allocation and small-read.

#include <memory>
#include <workloads/runtime/runtime.cl.hpp>

#include "workloads/common/kernel_job.hpp"
#include "workloads/common/noise.hpp"
#include "workloads/workload.hpp"

namespace odc::workloads {
namespace {

Job allocate_use_release(Device& device) {
    constexpr std::size_t bytes = 16 * MiB;
    device.buffer(bytes);  // for its refusal, where the device has no such buffers
    const KernelJob use{.kernel = device.kernel(runtime_cl, "use_buffer"), .batches = repeated_launches};
    Job job = job_from(device, use);
    job.launch = [use, &device](Run run) {
        for (std::uint32_t count = 0; count < run.amount; ++count) {
            const cl::Buffer buffer(device.context, CL_MEM_READ_WRITE, bytes);
            set_own_arguments(use.kernel, buffer, static_cast<cl_uint>(bytes / sizeof(cl_uint) - 1),
                              run.stamp);
            device.queue.enqueueNDRangeKernel(use.kernel, cl::NullRange, 1, 1);
            device.queue.finish();
        }
        device.finish();
    };
    return job;
}

Job ask_and_read(Device& device) {
    const cl::Kernel kernel = device.kernel(runtime_cl, "answer");
    const cl::Buffer answers = device.upload(std::vector<cl_uint>(1));
    const auto latest = std::make_shared<cl_uint>();
    return {.max_amount = most_launches,
            .launch =
                [=, &device](Run run) {
                    *latest = scrambled(run.stamp);
                    for (std::uint32_t count = 0; count < run.amount; ++count) {
                        set_arguments(kernel, answers, *latest);
                        device.queue.enqueueNDRangeKernel(kernel, cl::NullRange, 1, 1);
                        device.queue.enqueueReadBuffer(answers, CL_TRUE, 0, sizeof(cl_uint), latest.get());
                    }
                },
            .touch_output = [] {},  // the answer is on the host already
            .check =
                [=](Run run) {
                    cl_uint expected = scrambled(run.stamp);
                    for (std::uint32_t count = 0; count < run.amount; ++count) {
                        expected = expected * 0x9E3779B1U + 1;
                    }
                    if (*latest != expected) {
                        throw Failure(Exit::wrong,
                                      formatted("one of {} answers was stale or damaged", run.amount));
                    }
                },
            .facts = device.facts_of({kernel})};
}

}  // namespace

Plan allocation(Session& session) {
    return {{{"16 MiB", [&session] { return allocate_use_release(session.device); }}}};
}

Plan small_read(Session& session) {
    return {{{"blocking", [&session] { return ask_and_read(session.device); }}}};
}

}  // namespace odc::workloads
