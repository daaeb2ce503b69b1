# What odc and odc-pts-trial share.
add_library(odc_trials STATIC
    binaries.cpp lockstep_leader.cpp machine.cpp privacy.cpp process.cpp pts_trial.cpp settings.cpp)
target_link_libraries(odc_trials PUBLIC odc_core odc_footnote)

add_executable(odc-pts-trial pts_main.cpp)
target_link_libraries(odc-pts-trial PRIVATE odc_trials Boost::program_options)

# What the tests call directly.
add_library(odc_runner STATIC configurations.cpp progress.cpp schedule.cpp)
target_link_libraries(odc_runner PUBLIC odc_trials odc_pts odc_render)

add_executable(odc
    archive.cpp arguments.cpp check_command.cpp file_commands.cpp list_commands.cpp main.cpp out_folder.cpp
    resumption.cpp run_command.cpp selection.cpp sweep_command.cpp)
target_link_libraries(odc PRIVATE odc_runner Boost::program_options)
