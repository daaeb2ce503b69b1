#pragma once

// An OpenCL driver that is another driver, ODC_REAL_DRIVER, with the faults that ODC_FAULT lists. With
// ODC_FAULT=crash@odc-fp32,hang@odc-md5 each fault is confined to one program. When a fault first changes the
// outcome of a call, the driver says "fault struck" on stderr.

#include <CL/cl_icd.h>

#include <string>
#include <vector>

namespace faulty {

extern cl_icd_dispatch real;

bool has(const std::string& fault);
/// Whether the fault is on and `is_touched`, which it then announces.
bool strikes(const std::string& fault, bool is_touched = true);
/// Plays the faults "crash" and "hang" with that suffix.
void crash_or_hang(const std::string& suffix);

/// Whether the driver, as it now poses, lists an extension that the real one lacks and that it has to
/// emulate.
bool emulates(const std::string& extension);
/// Whether a call keeps to the limits that the driver has reported. If not, it says "limit broken".
bool allows_buffer(std::size_t bytes);
bool allows_launch(cl_kernel kernel, cl_uint dimensions, const std::size_t* group);

/// The program of a matrix-* metric, changed so that PoCL can run it. Any other, as it is.
std::string with_matrix_unit(const std::string& source);

struct WaitList {
    std::vector<cl_event> events;

    cl_uint size() const { return static_cast<cl_uint>(events.size()); }
    const cl_event* data() const { return events.empty() ? nullptr : events.data(); }
};

/// A command's wait list, with what holds it back under "defer" and "hasty-finish".
WaitList held_back(cl_command_queue queue, cl_uint waits, const cl_event* wait_list);
void run_held_commands();

/// Each puts its functions into the driver's table.
void plant_in_answers(cl_icd_dispatch& table);
void plant_in_compiler(cl_icd_dispatch& table);
void plant_in_commands(cl_icd_dispatch& table);
void plant_in_copies(cl_icd_dispatch& table);
/// Last, since these wrap the others.
void plant_slowdowns(cl_icd_dispatch& table);

/// Set by a fault after which no call of the context succeeds.
extern bool is_context_lost;

}  // namespace faulty
