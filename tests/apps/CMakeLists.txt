odc_add_tests(apps SOURCES heartwall_test.cpp julia_test.cpp raw_develop_test.cpp LIBRARIES odc_workloads)
