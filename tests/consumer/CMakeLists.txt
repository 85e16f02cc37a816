# Another person's program. It takes an installed Cratona or, if CRATONA_GIT is a URL, fetches one.
cmake_minimum_required(VERSION 3.25)
project(Consumer LANGUAGES CXX)

if(CRATONA_GIT)
    include(FetchContent)
    FetchContent_Declare(cratona GIT_REPOSITORY ${CRATONA_GIT} GIT_TAG main)
    FetchContent_MakeAvailable(cratona)
else()
    find_package(cratona 0.1 REQUIRED)
endif()

add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE cratona::core)
