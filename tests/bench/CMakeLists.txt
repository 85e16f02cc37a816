find_package(benchmark CONFIG REQUIRED)
find_path(STB_INCLUDE_DIR stb/stb_perlin.h REQUIRED)
find_library(LIBNOISE_LIBRARY noise REQUIRED)

file(GLOB bench_sources CONFIGURE_DEPENDS *.cpp)
list(FILTER bench_sources EXCLUDE REGEX "/(cover|editing|masks|region|scene|shapes)_bench.cpp$")
add_executable(cratona-bench ${bench_sources})
cratona_configure(cratona-bench)
target_include_directories(cratona-bench SYSTEM PRIVATE ${STB_INCLUDE_DIR})
target_compile_definitions(cratona-bench PRIVATE
    CRATONA_CLI="$<TARGET_FILE:cratona-cli>" CRATONA_PEERS="${CMAKE_CURRENT_SOURCE_DIR}/peers.py")
target_link_libraries(cratona-bench PRIVATE
    cratona::core benchmark::benchmark GDAL::GDAL ${LIBNOISE_LIBRARY})
add_dependencies(cratona-bench cratona-cli)
if(CRATONA_GUI)
    target_sources(cratona-bench PRIVATE cover_bench.cpp editing_bench.cpp masks_bench.cpp
        region_bench.cpp scene_bench.cpp shapes_bench.cpp)
    target_link_libraries(cratona-bench PRIVATE cratona_gui)
endif()
