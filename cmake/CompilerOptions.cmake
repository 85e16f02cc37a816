# Most of a file's time goes into the libraries' headers, so a folder's files are compiled as one.
# Highway's kernels include themselves, and go alone.
function(cratona_group_by_folder target)
    set_target_properties(${target} PROPERTIES
        UNITY_BUILD ${CRATONA_BY_FOLDER} UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "\\.cpp$")
    foreach(source ${sources})
        file(STRINGS ${source} kernel_lines REGEX foreach_target)
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(GET folder FILENAME group)
        if(group AND NOT kernel_lines)
            set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
        endif()
    endforeach()
endfunction()

# What every target of this project is compiled with.
function(cratona_configure target)
    cratona_group_by_folder(${target})
    target_compile_features(${target} PUBLIC cxx_std_20)
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src)
    target_link_libraries(${target} PRIVATE fmt::fmt)
    target_compile_options(${target} PRIVATE
        -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers -Wno-psabi
        # A fused multiply-add rounds differently, and heights must be the same on every machine.
        -ffp-contract=off
        # GCC 12 drops the rounding in double(float(x)) when it makes a vector of two of them.
        $<$<CXX_COMPILER_ID:GNU>:-fno-tree-slp-vectorize>
        # Clang would warn of each loop that is free to be vectorised and cannot be, and of
        # what libstdc++ 12's own stable_sort calls.
        "$<$<CXX_COMPILER_ID:Clang>:-Wno-pass-failed;-Wno-deprecated-declarations>"
        # These let loops with sqrt, min and max be vectorised, and change no result.
        -fno-math-errno -fno-trapping-math
        # A project around this one may have no build type, and terrain is too slow without.
        "$<$<CONFIG:>:-O3;-DNDEBUG>")
    target_compile_definitions(${target} PRIVATE
        CRATONA_VERSION="${PROJECT_VERSION}"
        # Eigen's vector code sums in an order, and fuses, as the processor suggests.
        EIGEN_DONT_VECTORIZE
        # Processors without SSE4 take the scalar code. Arm's SVE has vectors of no fixed size, which
        # the kernels cannot keep in structs.
        "HWY_DISABLED_TARGETS=(HWY_SSSE3|HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128)")
endfunction()
