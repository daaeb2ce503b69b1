add_executable(fake-metric fake_metric.cpp)
target_link_libraries(fake-metric PRIVATE odc_core)

odc_add_tests(runner
    SOURCES answer_test.cpp choice_test.cpp command_test.cpp interoperation_test.cpp lockstep_test.cpp record_test.cpp
        schedule_test.cpp simulation_test.cpp
    LIBRARIES odc_runner odc_pts_sandbox)
target_compile_definitions(runner-tests PRIVATE ODC_FAKE_METRIC="$<TARGET_FILE:fake-metric>")
add_dependencies(runner-tests odc odc-fp32 fake-metric)
