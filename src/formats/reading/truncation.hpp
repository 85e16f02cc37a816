// Some of GDAL's drivers give zeros for the part of a download that never came.
#pragma once

#include "formats/reading/input_file.hpp"

class GDALDataset;

namespace cratona {

/// Throws if the file is shorter than its header says.
void check_length(const InputFile& input, GDALDataset& dataset);

/// The same for classic netCDF, before it is opened: libnetcdf also crashes on a header whose
/// counts run past the file.
void check_netcdf_length(const InputFile& input);

} // namespace cratona
