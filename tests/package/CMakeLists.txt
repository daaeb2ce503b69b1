odc_add_tests(package SOURCES installed_pts_test.cpp LIBRARIES odc_pts_sandbox odc_invocation)

add_test(NAME "package: An installed copy works from any folder"
         COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/installed-copy" "${PROJECT_BINARY_DIR}")
add_test(NAME "package: The Debian package holds all and needs only libc and a loader"
         COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/debian-package" "${PROJECT_BINARY_DIR}")
get_property(tests DIRECTORY PROPERTY TESTS)
set_tests_properties(${tests} PROPERTIES LABELS package SKIP_RETURN_CODE 77)
