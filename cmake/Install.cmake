# The component "programs" is what the .deb holds, and "library" is for other people's code.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/cratona)
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME library)
install(TARGETS cratona_core EXPORT cratona INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/cratona TYPE INCLUDE)
install(EXPORT cratona NAMESPACE cratona:: FILE cratona-targets.cmake DESTINATION ${package_folder})
write_basic_package_version_file(cratona-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/cratona-config.cmake cmake/LinkedLibraries.cmake
    ${PROJECT_BINARY_DIR}/cratona-config-version.cmake DESTINATION ${package_folder})

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME programs)
set(desktop ${PROJECT_SOURCE_DIR}/resources/desktop)
set(share ${CMAKE_INSTALL_DATADIR})

function(install_manual_page name)
    set(page ${PROJECT_BINARY_DIR}/${name}.1.gz)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${desktop}/${name}.1)
    file(ARCHIVE_CREATE OUTPUT ${page} PATHS ${desktop}/${name}.1 FORMAT raw COMPRESSION GZip)
    install(FILES ${page} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endfunction()

install(TARGETS cratona-cli)
install_manual_page(cratona-cli)
install(FILES ${desktop}/completion.bash DESTINATION ${share}/bash-completion/completions
    RENAME cratona-cli)
install(DIRECTORY docs DESTINATION ${share}/doc/cratona)
install(FILES README.md LICENSE DESTINATION ${share}/doc/cratona)
install(FILES LICENSE DESTINATION ${share}/doc/cratona RENAME copyright)
if(CRATONA_GUI)
    install(TARGETS cratona)
    install_manual_page(cratona)
    install(FILES ${desktop}/cratona.desktop DESTINATION ${share}/applications)
    install(FILES ${desktop}/cratona.xml DESTINATION ${share}/mime/packages)
    install(FILES resources/icons/cratona.png DESTINATION ${share}/icons/hicolor/128x128/apps)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME cratona)
set(CPACK_PACKAGE_CONTACT "The Cratona developers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "editor for terrains and whole planets")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Generates, sculpts and erodes land, from a tectonic planet to a
game-ready landscape, in a window or on the command line.")
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Qt loads these at run time, so the programs' links do not show them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, hicolor-icon-theme, shared-mime-info")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libgl1-mesa-dri, qt6-wayland")
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};${PROJECT_NAME};programs;/")
set(CPACK_STRIP_FILES ON)
include(CPack)
