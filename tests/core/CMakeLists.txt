odc_add_tests(core SOURCES inventory_test.cpp sampler_test.cpp LIBRARIES odc_core)
