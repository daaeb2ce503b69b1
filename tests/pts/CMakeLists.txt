add_library(odc_pts_sandbox STATIC sandbox.cpp stand_in.cpp)
target_link_libraries(odc_pts_sandbox PUBLIC odc_core odc_pts odc_scratch "${PUGIXML_LIBRARY}")
target_compile_definitions(odc_pts_sandbox PRIVATE
    ODC_SOURCE_DIR="${PROJECT_SOURCE_DIR}" ODC_BIN_DIR="${PROJECT_BINARY_DIR}/bin" ODC_FAKE_METRIC="$<TARGET_FILE:fake-metric>")
add_dependencies(odc_pts_sandbox fake-metric odc-pts-trial)

odc_add_tests(pts SOURCES profiles_test.cpp LIBRARIES odc_pts_sandbox)
