find_package(Qt6 REQUIRED COMPONENTS Test)

# A decimal-comma locale of the tests' own, so that they need none installed.
set(locale_folder ${CMAKE_CURRENT_BINARY_DIR}/locales)
find_program(LOCALEDEF localedef REQUIRED)
add_custom_command(OUTPUT ${locale_folder}/de_DE.UTF-8/LC_NUMERIC
    COMMAND ${CMAKE_COMMAND} -E make_directory ${locale_folder}
    # It ends with 1 for the categories that it has to make up.
    COMMAND ${LOCALEDEF} --quiet --force -i ./numbers -f ./charmap ${locale_folder}/de_DE.UTF-8
        || test -f ${locale_folder}/de_DE.UTF-8/LC_NUMERIC
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/locale VERBATIM)

file(GLOB gui_tests CONFIGURE_DEPENDS *.cpp)
add_executable(cratona-gui-tests ${gui_tests} ${locale_folder}/de_DE.UTF-8/LC_NUMERIC)
cratona_configure(cratona-gui-tests)
target_link_libraries(cratona-gui-tests PRIVATE cratona_gui cratona_test_support Qt6::Test)
target_precompile_headers(cratona-gui-tests PRIVATE <QtTest> <QtWidgets> <gmock/gmock.h>)
add_dependencies(all-tests cratona-gui-tests)

# If two headers gave one name to two things, the linker would silently keep either. Compiled
# together, they clash.
file(GLOB_RECURSE every_header CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/src
    ${PROJECT_SOURCE_DIR}/src/*.hpp)
list(JOIN every_header "\"\n#include \"" includes)
file(CONFIGURE OUTPUT every_header.cpp CONTENT "#include \"@includes@\"\n" @ONLY)
add_library(cratona_every_header OBJECT EXCLUDE_FROM_ALL
    ${CMAKE_CURRENT_BINARY_DIR}/every_header.cpp)
cratona_configure(cratona_every_header)
target_link_libraries(cratona_every_header PRIVATE cratona_gui Eigen3::Eigen GDAL::GDAL)
add_dependencies(all-tests cratona_every_header)

add_executable(cratona-pictures EXCLUDE_FROM_ALL ../pictures/pictures.cpp main.cpp window_test.cpp)
cratona_configure(cratona-pictures)
target_link_libraries(cratona-pictures PRIVATE cratona_gui cratona_test_support Qt6::Test)

# Windows on one display would take the keyboard from each other. So these run one at a time,
# and their cost starts them first, beside the other tests.
gtest_discover_tests(cratona-gui-tests DISCOVERY_MODE PRE_TEST TEST_FILTER -German.*:WithoutOpenGl.*
    PROPERTIES RESOURCE_LOCK display COST 100)
add_test(NAME German COMMAND cratona-gui-tests --gtest_filter=German.*)
set_tests_properties(German PROPERTIES RESOURCE_LOCK display
    ENVIRONMENT "LOCPATH=${locale_folder};LC_ALL=;LANG=C.UTF-8;LC_NUMERIC=de_DE.UTF-8")
add_test(NAME WithoutOpenGl COMMAND cratona-gui-tests --gtest_filter=WithoutOpenGl.*)
set_tests_properties(WithoutOpenGl PROPERTIES RESOURCE_LOCK display
    ENVIRONMENT QT_XCB_GL_INTEGRATION=none)
foreach(factor 1.5 2)
    add_test(NAME Scaled.By${factor} COMMAND cratona-gui-tests --gtest_filter=Scaled.*:Scene.Orbit*)
    set_tests_properties(Scaled.By${factor} PROPERTIES RESOURCE_LOCK display
        ENVIRONMENT QT_SCALE_FACTOR=${factor})
endforeach()
