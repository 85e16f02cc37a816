#include "formats/height_file.hpp"

#include "base/error.hpp"
#include "base/memory.hpp"
#include "base/text.hpp"
#include "base/translation.hpp"
#include "formats/readers.hpp"
#include "grid/void_fill.hpp"

#include <fstream>

namespace cratona {
namespace {

constexpr double least_sea_share = 0.02;

Reader* reader_for(const std::filesystem::path& path) {
    const std::string extension = extension_of(path);
    if (is_raw_file(path)) return read_raw;
    if (extension == ".exr") return read_exr;
    for (const char* scene : {".wrl", ".wrz", ".vrml", ".x3d", ".x3dz", ".x3dv"}) {
        if (extension == scene || (extension == ".gz" && extension_of(path.stem()) == scene))
            return read_scene;
    }
    return read_with_gdal;
}

} // namespace

bool HeightFile::has_sea() const {
    if (heights->range().low >= 0 || heights->range().high <= 0) return false;
    double known = 0;
    double below = 0;
    for (int y = 0; y < size().height; ++y) {
        for (int x = 0; x < size().width; ++x) {
            if (voids && voids->at(0, x, y) > 0) continue;
            ++known;
            below += heights->at(0, x, y) < 0 ? 1 : 0;
        }
    }
    return below >= least_sea_share * known;
}

bool is_raw_file(const std::filesystem::path& path) {
    const std::string extension = extension_of(path);
    return extension == ".raw" || extension == ".r16" || extension == ".r32";
}

HeightFile read_height_file(const Job& job, const std::filesystem::path& path,
                            const ReadOptions& options) {
    std::error_code error;
    const std::filesystem::file_status status = std::filesystem::status(path, error);
    if (error) cannot_read(path, error.message());
    if (!std::filesystem::is_regular_file(status)) cannot_read(path, "it is not a file");
    if (!std::ifstream(path)) cannot_read(path, std::generic_category().message(errno));
    if (std::filesystem::file_size(path) == 0) cannot_read(path, "the file is empty");

    HeightFile file = reader_for(path)(job, path, options);
    const Range range = file.heights->range();
    if (!file.full_scale && !file.cell && range.low >= 0 && range.high <= 1 && range.span() > 0) {
        file.notes.push_back(
            say("The heights of {} lie between 0 and 1, and were taken as metres. Set the "
                "import layer's "
                "highest height (import.high) to scale them.",
                path.filename().string()));
    }
    return file;
}

void cannot_read(const std::filesystem::path& path, std::string_view cause) {
    fail("Cannot read \"{}\": {}.", path.string(), translated(cause));
}

Field field_for(const std::filesystem::path& path, std::int64_t width, std::int64_t height,
                const ReadOptions& options) {
    if (std::min(width, height) < 2 || std::max(width, height) > options.largest_side) {
        cannot_read(path, say("it is {}x{}, and each side must be from 2 to {}", width, height,
                              options.largest_side));
    }
    const Size size{static_cast<int>(width), static_cast<int>(height)};
    require_memory(static_cast<double>(size.area() * sizeof(float)), "This file");
    return Field(Grid::plane(size, size.width - 1, size.height - 1));
}

void take_heights(const Job& job, const std::filesystem::path& path, Field heights,
                  HeightFile& file) {
    bool has_a_height = false;
    for (int y = 0; y < heights.grid().height && !has_a_height; ++y) {
        has_a_height =
            std::ranges::any_of(heights.row(y), [](float height) { return !std::isnan(height); });
    }
    if (!has_a_height) cannot_read(path, "every cell is marked as having no data");
    file.voids = fill_voids(job.silent(), heights);
    file.heights = share(std::move(heights));
}

} // namespace cratona
