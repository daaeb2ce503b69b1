if(Catch2_VERSION VERSION_LESS 3)
    file(CONFIGURE OUTPUT catch_main.cpp CONTENT "#define CATCH_CONFIG_MAIN\n#include <catch2/catch.hpp>\n")
    add_library(odc_catch STATIC "${CMAKE_CURRENT_BINARY_DIR}/catch_main.cpp")
    target_link_libraries(odc_catch PUBLIC Catch2::Catch2)
else()
    add_library(odc_catch INTERFACE)
    target_link_libraries(odc_catch INTERFACE Catch2::Catch2WithMain)
endif()
include(Catch)
# Later versions would put their own code for a skip in the place of 77.
if(Catch2_VERSION VERSION_GREATER_EQUAL 3.7.1)
    set(keep_our_skip_code SKIP_IS_FAILURE)
endif()

# Test code is slow to optimise and gains nothing by it.
add_compile_options(-O0)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/bin")

# Catch2 is read once for all tests.
file(CONFIGURE OUTPUT empty.cpp CONTENT "")
add_library(odc_test_headers OBJECT "${CMAKE_CURRENT_BINARY_DIR}/empty.cpp")
target_link_libraries(odc_test_headers PRIVATE odc_catch)
target_precompile_headers(odc_test_headers PRIVATE catch.hpp <filesystem> <format> <functional> <map>)

# odc_add_tests(NAME SOURCES file... LIBRARIES target... [PROPERTIES ...]): a Catch2 program whose cases are CTest's tests.
function(odc_add_tests name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES;PROPERTIES")
    add_executable(${name}-tests ${arg_SOURCES})
    target_include_directories(${name}-tests PRIVATE "${PROJECT_SOURCE_DIR}/tests")
    target_link_libraries(${name}-tests PRIVATE odc_catch odc_scratch ${arg_LIBRARIES})
    target_compile_definitions(${name}-tests PRIVATE
        ODC_BIN_DIR="${PROJECT_BINARY_DIR}/bin" ODC_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    if(NOT CMAKE_DISABLE_PRECOMPILE_HEADERS)
        target_precompile_headers(${name}-tests REUSE_FROM odc_test_headers)
    endif()
    # LeakSanitizer itself crashes now and then on a driver's threads.
    if(odc_workloads IN_LIST arg_LIBRARIES)
        set(with_driver ENVIRONMENT ASAN_OPTIONS=detect_leaks=0)
    endif()
    catch_discover_tests(${name}-tests ${keep_our_skip_code} TEST_PREFIX "${name}: " PROPERTIES LABELS ${name} TIMEOUT 1800
                         SKIP_RETURN_CODE 77 ${with_driver} ${arg_PROPERTIES})
endfunction()

# Each folder holds the tests of one part.
file(GLOB parts CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(part IN LISTS parts)
    cmake_path(GET part PARENT_PATH folder)
    add_subdirectory("${folder}")
endforeach()
