add_library(odc-faulty-driver MODULE
    driver/answers.cpp driver/commands.cpp driver/compiler.cpp driver/copies.cpp driver/entry.cpp
    driver/matrix_unit.cpp driver/poses.cpp driver/slowdowns.cpp)
target_include_directories(odc-faulty-driver SYSTEM PRIVATE ${OpenCL_INCLUDE_DIRS})
target_compile_definitions(odc-faulty-driver PRIVATE CL_TARGET_OPENCL_VERSION=300)
target_link_libraries(odc-faulty-driver PRIVATE ${CMAKE_DL_LIBS})
target_link_options(odc-faulty-driver PRIVATE LINKER:--build-id=sha1)  # not every toolchain adds one
set_target_properties(odc-faulty-driver PROPERTIES LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/bin")

odc_add_tests(faults SOURCES host_test.cpp lockstep_test.cpp matrix_test.cpp poses_test.cpp runtime_test.cpp
    shapes_test.cpp LIBRARIES odc_invocation)
add_dependencies(faults-tests odc)
