// One reader for each kind of height file. All of them need a ReadingScope, as do their samples.
#pragma once

#include "formats/gdal_scope.hpp"
#include "formats/reading/samples.hpp"

namespace cratona {

/// GDAL as it must be set for reading.
struct ReadingScope {
    GdalScope gdal;
    // The fast paths notice no truncated PNG, and fill a truncated raw raster with zeros.
    CPLConfigOptionSetter strict_raw{"GDAL_ONE_BIG_READ", "NO", false};
    CPLConfigOptionSetter strict_png{"GDAL_PNG_WHOLE_IMAGE_OPTIM", "NO", false};
    // Otherwise a GeoTIFF's system of heights, or of depths, is left out.
    CPLConfigOptionSetter vertical_systems{"GTIFF_REPORT_COMPD_CS", "YES", false};
};

using Reader = Samples(const Job&, const InputFile&, const ReadOptions&);

Reader read_ascii_grid;
Reader read_bmp;
Reader read_exr;
Reader read_labelled;
Reader read_netcdf;
Reader read_netpbm;
Reader read_raw;
Reader read_table;
Reader read_vrml;
Reader read_with_gdal;
Reader read_x3d;

/// Gives one file to its reader.
Reader read_samples;

/// Whether a text starts with a key of an ESRI or GRASS grid.
[[nodiscard]] bool starts_an_ascii_grid(std::string_view text);

} // namespace cratona
