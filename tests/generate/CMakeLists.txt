add_test(NAME "generate: The committed files match the catalogue" COMMAND generate-files check "${PROJECT_SOURCE_DIR}")
add_test(NAME "generate: Stale files are found and mended"
         COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/stale-files" $<TARGET_FILE:generate-files> "${PROJECT_SOURCE_DIR}")
get_property(tests DIRECTORY PROPERTY TESTS)
set_tests_properties(${tests} PROPERTIES LABELS generate)
