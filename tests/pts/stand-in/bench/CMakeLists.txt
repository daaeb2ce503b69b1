# Each odc-METRIC hands over to the script $METRIC_SCRIPT, which the test writes.
file(WRITE "${CMAKE_CURRENT_BINARY_DIR}/hand_over.cpp" [[
#include <unistd.h>
int main(int, char** argv) {
    return execl("/bin/bash", "bash", "-c", "metric=${0##*/odc-}; . $METRIC_SCRIPT", argv[0], nullptr);
}
]])
add_library(hand_over OBJECT "${CMAKE_CURRENT_BINARY_DIR}/hand_over.cpp")

file(STRINGS metrics.txt metrics)
foreach(metric IN LISTS metrics)
    add_executable(odc-${metric} $<TARGET_OBJECTS:hand_over>)
endforeach()
