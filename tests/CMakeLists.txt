find_package(assimp CONFIG REQUIRED)
find_package(GTest CONFIG REQUIRED)
find_package(PNG REQUIRED)
find_package(rapidcheck CONFIG REQUIRED)
find_library(COIN_LIBRARY Coin REQUIRED)
include(GoogleTest)

# Scratch folders, and readers of our files that share no code with the writers.
file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(cratona_test_support STATIC ${support_sources})
cratona_configure(cratona_test_support)
target_include_directories(cratona_test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
set(cli $<TARGET_FILE:cratona-cli>)
if(CMAKE_CROSSCOMPILING_EMULATOR)
    # The tests call the command line by its name, so a script of that name starts the emulator.
    list(JOIN CMAKE_CROSSCOMPILING_EMULATOR "' '" emulator)
    file(GENERATE OUTPUT emulated/cratona-cli CONTENT "#!/bin/sh\nexec '${emulator}' '${cli}' \"$@\"\n"
        FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
    set(cli ${CMAKE_CURRENT_BINARY_DIR}/emulated/cratona-cli)
endif()
target_compile_definitions(cratona_test_support PRIVATE
    CRATONA_SOURCE_DIR="${PROJECT_SOURCE_DIR}" CRATONA_CLI="${cli}")
target_link_libraries(cratona_test_support
    PUBLIC cratona::core GTest::gmock GTest::gtest
    PRIVATE assimp::assimp GDAL::GDAL ${COIN_LIBRARY} PNG::PNG ZLIB::ZLIB)
add_dependencies(cratona_test_support cratona-cli)

file(GLOB_RECURSE core_tests CONFIGURE_DEPENDS *_test.cpp)
list(FILTER core_tests EXCLUDE REGEX "/tests/gui/[^/]*$")
add_executable(cratona-tests ${core_tests} formats/reader_fuzzer.cpp)
cratona_configure(cratona-tests)
target_link_libraries(cratona-tests PRIVATE
    cratona_test_support GDAL::GDAL GTest::gtest_main nlohmann_json::nlohmann_json OpenEXR::OpenEXR
    pugixml::pugixml rapidcheck TIFF::TIFF ZLIB::ZLIB)
target_precompile_headers(cratona-tests PRIVATE <gmock/gmock.h> <filesystem>)
gtest_discover_tests(cratona-tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES
    PROPERTIES ENVIRONMENT RC_PARAMS=seed=1)

if(NOT CMAKE_CROSSCOMPILING)
    add_test(NAME Installed.Library COMMAND ${CMAKE_COMMAND} --install ${PROJECT_BINARY_DIR}
        --component library --prefix ${CMAKE_CURRENT_BINARY_DIR}/prefix)
    add_test(NAME Installed.ServesAnotherProgram COMMAND ${CMAKE_CTEST_COMMAND}
        --build-and-test ${CMAKE_CURRENT_SOURCE_DIR}/consumer ${CMAKE_CURRENT_BINARY_DIR}/consumer
        --build-generator ${CMAKE_GENERATOR}
        --build-options -DCMAKE_PREFIX_PATH=${CMAKE_CURRENT_BINARY_DIR}/prefix
            -DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER}
            -DCMAKE_CXX_FLAGS=${CMAKE_CXX_FLAGS} -DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON
        --test-command consumer)
    set_tests_properties(Installed.Library PROPERTIES FIXTURES_SETUP installed)
    set_tests_properties(Installed.ServesAnotherProgram PROPERTIES FIXTURES_REQUIRED installed
        PASS_REGULAR_EXPRESSION "4225 heights")
endif()
# This only tells clang-tidy how the program is compiled.
add_executable(cratona-consumer EXCLUDE_FROM_ALL consumer/main.cpp)
target_link_libraries(cratona-consumer PRIVATE cratona::core)

add_custom_target(all-tests DEPENDS cratona-tests)
if(CRATONA_GUI)
    add_subdirectory(gui)
endif()
