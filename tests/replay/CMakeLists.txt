odc_add_tests(kernel-files SOURCES capture_test.cpp fuzz_test.cpp piglit_test.cpp LIBRARIES odc_kernel_files)

odc_add_tests(replay SOURCES dump_test.cpp replay_test.cpp LIBRARIES odc_invocation)
add_dependencies(replay-tests odc odc-replay)
