# Finds every library, and names all the packages that are missing in one message.
set(missing_packages "")
macro(odc_require found package)
    if(NOT ${found})
        list(APPEND missing_packages ${package})
    endif()
endmacro()

find_package(OpenCL QUIET)
odc_require(OpenCL_FOUND ocl-icd-opencl-dev)
find_path(OPENCL_HPP_DIR CL/opencl.hpp HINTS ${OpenCL_INCLUDE_DIRS})
odc_require(OPENCL_HPP_DIR opencl-clhpp-headers)

set(Boost_USE_STATIC_LIBS ON)
find_package(Boost 1.74 QUIET CONFIG COMPONENTS program_options)
odc_require(Boost_FOUND libboost-program-options-dev)

find_package(nlohmann_json 3.10 QUIET)
odc_require(nlohmann_json_FOUND nlohmann-json3-dev)
find_library(PUGIXML_LIBRARY NAMES libpugixml.a pugixml)
odc_require(PUGIXML_LIBRARY libpugixml-dev)

if(ODC_TESTS)
    find_package(Catch2 QUIET)
    odc_require(Catch2_FOUND catch2)
endif()

if(missing_packages)
    list(JOIN missing_packages " " missing_packages)
    message(FATAL_ERROR "Missing packages. On Debian or Ubuntu:\n  sudo apt-get install ${missing_packages}")
endif()
