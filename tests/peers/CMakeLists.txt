add_test(NAME "peers: Ratios follow each unit's direction, and leave out unlike work"
         COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/ratios" "${PROJECT_SOURCE_DIR}/scripts/peers")
get_property(tests DIRECTORY PROPERTY TESTS)
set_tests_properties(${tests} PROPERTIES LABELS peers)
