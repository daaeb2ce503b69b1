add_library(odc_pts_sandbox STATIC sandbox.cpp)
target_link_libraries(odc_pts_sandbox PRIVATE odc_core)
target_include_directories(odc_pts_sandbox PUBLIC "${PROJECT_SOURCE_DIR}/tests")
target_compile_definitions(odc_pts_sandbox PRIVATE ODC_SANDBOX="${CMAKE_CURRENT_SOURCE_DIR}/sandbox")
