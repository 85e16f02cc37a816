# Builds the presets into the library as text, in the order that users see them.
set(preset_table "")
foreach(name plasma simplex island archipelago hills alpine mountains fjords mesa buttes canyon erg tropical volcano level planet
        earthlike ice desert ocean martian moon)
    set(file ${PROJECT_SOURCE_DIR}/resources/presets/${name}.cratona)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
    file(READ ${file} text)
    string(APPEND preset_table "{\"${name}\", R\"preset(${text})preset\"},\n")
endforeach()
file(CONFIGURE OUTPUT presets.inc CONTENT "@preset_table@" @ONLY)

# So too the pages and the scripts that go into an engine's folder.
set(engine_table "")
file(GLOB engine_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/engines/*.*)
foreach(file ${engine_files})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
    file(READ ${file} text)
    cmake_path(GET file FILENAME name)
    string(APPEND engine_table "{\"${name}\", R\"engine(${text})engine\"},\n")
endforeach()
file(CONFIGURE OUTPUT engines.inc CONTENT "@engine_table@" @ONLY)

file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS
    base/*.cpp grid/*.cpp model/*.cpp sim/*.cpp document/*.cpp maps/*.cpp layers/*.cpp
    cover/*.cpp shading/*.cpp mesh/*.cpp formats/*.cpp
    export/*.cpp api/*.cpp)
# Of the files that know an operating system, one is built.
string(TOLOWER ${CMAKE_SYSTEM_NAME} system)
list(FILTER core_sources EXCLUDE REGEX "/base/system_[a-z]+\\.cpp$")
add_library(cratona_core STATIC ${core_sources} base/system_${system}.cpp)
add_library(cratona::core ALIAS cratona_core)
cratona_configure(cratona_core)
set_target_properties(cratona_core PROPERTIES EXPORT_NAME core POSITION_INDEPENDENT_CODE ON)
target_include_directories(cratona_core
    PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
    PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_compile_definitions(cratona_core PRIVATE ZLIB_CONST)
target_link_libraries(cratona_core PRIVATE
    $<BUILD_INTERFACE:Eigen3::Eigen> $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>
    GDAL::GDAL hwy::hwy JPEG::JPEG OpenEXR::OpenEXR
    PkgConfig::libdeflate PkgConfig::proj PkgConfig::utf8proc
    pugixml::pugixml
    TBB::tbb TIFF::TIFF
    tomlplusplus::tomlplusplus ZLIB::ZLIB)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    # The kernel needs more registers than AVX2 has; scheduling for that gains a tenth.
    set_source_files_properties(sim/noise/noise_kernel.cpp PROPERTIES
        COMPILE_OPTIONS "-fschedule-insns;-fsched-pressure")
    # Position-independent code would otherwise keep functions from being inlined.
    target_compile_options(cratona_core PRIVATE -fno-semantic-interposition)
endif()

if(NOT PROJECT_IS_TOP_LEVEL)
    return()
endif()

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(cratona-cli ${cli_sources})
cratona_configure(cratona-cli)
target_link_libraries(cratona-cli PRIVATE
    cratona::core CLI11::CLI11 nlohmann_json::nlohmann_json Threads::Threads)

if(CRATONA_GUI)
    add_subdirectory(gui)
endif()
