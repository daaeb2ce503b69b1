odc_add_tests(apps SOURCES heartwall_test.cpp julia_test.cpp picture_test.cpp raw_develop_test.cpp
              LIBRARIES odc_workloads odc_invocation)

# Oclgrind 21.10 can't follow values through optimised code. Each of its complaints names a "Kernel:".
find_library(OCLGRIND_ICD oclgrind-rt-icd PATH_SUFFIXES oclgrind)
foreach(metric julia heartwall raw-develop)
    set(name "apps: ${metric} has no race and uses no uninitialised value under Oclgrind")
    if(OCLGRIND_ICD)
        add_test(NAME "${name}" COMMAND odc-${metric} --smoke --driver "${OCLGRIND_ICD}")
    else()
        add_test(NAME "${name}" COMMAND sh -c "exit 77")
        set_tests_properties("${name}" PROPERTIES SKIP_RETURN_CODE 77)
    endif()
    set_tests_properties("${name}" PROPERTIES LABELS apps FAIL_REGULAR_EXPRESSION "Kernel:" ENVIRONMENT
        "OCLGRIND_DATA_RACES=1;OCLGRIND_UNINITIALIZED=1;OCLGRIND_BUILD_OPTIONS=-cl-opt-disable")
endforeach()
