odc_add_tests(history SOURCES history_test.cpp simulation_test.cpp LIBRARIES odc_core odc_pts odc_render)
add_dependencies(history-tests odc)
