#include "formats/scene_reader.hpp"

#include "base/error.hpp"
#include "base/memory.hpp"
#include "base/text.hpp"
#include "base/translation.hpp"
#include "formats/readers.hpp"
#include "formats/scene_grids.hpp"

#include <zlib.h>

namespace cratona {
namespace {

/// Gzip can make a thousand bytes of each, so the limit is on what comes out.
constexpr double most_scene_bytes = 2e9;

/// zlib reads a file that is not gzip as it is.
std::string unzipped(const Job& job, const std::filesystem::path& path) {
    const std::unique_ptr<gzFile_s, decltype(&gzclose)> stream(gzopen(path.c_str(), "rb"), gzclose);
    const double most = std::min(most_scene_bytes, memory_limit() / 6);
    std::string text;
    std::string piece(1 << 20, '\0');
    for (int count = 0; (count = gzread(stream.get(), piece.data(), piece.size())) > 0;) {
        job.throw_if_cancelled();
        text.append(piece, 0, count);
        if (static_cast<double>(
                std::max<std::uintmax_t>(text.size(), std::filesystem::file_size(path))) > most) {
            cannot_read(path, say("it holds more than {} of text", format_bytes(most)));
        }
    }
    int problem = Z_OK;
    gzerror(stream.get(), &problem);
    if (problem != Z_OK) cannot_read(path, "the file is truncated or damaged");
    return text;
}

SceneGrids grids_in(const Job& job, std::string_view text) {
    const std::string_view start =
        text.substr(std::min(text.find_first_not_of("\xef\xbb\xbf \t\r\n"), text.size()));
    const std::string header =
        replaced(replaced(lower_case(start.substr(0, 40)), " ", ""), "\t", "");
    if (header.starts_with("#vrmlv2") || header.starts_with("#x3d"))
        return grids_in_vrml(job, start);
    if (header.starts_with("#vrmlv1")) fail("it is VRML 1.0, which has no ElevationGrid");
    if (header.substr(0, 4).find('<') != std::string::npos)
        return grids_in_x3d(job, header.starts_with('<') ? start : text);
    fail("it is neither X3D nor VRML, whose first line is \"#VRML V2.0 utf8\" in UTF-8");
}

SceneGrid& largest_of(SceneGrids& found) {
    if (!found.grids.empty()) {
        return *std::ranges::max_element(found.grids, {},
                                         [](const SceneGrid& grid) { return grid.heights.size(); });
    }
    if (found.has_geo_grid)
        fail(
            "it has only a GeoElevationGrid, which is another node than ElevationGrid and is not "
            "read");
    fail("it has no ElevationGrid{}",
         found.has_inline ? " of its own, and the files that it inlines are never opened" : "");
}

void check_grid(const SceneGrid& grid, int largest_side) {
    for (const double side : {grid.x_dimension, grid.z_dimension}) {
        if (side < 2 || side > largest_side || side != std::floor(side)) {
            fail("its ElevationGrid is {}x{}, and each side must be a whole number from 2 to {}",
                 grid.x_dimension, grid.z_dimension, largest_side);
        }
    }
    if (grid.heights.empty())
        fail("its ElevationGrid of {}x{} has no heights", grid.x_dimension, grid.z_dimension);
    if (static_cast<double>(grid.heights.size()) < grid.x_dimension * grid.z_dimension) {
        fail("its ElevationGrid of {}x{} has too few heights: {} of {}", grid.x_dimension,
             grid.z_dimension, grid.heights.size(), grid.x_dimension * grid.z_dimension);
    }
    const Eigen::Vector3d steps = grid.to_scene.colwise().norm().transpose().cwiseProduct(
        Eigen::Vector3d(grid.x_spacing, 1, grid.z_spacing));
    if (!(steps.array() > 1e-9 && steps.array() < largest_height).all()) {
        fail(
            "its ElevationGrid's spacing and scale give cells of {:.6g} by {:.6g} m, and heights "
            "times {:.6g}",
            steps.x(), steps.z(), steps.y());
    }
}

} // namespace

HeightFile parse_scene(const Job& job, std::string_view text, const std::filesystem::path& path,
                       const ReadOptions& options) {
    SceneGrid grid;
    std::size_t grid_count = 0;
    try {
        SceneGrids found = grids_in(job, text);
        grid = std::move(largest_of(found));
        grid_count = found.grids.size();
        check_grid(grid, options.largest_side);
    } catch (const Error& cause) {
        cannot_read(path, cause.what());
    }

    const Size size{static_cast<int>(grid.x_dimension), static_cast<int>(grid.z_dimension)};
    const Eigen::Vector3d scale = grid.to_scene.colwise().norm();
    Field heights = field_for(path, size.width, size.height, options);
    for (int y = 0; y < size.height; ++y) {
        const auto row = heights.row(grid.signs.z() < 0 ? size.height - 1 - y : y);
        const float* first = &grid.heights[row.size() * y];
        std::transform(first, first + row.size(), row.begin(), [&](float height) {
            return height_or_void(height * scale.y() * grid.signs.y());
        });
        if (grid.signs.x() < 0) std::ranges::reverse(row);
    }

    HeightFile file{.cell = {{grid.x_spacing * scale.x(), grid.z_spacing * scale.z()}}};
    const std::string name = path.filename().string();
    if (grid.heights.size() > size.area()) {
        file.notes.push_back(say("{} has {} heights for a grid of {}x{}. The first {} were taken.",
                                 name, grid.heights.size(), size.width, size.height, size.area()));
    }
    if (grid_count > 1)
        file.notes.push_back(
            say("{} has {} ElevationGrids. The largest was taken.", name, grid_count));
    take_heights(job, path, std::move(heights), file);
    return file;
}

HeightFile read_scene(const Job& job, const std::filesystem::path& path,
                      const ReadOptions& options) {
    return parse_scene(job, unzipped(job, path), path, options);
}

} // namespace cratona
