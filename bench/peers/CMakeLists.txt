# Comparisons with other libraries. Nothing else needs them, and they are built only on request.
find_path(CLBLAST_INCLUDE_DIR clblast.h)
find_library(CLBLAST_LIBRARY NAMES libclblast.a clblast)
if(CLBLAST_INCLUDE_DIR AND CLBLAST_LIBRARY)
    add_executable(peer-clblast EXCLUDE_FROM_ALL clblast.cpp)
    target_include_directories(peer-clblast SYSTEM PRIVATE "${CLBLAST_INCLUDE_DIR}")
    target_link_libraries(peer-clblast PRIVATE odc_workloads "${CLBLAST_LIBRARY}")
endif()
