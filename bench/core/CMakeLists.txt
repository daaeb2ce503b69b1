add_library(odc_core STATIC
    catalogue.cpp child.cpp hardware.cpp host.cpp inventory.cpp result.cpp result_json.cpp sampler.cpp
    sizing.cpp system_files.cpp text.cpp timeout.cpp turn.cpp version.cpp)
target_include_directories(odc_core PUBLIC "${PROJECT_SOURCE_DIR}/bench")
target_include_directories(odc_core SYSTEM PUBLIC
    $<TARGET_PROPERTY:fmt::fmt-header-only,INTERFACE_INCLUDE_DIRECTORIES>)
target_link_libraries(odc_core PRIVATE nlohmann_json::nlohmann_json)

string(TOUPPER "${CMAKE_BUILD_TYPE}" build_type)
string(STRIP "${CMAKE_CXX_FLAGS} ${CMAKE_CXX_FLAGS_${build_type}} -std=c++${CMAKE_CXX_STANDARD}" flags)
file(CONFIGURE OUTPUT build_facts.hpp @ONLY CONTENT [[
#define ODC_VERSION "@PROJECT_VERSION@"
#define ODC_COMPILER "@CMAKE_CXX_COMPILER_ID@ @CMAKE_CXX_COMPILER_VERSION@"
#define ODC_COMPILER_OPTIONS R"flags(@flags@)flags"
]])
target_include_directories(odc_core SYSTEM PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
