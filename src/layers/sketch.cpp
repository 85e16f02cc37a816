#include "layers/sketch.hpp"

#include "base/translation.hpp"
#include "layers/import_layer.hpp"
#include "layers/planet_picture.hpp"

namespace cratona {
namespace {

/// These are shares of a picture. With more colour than this, it is no drawing in black and white.
constexpr double least_coloured_share = 0.02;
/// With less blue, or less of anything else, blue is not what tells sea from land.
constexpr double least_side_share = 0.02;
/// Where blue and brightness draw the same coast but for this much, there is nothing to settle.
constexpr double most_disputed_share = 0.02;

template <class Holds>
double share_of_pixels(const Job& job, Size size, const Holds& holds) {
    double count = 0;
    for (int y = 0; y < size.height; ++y) {
        job.throw_if_cancelled();
        for (int x = 0; x < size.width; ++x) count += holds(x, y) ? 1 : 0;
    }
    return count / static_cast<double>(size.area());
}

float middle_of(Range range) {
    return static_cast<float>((range.low + range.high) / 2);
}

} // namespace

Sketch::Sketch(const Job& job, Cache& cache, const std::string& path)
    : file_(load_height_file(job, cache, path, {.encoding = Encoding::brightness})),
      kind_(require_planet_picture(*file_, path)) {
    const std::string name = std::filesystem::path(path).filename().string();
    const Range range = file_->heights->range();
    const Size size = file_->size();
    if (const auto doubt = doubt_about_cross(*file_, path)) notes.push_back(*doubt);
    if (range.span() == 0) {
        notes.push_back(
            say("{} has one brightness all over, and so no coast. Transparency is not "
                "read: give its sea a colour.",
                name));
        return;
    }
    if (file_->has_sea() || range.high <= 0) return;
    shore_ = middle_of(range);

    if (file_->coloured_share < least_coloured_share || !file_->full_scale) {
        bool has_bright_edge = kind_ == PlanetPicture::equirect;
        for (int y = 0; y < size.height && has_bright_edge; ++y)
            has_bright_edge = is_land(0, y) && is_land(size.width - 1, y);
        if (has_bright_edge) {
            notes.push_back(
                say("The background of {} is bright, and was taken as land. If the dark shapes are "
                    "the land, invert the picture or paint its sea blue.",
                    name));
        }
        return;
    }

    auto blues = load_height_file(job, cache, path, {.encoding = Encoding::blueness});
    const float least_blue = middle_of(*file_->full_scale);
    const auto is_blue = [&](int x, int y) { return blues->heights->at(0, x, y) > least_blue; };
    if (const double blue = share_of_pixels(job, size, is_blue);
        std::min(blue, 1 - blue) < least_side_share) {
        notes.push_back(
            say("{} has colours, but blue does not part its sea from its land, so the brighter "
                "half was taken as land. Paint only the sea blue, or draw white land on black.",
                name));
        return;
    }
    const auto is_disputed = [&](int x, int y) { return is_blue(x, y) == is_land(x, y); };
    if (share_of_pixels(job, size, is_disputed) <= most_disputed_share) return;
    file_ = std::move(blues);
    shore_ = least_blue;
    towards_land_ = -1;
    notes.push_back(
        say("{} has colours. Its blues were taken as sea, and all else as land.", name));
}

bool Sketch::is_land(int x, int y) const {
    return towards_land_ * (file_->heights->at(0, x, y) - shore_) > 0;
}

Field Sketch::on(const Job& job, const Grid& grid) const {
    Field sides = resample_planet(job, *file_->heights, kind_, grid, file_->globe);
    transform(job, sides, [&](float sample) { return towards_land_ * (sample - shore_); });
    sides.fill_ghosts();
    return sides;
}

} // namespace cratona
