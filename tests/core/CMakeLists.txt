odc_add_tests(core SOURCES sampler_test.cpp LIBRARIES odc_core)
