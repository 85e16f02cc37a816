#include "layers/planet_picture.hpp"

#include "base/error.hpp"

#include <cmath>

namespace cratona {
namespace {

/// Along each side of a corner. The outermost are left out, since faces may bleed into a corner.
constexpr int corner_probes = 32;
/// A blank may vary by this share of the picture's range, as a JPEG's does.
constexpr double blank_tolerance = 0.02;
/// The share of the corners that may hold something else, such as a caption.
constexpr double most_marked_share = 0.02;

bool has_blank_corners(const HeightFile& file) {
    const int side = file.size().width / 4;
    std::vector<float> samples;
    int probes = 0;
    for (const int row : {0, 2}) {
        for (const int column : {0, 2, 3}) {
            for (int probe = 0; probe < corner_probes * corner_probes; ++probe, ++probes) {
                const auto along = [&](int tile, int step) {
                    return tile * side + (step + 2) * side / (corner_probes + 3);
                };
                const int x = along(column, probe % corner_probes);
                const int y = along(row, probe / corner_probes);
                if (!file.voids || file.voids->at(0, x, y) == 0)
                    samples.push_back(file.heights->at(0, x, y));
            }
        }
    }
    if (samples.empty()) return true;
    std::ranges::sort(samples);
    const double blank = samples[samples.size() / 2];
    const double tolerance = blank_tolerance * file.heights->range().span();
    const auto is_marked = [&](float sample) { return std::abs(sample - blank) > tolerance; };
    return static_cast<double>(std::ranges::count_if(samples, is_marked)) <=
           most_marked_share * probes;
}

} // namespace

std::optional<PlanetPicture> planet_picture_in(const HeightFile& file) {
    const auto kind = planet_picture_of(file.size());
    if (file.is_no_planet_map || (kind == PlanetPicture::cross && !has_blank_corners(file)))
        return std::nullopt;
    return kind;
}

PlanetPicture require_planet_picture(const HeightFile& file, const std::string& path) {
    if (const auto kind = planet_picture_in(file)) return *kind;
    if (file.is_no_planet_map) {
        fail(
            "\"{}\" is in a map projection, or covers only a part of a globe. A planet needs a "
            "whole 2:1 map in degrees, or a 4:3 cross.",
            path);
    }
    if (planet_picture_of(file.size())) {
        fail(
            "\"{}\" is 4:3, but its corners are not blank, so it is no cube cross. Stretch or pad "
            "it to a 2:1 map.",
            path);
    }
    fail("\"{}\" is {}x{}. A planet needs a 2:1 map or a 4:3 cross.", path, file.size().width,
         file.size().height);
}

} // namespace cratona
