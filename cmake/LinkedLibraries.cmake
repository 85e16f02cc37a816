# What cratona::core is linked with. It is a static library, so its users need these too.
find_package(fmt CONFIG REQUIRED)
find_package(GDAL CONFIG REQUIRED)
find_package(hwy CONFIG REQUIRED)
find_package(OpenEXR 3.1 CONFIG REQUIRED)
find_package(pugixml CONFIG REQUIRED)
find_package(TBB CONFIG REQUIRED)
find_package(TIFF 4.5 REQUIRED)
find_package(tomlplusplus CONFIG REQUIRED)
find_package(ZLIB REQUIRED)

find_package(PkgConfig REQUIRED)
pkg_check_modules(libdeflate REQUIRED IMPORTED_TARGET libdeflate)
pkg_check_modules(proj REQUIRED IMPORTED_TARGET proj)
