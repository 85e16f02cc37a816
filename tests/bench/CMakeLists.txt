find_package(benchmark CONFIG REQUIRED)
find_library(LIBNOISE_LIBRARY noise REQUIRED)

file(GLOB bench_sources CONFIGURE_DEPENDS *.cpp)
add_executable(cratona-bench ${bench_sources})
cratona_configure(cratona-bench)
target_compile_definitions(cratona-bench PRIVATE CRATONA_CLI="$<TARGET_FILE:cratona-cli>")
target_link_libraries(cratona-bench PRIVATE cratona::core benchmark::benchmark ${LIBNOISE_LIBRARY})
add_dependencies(cratona-bench cratona-cli)
