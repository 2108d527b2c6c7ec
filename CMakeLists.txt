cmake_minimum_required(VERSION 3.25)
project(Heliodor VERSION 0.1.0 LANGUAGES C CXX)

option(HELIODOR_TESTS "Build the tests and the microbenchmarks" ${PROJECT_IS_TOP_LEVEL})
option(HELIODOR_PEERS "Build the cubes workload on other engines" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

find_program(CMAKE_CXX_COMPILER_LAUNCHER ccache)

include(cmake/dependencies.cmake)
include(cmake/targets.cmake)

add_subdirectory(engine)
add_subdirectory(decoder)
add_subdirectory(player)
if(HELIODOR_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(bench)
endif()
if(HELIODOR_PEERS)
  add_subdirectory(bench/peers)
endif()
