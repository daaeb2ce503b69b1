add_library(odc_opencl STATIC
    build_id.cpp device.cpp discovery.cpp driver.cpp errors.cpp host_memory.cpp identity.cpp recorded_calls.cpp
    recorder.cpp scratch_cache.cpp)
foreach(call IN ITEMS clBuildProgram clCreateBuffer clCreateImage clEnqueueNDRangeKernel clSetKernelArg)
    target_link_options(odc_opencl INTERFACE LINKER:--wrap=${call})
endforeach()
target_link_libraries(odc_opencl PUBLIC odc_core OpenCL::OpenCL ${CMAKE_DL_LIBS})
target_include_directories(odc_opencl SYSTEM PUBLIC "${OPENCL_HPP_DIR}")
target_compile_definitions(odc_opencl PUBLIC
    CL_TARGET_OPENCL_VERSION=120 CL_HPP_TARGET_OPENCL_VERSION=120 CL_HPP_MINIMUM_OPENCL_VERSION=120
    CL_HPP_ENABLE_EXCEPTIONS)
