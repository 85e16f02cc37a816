#include "formats/own_files.hpp"

#include "base/parallel.hpp"
#include "base/text.hpp"
#include "formats/format.hpp"
#include "formats/gdal_scope.hpp"
#include "formats/scale_notes.hpp"

#include <zlib.h>

namespace cratona {
namespace {

using namespace std::string_view_literals;

constexpr unsigned start_bytes = 4096;

/// An editor may keep a PNG's text, but puts its own chunks first.
bool is_own_png(std::string_view start) {
    constexpr std::size_t first_chunk_type = 37;
    return start.size() > first_chunk_type &&
           start.substr(first_chunk_type).starts_with(std::string("tEXt") + scale_notes::cell_x);
}

GDALDatasetUniquePtr opened_as(const char* driver, const std::filesystem::path& file) {
    const std::array<const char*, 2> drivers{driver, nullptr};
    return GDALDatasetUniquePtr(
        GDALDataset::Open(std::filesystem::absolute(file).c_str(), GDAL_OF_RASTER, drivers.data()));
}

/// A GeoTIFF bears no name, but no other program cuts its strips as Cratona does.
bool is_own_geotiff(const std::filesystem::path& file) {
    const GdalScope gdal;
    const GDALDatasetUniquePtr dataset = opened_as("GTiff", file);
    if (!dataset || dataset->GetRasterCount() == 0) return false;
    const Size size{dataset->GetRasterXSize(), dataset->GetRasterYSize()};
    Size strip;
    dataset->GetRasterBand(1)->GetBlockSize(&strip.width, &strip.height);
    const int rows = std::min(Bands::of(size.height, size.width).rows_per_band, size.height);
    return strip == Size{size.width, rows} &&
           dataset->GetMetadataItem("PREDICTOR", "IMAGE_STRUCTURE") != nullptr;
}

bool is_own_material(const std::string& start) {
    const std::string_view last_word =
        trimmed(std::string_view(start).substr(start.rfind(' ') + 1));
    return start == obj_material(std::string(last_word));
}

} // namespace

std::string start_of(const std::filesystem::path& file) {
    std::error_code absent;
    if (!std::filesystem::is_regular_file(file, absent)) return {};
    const std::unique_ptr<gzFile_s, decltype(&gzclose)> stream(gzopen(file.c_str(), "rb"), gzclose);
    std::string start(start_bytes, '\0');
    start.resize(stream ? std::max(0, gzread(stream.get(), start.data(), start_bytes)) : 0);
    return start;
}

bool is_erdas_pyramid_of(const std::filesystem::path& file, const std::filesystem::path& raster) {
    if (!start_of(file).starts_with("EHFA")) return false;
    const GdalScope gdal;
    const GDALDatasetUniquePtr dataset = opened_as("HFA", file);
    const char* owner = dataset ? dataset->GetMetadataItem("HFA_DEPENDENT_FILE", "HFA") : nullptr;
    return owner != nullptr && raster.filename() == owner;
}

bool is_written_by_cratona(const std::filesystem::path& file) {
    const std::string start = start_of(file);
    if (extension_of(file) == ".mtl") return is_own_material(start);
    const Format* format = format_for(file);
    if (format == nullptr || start.empty()) return false;
    if (format->name == "png") return is_own_png(start);
    if (format->name == "geotiff") return is_own_geotiff(file);

    const std::string_view kind = format->kind == FormatKind::scene ? "scene" : format->name;
    const std::array<std::pair<std::string_view, std::string_view>, 8> marks{{
        {"jpeg", "JFIF\0\1\1\0\0\1\0\1\0\0\xff\xdb\0\x84\0\3\2\2"sv},
        {"exr", scale_notes::cell_x},
        {"glb", R"("generator":"Cratona")"},
        {"obj", "# In metres, with Y up and north towards -Z.\nmtllib"},
        {"stl", "Cratona terrain"},
        {"scene", "0.55 -0.63 0.55"}, // The direction of its sun.
        {"scene", "Transform {\nscale 20 1 20\nchildren [\n"},
        {"scene", "<Scene>\n<Transform scale='20 1 20'>\n<Shape>\n"},
    }};
    return std::ranges::any_of(marks, [&](const auto& mark) {
        return mark.first == kind && start.find(mark.second) != std::string::npos;
    });
}

} // namespace cratona
