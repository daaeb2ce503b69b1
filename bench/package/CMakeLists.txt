# Everything is found relative to bin/, so an installed tree can be moved.
list(TRANSFORM ODC_METRICS PREPEND odc- OUTPUT_VARIABLE metric_programs)
install(TARGETS ${metric_programs} DESTINATION bin)
install(TARGETS odc odc-pts-trial odc-replay DESTINATION bin)
install(PROGRAMS "${PROJECT_SOURCE_DIR}/scripts/install-profiles" DESTINATION bin RENAME odc-install-profiles)
install(DIRECTORY "${PROJECT_SOURCE_DIR}/profiles" DESTINATION share/${PROJECT_NAME} USE_SOURCE_PERMISSIONS)

set(doc_folder share/doc/${PROJECT_NAME})
install(FILES "${PROJECT_SOURCE_DIR}/LICENSE" DESTINATION ${doc_folder} RENAME copyright)
install(FILES "${PROJECT_SOURCE_DIR}/README.md" "${PROJECT_SOURCE_DIR}/CHANGELOG.md" DESTINATION ${doc_folder})
install(DIRECTORY "${PROJECT_SOURCE_DIR}/docs" DESTINATION ${doc_folder})

# man and bash-completion look for a file with the command's name, so each program gets a link to odc's.
function(odc_install_for_programs file destination suffix)
    install(FILES ${file} DESTINATION ${destination} RENAME odc${suffix})
    set(links "${CMAKE_CURRENT_BINARY_DIR}/${file}-links")
    file(REMOVE_RECURSE "${links}")
    file(MAKE_DIRECTORY "${links}")
    foreach(program IN LISTS ARGN)
        file(CREATE_LINK odc${suffix} "${links}/${program}${suffix}" SYMBOLIC)
    endforeach()
    install(DIRECTORY "${links}/" DESTINATION ${destination})
endfunction()
odc_install_for_programs(odc.1 share/man/man1 .1 ${metric_programs} odc-install-profiles odc-pts-trial odc-replay)
odc_install_for_programs(odc.bash share/bash-completion/completions "" ${metric_programs})

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The opencl-driver-compare authors")
set(CPACK_PACKAGE_DESCRIPTION "Small OpenCL benchmarks whose results the host checks, a command that
compares drivers with them, and profiles for the Phoronix Test Suite.")
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION utils)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "pocl-opencl-icd | opencl-icd")
# The programs are mostly the same bytes, which xz stores once.
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
include(CPack)
