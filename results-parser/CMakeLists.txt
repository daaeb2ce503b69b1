add_library(odc_results INTERFACE)
target_include_directories(odc_results INTERFACE "${PROJECT_SOURCE_DIR}")
target_link_libraries(odc_results INTERFACE odc_core)
