add_executable(fake-metric fake_metric.cpp)
target_link_libraries(fake-metric PRIVATE odc_core)

# Beside a busy test, odc takes a round again, and that uses up the fake metric's planned figures.
odc_add_tests(runner
    SOURCES answer_test.cpp choice_test.cpp command_test.cpp interoperation_test.cpp lockstep_test.cpp record_test.cpp
        schedule_test.cpp
    LIBRARIES odc_runner odc_pts_sandbox
    PROPERTIES RUN_SERIAL ON)
target_compile_definitions(runner-tests PRIVATE ODC_FAKE_METRIC="$<TARGET_FILE:fake-metric>")
add_dependencies(runner-tests odc odc-fp32 fake-metric)

odc_add_tests(runner-simulation SOURCES simulation_test.cpp LIBRARIES odc_runner)
