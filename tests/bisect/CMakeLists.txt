odc_add_tests(bisect SOURCES command_test.cpp simulation_test.cpp LIBRARIES odc_runner odc_invocation)
target_compile_definitions(bisect-tests PRIVATE ODC_CXX="${CMAKE_CXX_COMPILER}")
add_dependencies(bisect-tests odc)
