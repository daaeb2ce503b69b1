# Full trials need the device to themselves, and beside other tests would mostly wait.
odc_add_tests(bisect SOURCES command_test.cpp simulation_test.cpp LIBRARIES odc_runner odc_invocation
              PROPERTIES RUN_SERIAL ON)
target_compile_definitions(bisect-tests PRIVATE ODC_CXX="${CMAKE_CXX_COMPILER}")
add_dependencies(bisect-tests odc)
