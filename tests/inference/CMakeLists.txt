odc_add_tests(inference SOURCES architectures_test.cpp fragments_test.cpp networks_test.cpp pocl_test.cpp rig.cpp
              LIBRARIES odc_workloads)

# A process sees one driver, so Oclgrind's tests are a program of their own.
find_library(OCLGRIND_ICD oclgrind-rt-icd PATH_SUFFIXES oclgrind)
if(OCLGRIND_ICD)
    odc_add_tests(inference-oclgrind SOURCES oclgrind_test.cpp rig.cpp LIBRARIES odc_workloads)
    target_compile_definitions(inference-oclgrind-tests PRIVATE OCLGRIND_ICD="${OCLGRIND_ICD}")
endif()
