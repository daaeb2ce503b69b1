# Every source below this folder is part of the library, so that a new workload needs no line here.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
file(GLOB_RECURSE kernels CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.cl)

# memory/stream.cl becomes the constant stream_cl in <workloads/memory/stream.cl.hpp>.
set(embedded "${CMAKE_CURRENT_BINARY_DIR}/embedded")
foreach(kernel IN LISTS kernels)
    set(header "${embedded}/workloads/${kernel}.hpp")
    add_custom_command(OUTPUT "${header}" DEPENDS "${kernel}" embed.cmake common/prelude.cl
        COMMAND "${CMAKE_COMMAND}" "-DKERNEL=${kernel}" "-DHEADER=${header}" -P embed.cmake
        WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}" COMMENT "Embedding ${kernel}" VERBATIM)
    list(APPEND headers "${header}")
endforeach()
add_custom_target(embedded-kernels DEPENDS ${headers})

add_library(odc_workloads STATIC ${sources})
add_dependencies(odc_workloads embedded-kernels)
target_link_libraries(odc_workloads PUBLIC odc_opencl)
target_include_directories(odc_workloads SYSTEM PUBLIC "${embedded}")
# Filling a host buffer is a tenth of a transfer metric's time, and -O2 leaves that loop scalar.
set_source_files_properties(common/noise.cpp PROPERTIES COMPILE_OPTIONS "$<$<CONFIG:Release>:-O3>")

# Each folder is one unit of the build: see build_time.cmake.
foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME group)
    set_source_files_properties("${source}" PROPERTIES UNITY_GROUP "${group}")
endforeach()
