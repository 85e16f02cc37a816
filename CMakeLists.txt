cmake_minimum_required(VERSION 3.25)
project(Cratona VERSION 0.1.0 LANGUAGES CXX)

option(CRATONA_GUI "Build the window, which needs Qt" ${PROJECT_IS_TOP_LEVEL})
option(CRATONA_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(CRATONA_BENCHMARKS "Build the benchmarks" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include(cmake/Dependencies.cmake)
include(cmake/CompilerOptions.cmake)

add_subdirectory(src)
if(CRATONA_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
if(CRATONA_BENCHMARKS)
    add_subdirectory(tests/bench)
endif()
