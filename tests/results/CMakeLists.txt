odc_add_tests(results SOURCES comparison_test.cpp file_test.cpp LIBRARIES odc_results)
