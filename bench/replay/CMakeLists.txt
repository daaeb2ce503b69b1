# The readers need OpenCL's constants and no driver, so odc can check a file before it runs anything.
add_library(odc_kernel_files STATIC capture.cpp elements.cpp kernel_file.cpp piglit.cpp piglit_argument.cpp)
target_link_libraries(odc_kernel_files PUBLIC odc_core)
target_include_directories(odc_kernel_files SYSTEM PUBLIC ${OpenCL_INCLUDE_DIRS})
target_compile_definitions(odc_kernel_files PUBLIC CL_TARGET_OPENCL_VERSION=120)

add_executable(odc-replay bound_launch.cpp program.cpp replay.cpp)
target_link_libraries(odc-replay PRIVATE odc_main odc_kernel_files)
