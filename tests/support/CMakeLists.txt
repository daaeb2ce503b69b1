add_library(odc_scratch STATIC scratch.cpp)
target_link_libraries(odc_scratch PUBLIC odc_record)
target_include_directories(odc_scratch PUBLIC "${PROJECT_SOURCE_DIR}/tests")
