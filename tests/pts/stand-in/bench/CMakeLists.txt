# Each program hands over to the real odc-pts-trial, which the test has put beside stand-ins for the metrics.
file(WRITE "${CMAKE_CURRENT_BINARY_DIR}/hand_over.cpp" [[
#include <unistd.h>
int main(int, char** argv) {
    return execl("/bin/bash", "bash", "-c", "exec $FAKE_PLAN_FOLDER/stand-ins/odc-pts-trial \"$1\"", argv[0], argv[1], nullptr);
}
]])
add_library(hand_over OBJECT "${CMAKE_CURRENT_BINARY_DIR}/hand_over.cpp")

file(STRINGS metrics.txt metrics)
foreach(metric IN LISTS metrics ITEMS pts-trial)
    add_executable(odc-${metric} $<TARGET_OBJECTS:hand_over>)
endforeach()
