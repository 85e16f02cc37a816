#include "layers/planet_picture.hpp"

#include "base/error.hpp"
#include "base/translation.hpp"

#include <cmath>

namespace cratona {
namespace {

/// Along each side of a corner. The outermost are left out, since faces may bleed into a corner.
constexpr int corner_probes = 32;
/// A blank may vary by this share of the picture's range, as a JPEG's does.
constexpr double blank_tolerance = 0.02;
/// The share of the corners that may hold something else, such as a caption.
constexpr double most_marked_share = 0.02;
/// With more of the blank's tone than this in the faces, the corners may be only more background.
constexpr double most_blank_share_of_faces = 0.1;

/// From the six squares that a cross fills, or from the six others. Voids are left out.
std::vector<float> probes_of(const HeightFile& file, bool in_faces) {
    const int side = file.size().width / 4;
    const auto along = [&](int square, int step) {
        return square * side + (step + 2) * side / (corner_probes + 3);
    };
    std::vector<float> samples;
    for (int square = 0; square < 12; ++square) {
        if ((square / 4 == 1 || square % 4 == 1) != in_faces) continue;
        for (int probe = 0; probe < corner_probes * corner_probes; ++probe) {
            const int x = along(square % 4, probe % corner_probes);
            const int y = along(square / 4, probe / corner_probes);
            if (!file.voids || file.voids->at(0, x, y) == 0)
                samples.push_back(file.heights->at(0, x, y));
        }
    }
    return samples;
}

/// The blank is the corners' usual tone.
struct BlankShares {
    double marked_in_corners = 0;
    double blank_in_faces = 0;
};

BlankShares blank_shares_of(const HeightFile& file) {
    std::vector<float> corners = probes_of(file, false);
    if (corners.empty()) return {};
    std::ranges::sort(corners);
    const double blank = corners[corners.size() / 2];
    const double tolerance = blank_tolerance * file.heights->range().span();
    const auto is_marked = [&](float sample) { return std::abs(sample - blank) > tolerance; };
    constexpr double probes = 6 * corner_probes * corner_probes;
    return {
        static_cast<double>(std::ranges::count_if(corners, is_marked)) / probes,
        static_cast<double>(std::ranges::count_if(probes_of(file, true), std::not_fn(is_marked))) /
            probes};
}

} // namespace

std::optional<PlanetPicture> planet_picture_in(const HeightFile& file) {
    if (file.globe) return PlanetPicture::equirect;
    const auto kind = planet_picture_of(file.size());
    if (file.is_no_planet_map || (kind == PlanetPicture::cross &&
                                  blank_shares_of(file).marked_in_corners > most_marked_share))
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

std::optional<std::string> doubt_about_cross(const HeightFile& file, const std::string& path) {
    if (file.planet_radius || planet_picture_of(file.size()) != PlanetPicture::cross)
        return std::nullopt;
    const BlankShares shares = blank_shares_of(file);
    if (shares.marked_in_corners == 0 && shares.blank_in_faces <= most_blank_share_of_faces)
        return std::nullopt;
    return say(
        "{} is 4:3 with plain corners, so it was taken as a cube cross, and its corners are "
        "left out. If it is an ordinary map, stretch or pad it to 2:1.",
        std::filesystem::path(path).filename().string());
}

} // namespace cratona
