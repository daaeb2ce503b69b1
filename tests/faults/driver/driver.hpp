#pragma once

// An OpenCL driver that is another driver, ODC_REAL_DRIVER, with the faults that ODC_FAULT lists. With
// ODC_FAULT=crash@odc-fp32,hang@odc-md5 each fault is confined to one program. Whenever a fault changes the
// outcome of a call, the driver says "fault struck" on stderr.

#include <CL/cl_icd.h>

#include <string>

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

/// Each puts its functions into the driver's table.
void plant_in_answers(cl_icd_dispatch& table);
void plant_in_compiler(cl_icd_dispatch& table);
void plant_in_commands(cl_icd_dispatch& table);

/// Set by a fault after which no call of the context succeeds.
extern bool is_context_lost;

}  // namespace faulty
