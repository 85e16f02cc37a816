#include "formats/reading/readable_formats.hpp"

#include "base/translation.hpp"
#include "formats/gdal_scope.hpp"
#include "formats/reading/readers.hpp"
#include "formats/reading/tile_listing.hpp"

namespace cratona {
namespace {

struct UnreadFormat {
    std::string_view label;
    std::vector<std::string_view> extensions;
    std::string_view advice;
};

void refuse_if_unread(const InputFile& input) {
    constexpr std::string_view as_a_picture = "Save it as a 16-bit PNG, a TIFF or an EXR";
    constexpr std::string_view as_a_survey = "Convert it to a GeoTIFF";
    static const std::vector<UnreadFormat> table{
        {"a DDS texture", {".dds"}, as_a_picture},
        {"a KTX texture", {".ktx", ".ktx2"}, as_a_picture},
        {"a Photoshop file", {".psd", ".psb"}, as_a_picture},
        {"a GIMP or Krita file", {".xcf", ".kra"}, as_a_picture},
        {"a HEIF, AVIF or JPEG XL picture", {".heic", ".heif", ".avif", ".jxl"}, as_a_picture},
        {"a PFM, PAM or Radiance picture", {".pfm", ".pam", ".pic"}, as_a_picture},
        {"a drawing", {".svg", ".pdf"}, as_a_picture},
        {"a mesh", {".obj", ".stl", ".ply", ".glb", ".gltf", ".fbx", ".blend"}, as_a_picture},
        {"a LAS point cloud", {".las", ".laz"}, as_a_survey},
        {"a map of lines", {".shp", ".geojson", ".kml", ".kmz", ".dxf"}, as_a_survey},
        {"an ECW or MrSID raster", {".ecw", ".sid"}, as_a_survey},
        {"a VRT of other files", {".vrt"}, "Open those files, or their folder"},
        {"a spreadsheet", {".xlsx", ".xls", ".ods"}, "Save it as CSV"},
        {"a 7z, RAR, xz or bzip2 archive", {".7z", ".rar", ".xz", ".bz2"}, "Unpack it first"}};
    for (const UnreadFormat& format : table) {
        if (std::ranges::count(format.extensions, input.extension()) > 0) {
            input.refuse(say("it is {}, which Cratona does not read. {}", translated(format.label),
                             translated(format.advice)));
        }
    }
}

const ReadableFormat* format_with(std::string_view extension) {
    const auto found = std::ranges::find_if(readable_formats(), [&](const ReadableFormat& format) {
        return std::ranges::count(format.extensions, extension) > 0;
    });
    return found == readable_formats().end() ? nullptr : &*found;
}

/// Of the formats that GDAL knows, the one that the file's first bytes show. Null if none does.
const ReadableFormat* format_by_content(const InputFile& input) {
    GDALOpenInfo start(input.gdal_path.c_str(), GDAL_OF_RASTER);
    for (const ReadableFormat& format : readable_formats()) {
        const GDALDriver* driver =
            format.driver ? GetGDALDriverManager()->GetDriverByName(format.driver) : nullptr;
        if (driver != nullptr && driver->pfnIdentify != nullptr && driver->pfnIdentify(&start) > 0)
            return &format;
    }
    return nullptr;
}

} // namespace

std::span<const ReadableFormat> readable_formats() {
    static const std::vector<ReadableFormat> table{
        {"PNG", {".png"}, "PNG"},
        {"JPEG", {".jpg", ".jpeg"}, "JPEG"},
        {"TIFF", {".tif", ".tiff"}, "GTiff"},
        {"JPEG 2000", {".jp2"}, "JP2OpenJPEG"},
        {"BMP", {".bmp"}, "BMP", read_bmp},
        {"GIF", {".gif"}, "GIF"},
        {"WebP", {".webp"}, "WEBP"},
        {"TGA", {".tga"}, "TGA"},
        {"Netpbm", {".pgm", ".ppm", ".pnm"}, "PNM", read_netpbm},
        {"OpenEXR", {".exr"}, nullptr, read_exr},
        {"RAW", {".r16", ".raw", ".r32"}, nullptr, read_raw},
        {"VRML", {".wrl", ".wrz", ".vrml", ".x3dv"}, nullptr, read_vrml},
        {"X3D", {".x3d", ".x3dz"}, nullptr, read_x3d},
        {"SRTM", {".hgt"}, "SRTMHGT"},
        {"netCDF", {".nc", ".nc4"}, "netCDF", read_netcdf},
        {"PDS3", {".lbl"}, "PDS", read_labelled},
        {"PDS4", {}, "PDS4", read_labelled},
        {"ISIS cube", {".cub"}, "ISIS3", read_labelled},
        {"VICAR", {".vic"}, "VICAR"},
        {"DTED", {".dt0", ".dt1", ".dt2"}, "DTED"},
        {"USGS DEM", {".dem"}, "USGSDEM"},
        {"VTP terrain", {".bt"}, "BT"},
        {"Terragen", {".ter"}, "Terragen"},
        {"Leveller", {}, "Leveller"},
        {"HF2", {".hf2", ".hfz"}, "HF2"},
        {"GRIB", {".grb", ".grb2", ".grib", ".grib2"}, "GRIB"},
        {"FITS", {".fits"}, "FITS"},
        {"Erdas Imagine", {".img"}, "HFA"},
        {"Arc/Info grid", {".adf"}, "AIG"},
        {"ESRI raster", {".bil", ".flt"}, "EHdr"},
        {"ENVI", {}, "ENVI"},
        {"Surfer grid", {".grd"}, "GSAG"},
        {"Surfer grid", {}, "GSBG"},
        {"Surfer grid", {}, "GS7BG"},
        {"SAGA grid", {".sdat"}, "SAGA"},
        {"Idrisi raster", {".rst"}, "RST"},
        {"R raster", {}, "RRASTER"},
        {"PCRaster", {}, "PCRaster"},
        {"ZMap grid", {}, "ZMap"},
        {"GXF", {".gxf"}, "GXF"},
        {"SIGDEM", {".sigdem"}, "SIGDEM"},
        {"Japanese DEM", {".mem"}, "JDEM"},
        {"Northwood grid", {}, "NWT_GRD"},
        {"GTX", {".gtx"}, "GTX"},
        {"ISG", {".isg"}, "ISG"},
        {"BYN", {".byn"}, "BYN"},
        {"ACE2", {".ace2"}, "ACE2"},
        {"Magellan topo", {".blx"}, "BLX"},
        {"Panorama matrix", {".mtw"}, "RMF"},
        {"GeoPackage", {".gpkg"}, "GPKG"},
        {"ASCII grid", {".asc"}, nullptr, read_table},
        {"Table of points", {".xyz", ".csv", ".tsv", ".txt"}, "XYZ", read_table},
    };
    return table;
}

std::vector<std::string_view> readable_extensions() {
    std::vector<std::string_view> extensions(archive_extensions.begin(), archive_extensions.end());
    for (const ReadableFormat& format : readable_formats())
        extensions.insert(extensions.end(), format.extensions.begin(), format.extensions.end());
    return extensions;
}

bool is_raw_file(const std::filesystem::path& path) {
    const ReadableFormat* format = format_with(InputFile{.shown = path}.extension());
    return format != nullptr && format->read == read_raw;
}

bool may_be_raw(const std::filesystem::path& path) {
    return is_raw_file(path) || is_an_archive(path);
}

Samples read_samples(const Job& job, const InputFile& input, const ReadOptions& options) {
    constexpr std::size_t first_word_bytes = 256;
    const std::string start = input.start(first_word_bytes);
    if (start.empty()) input.refuse("the file is empty");

    const ReadableFormat* format = format_with(input.extension());
    // Bare samples may start with any bytes, and a scene with any text.
    if (format != nullptr && format->driver == nullptr && format->read != read_table)
        return format->read(job, input, options);
    if (starts_an_ascii_grid(start)) return read_ascii_grid(job, input, options);

    const ReadableFormat* shown = format_by_content(input);
    // Any text with a few numbers in it passes for a table.
    if (shown == nullptr || shown->read == read_table) {
        refuse_if_unread(input);
        const auto label = input.sibling(".lbl");
        if (label && input.extension() == ".img") return read_labelled(job, *label, options);
    }
    if (shown != nullptr && (format == nullptr || shown->read != read_table)) format = shown;
    return (format != nullptr && format->read != nullptr ? format->read : read_with_gdal)(
        job, input, options);
}

} // namespace cratona
