add_library(odc_pts_sandbox STATIC sandbox.cpp stand_in.cpp)
target_link_libraries(odc_pts_sandbox PUBLIC odc_core "${PUGIXML_LIBRARY}")
target_include_directories(odc_pts_sandbox PUBLIC "${PROJECT_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}/tests")
target_compile_definitions(odc_pts_sandbox PRIVATE ODC_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

odc_add_tests(pts SOURCES profiles_test.cpp LIBRARIES odc_pts_sandbox)
