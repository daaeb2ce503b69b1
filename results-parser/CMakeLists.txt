# No library here may include anything from bench/, so that folder is on none of their include paths.
add_library(odc_record STATIC
    record/facts.cpp record/measurement.cpp record/names.cpp record/number.cpp record/result_file.cpp record/text.cpp
    record/version.cpp)
target_include_directories(odc_record PUBLIC "${PROJECT_SOURCE_DIR}")

string(TOUPPER "${CMAKE_BUILD_TYPE}" build_type)
string(STRIP "${CMAKE_CXX_FLAGS} ${CMAKE_CXX_FLAGS_${build_type}} -std=c++${CMAKE_CXX_STANDARD}" flags)
file(CONFIGURE OUTPUT build_facts.hpp @ONLY CONTENT [[
#define ODC_VERSION "@PROJECT_VERSION@"
#define ODC_COMPILER "@CMAKE_CXX_COMPILER_ID@ @CMAKE_CXX_COMPILER_VERSION@"
#define ODC_COMPILER_OPTIONS R"flags(@flags@)flags"
]])
target_include_directories(odc_record SYSTEM PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")

# Apart from the rest of pts/, because it is all that PTS has to build of it.
add_library(odc_footnote STATIC pts/footnote.cpp)
target_link_libraries(odc_footnote PUBLIC odc_record)

add_library(odc_pts STATIC
    pts/extras.cpp pts/files.cpp pts/identity.cpp pts/missing_rows.cpp pts/reader.cpp pts/writer.cpp pts/xml.cpp)
target_link_libraries(odc_pts PUBLIC odc_footnote PRIVATE nlohmann_json::nlohmann_json "${PUGIXML_LIBRARY}")

add_library(odc_statistics STATIC
    statistics/comparison.cpp statistics/gate.cpp statistics/history.cpp statistics/interval.cpp statistics/levels.cpp
    statistics/moderation.cpp statistics/sample.cpp statistics/sequential.cpp statistics/shapes.cpp)
target_link_libraries(odc_statistics PUBLIC odc_record)

add_library(odc_render STATIC
    render/caveats.cpp render/charts.cpp render/conclusion.cpp render/csv.cpp render/formats.cpp render/gate_message.cpp
    render/history.cpp render/json.cpp render/phrases.cpp render/svg.cpp render/sweep.cpp render/table.cpp
    render/html/answer.cpp render/html/curves.cpp render/html/page.cpp render/html/report.cpp
    render/html/results.cpp render/html/shapes.cpp render/html/systems.cpp render/html/trends.cpp)
target_link_libraries(odc_render PUBLIC odc_statistics PRIVATE nlohmann_json::nlohmann_json)

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS render/html/page.css)
file(READ render/html/page.css style)
file(CONFIGURE OUTPUT page_style.hpp @ONLY CONTENT [[
constexpr const char* page_style = R"css(@style@)css";
]])
target_include_directories(odc_render SYSTEM PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
