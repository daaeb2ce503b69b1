odc_add_tests(core SOURCES host_test.cpp inventory_test.cpp sampler_test.cpp LIBRARIES odc_core)
