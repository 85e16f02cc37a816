# What ./dev installs from conda-forge where there is no Debian or no root: the newest of each.
name: cratona
channels: [conda-forge, nodefaults]
dependencies:
  # Building
  - gxx
  - binutils
  - cmake
  - ninja
  - pkgconf
  - cli11
  - eigen
  - fmt
  - libdeflate
  - libgdal-core
  - libgdal-fits
  - libgdal-grib
  - libgdal-jp2openjpeg
  - libgdal-netcdf
  - libgl-devel
  - libhwy
  - libjpeg-turbo
  - libtiff
  - libutf8proc
  - nlohmann_json
  - openexr
  - proj
  - pugixml
  - qt6-main
  - tbb-devel
  - tomlplusplus
  - zlib
  # Testing
  - assimp
  - coin3d
  - font-ttf-dejavu
  - gdal
  - gtest
  - libpng
  - mesalib # For the tests' screen alone.
  - numpy
  - parallel
  - rapidcheck
  - scipy
  - time
  - xorg-xvfb-server
