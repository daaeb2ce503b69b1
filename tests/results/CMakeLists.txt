odc_add_tests(results
    SOURCES comparison_test.cpp file_test.cpp footnote_test.cpp foreign_file_test.cpp formats_test.cpp
            gate_test.cpp shapes_test.cpp
    LIBRARIES odc_core odc_pts odc_render)
