add_library(odc_results STATIC
    comparison.cpp facts.cpp files.cpp footnote.cpp formats.cpp json.cpp phrases.cpp pts_reader.cpp
    pts_writer.cpp pts_xml.cpp result_file.cpp sample.cpp statistics.cpp sweep.cpp table.cpp
    html/answer.cpp html/curves.cpp html/page.cpp html/report.cpp html/results.cpp html/systems.cpp)
target_include_directories(odc_results PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(odc_results PUBLIC odc_core PRIVATE nlohmann_json::nlohmann_json "${PUGIXML_LIBRARY}")

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS html/page.css)
file(READ html/page.css style)
file(CONFIGURE OUTPUT page_style.hpp @ONLY CONTENT [[
constexpr const char* page_style = R"css(@style@)css";
]])
target_include_directories(odc_results SYSTEM PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
