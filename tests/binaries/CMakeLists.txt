add_library(odc_invocation STATIC invocation.cpp)
target_link_libraries(odc_invocation PUBLIC odc_core odc_scratch)
target_compile_definitions(odc_invocation PRIVATE
    ODC_BIN_DIR="${PROJECT_BINARY_DIR}/bin" ODC_FAULTY_DRIVER="$<TARGET_FILE:odc-faulty-driver>")
add_dependencies(odc_invocation odc-metrics odc-faulty-driver)

odc_add_tests(binaries SOURCES metrics_test.cpp interface_test.cpp LIBRARIES odc_invocation)
