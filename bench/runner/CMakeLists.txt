# What the tests call directly.
add_library(odc_runner STATIC binaries.cpp contenders.cpp process.cpp progress.cpp schedule.cpp)
target_link_libraries(odc_runner PUBLIC odc_results)

add_executable(odc
    archive.cpp arguments.cpp file_commands.cpp list_commands.cpp machine.cpp main.cpp out_folder.cpp
    run_command.cpp sweep_command.cpp)
target_link_libraries(odc PRIVATE odc_runner Boost::program_options)
