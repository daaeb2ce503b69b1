add_executable(generate-files main.cpp manuals.cpp profiles.cpp)
target_link_libraries(generate-files PRIVATE odc_core odc_pts "${PUGIXML_LIBRARY}")
set_target_properties(generate-files PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}" EXCLUDE_FROM_ALL "$<NOT:$<BOOL:${ODC_TESTS}>>")

add_custom_target(regenerate COMMAND generate-files write "${PROJECT_SOURCE_DIR}" VERBATIM)
