# Stands in for the project under PTS, where a real build would take minutes.
cmake_minimum_required(VERSION 4.4)
project(stand-in LANGUAGES CXX)
set(CMAKE_CXX_FLAGS -O2)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
add_subdirectory(bench)
