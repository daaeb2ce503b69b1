# Reading the standard library takes longer than compiling most of our files, so it is read once.
set(standard_headers
    <algorithm> <array> <chrono> <cmath> <filesystem> <format> <fstream> <functional> <map> <memory> <optional>
    <ranges> <set> <span> <sstream> <string> <vector>)

if(NOT CMAKE_DISABLE_PRECOMPILE_HEADERS)
    target_precompile_headers(odc_record PRIVATE ${standard_headers})
    foreach(target IN ITEMS odc odc-pts-trial odc_core odc_footnote odc_kernel_files odc_pts odc_render odc_runner
                            odc_statistics odc_trials generate-files)
        target_precompile_headers(${target} REUSE_FROM odc_record)
    endforeach()

    target_precompile_headers(odc_opencl PRIVATE ${standard_headers} <CL/opencl.hpp>)
    foreach(target IN ITEMS odc-replay odc_main odc_workloads)
        target_precompile_headers(${target} REUSE_FROM odc_opencl)
    endforeach()
endif()

# Most of the rest goes to templates, which a library that is compiled as one unit instantiates once. The workloads
# have a unit for each folder, so that a new one need only keep clear of its neighbours' names.
if(NOT DEFINED CMAKE_UNITY_BUILD)
    set_target_properties(odc odc-replay odc_core odc_kernel_files odc_main odc_opencl odc_pts odc_record odc_render
                          odc_runner odc_statistics odc_trials PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
    set_target_properties(odc_workloads PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
endif()
