add_library(odc_core STATIC
    catalogue.cpp child.cpp device_choice.cpp hardware.cpp host.cpp inventory.cpp lockstep.cpp result.cpp
    result_json.cpp sampler.cpp sizing.cpp system_files.cpp timeout.cpp timing.cpp turn.cpp)
target_include_directories(odc_core PUBLIC "${PROJECT_SOURCE_DIR}/bench")
target_link_libraries(odc_core PUBLIC odc_record PRIVATE nlohmann_json::nlohmann_json)
