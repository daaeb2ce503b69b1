# What odc and odc-pts-trial share.
add_library(odc_trials STATIC
    binaries.cpp lockstep_leader.cpp machine.cpp privacy.cpp process.cpp pts_trial.cpp settings.cpp)
target_link_libraries(odc_trials PUBLIC odc_core odc_footnote)

add_executable(odc-pts-trial pts_main.cpp)
target_link_libraries(odc-pts-trial PRIVATE odc_trials Boost::program_options)

# What the tests call directly.
add_library(odc_runner STATIC bisect/search.cpp configurations.cpp progress.cpp schedule.cpp)
target_link_libraries(odc_runner PUBLIC odc_trials odc_pts odc_render)

add_executable(odc
    archive.cpp arguments.cpp bisect/builds.cpp bisect/command.cpp bisect/driver_bench.cpp bisect/repository.cpp
    check_command.cpp file_commands.cpp history_command.cpp list_commands.cpp main.cpp out_folder.cpp result_files.cpp
    resumption.cpp run_command.cpp selection.cpp sweep_command.cpp user_kernels.cpp)
target_link_libraries(odc PRIVATE odc_runner odc_kernel_files Boost::program_options)
