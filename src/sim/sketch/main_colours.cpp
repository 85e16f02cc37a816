// The main colours are the modes of the plain pixels, those that lie on no line or edge, found one
// by one by mean shift. Their meanings are guessed by the customs of maps. Distances are in CIELAB.
#include "sim/sketch/main_colours.hpp"

#include "sim/sketch/lab_picture.hpp"

#include <map>

namespace cratona {
namespace {

constexpr std::size_t most_main_colours = 12;
constexpr double least_main_share = 4e-4;
constexpr int most_samples_along = 400;
constexpr float plain_distance = 9;
constexpr float mode_radius = 7;
/// Colours this close to a main one are shades of it.
constexpr float shade_radius = 14;

/// In a drawing, more than the first share of what is not its background is filled plainly, and
/// less than the second share of the borders between its colours are gradual.
constexpr double least_filled_share = 0.4;
constexpr double most_gradual_share = 0.3;
/// Nor does it come near both of those at once, with borders all over it.
constexpr double well_filled_share = 0.62;
constexpr double few_gradual_share = 0.08;
constexpr double many_borders_share = 0.1;
constexpr std::size_t fewest_colours_of_a_photograph = 4;

/// The customs of maps, in the units of `Lab`.
namespace map_custom {
constexpr int grey_chroma = 8; ///< Any less colourful is white, grey or black.
/// Water is this blue and this colourful at least, and has at most this much red for its blue.
constexpr int water_blue = 4;
constexpr int water_chroma = 7;
constexpr float water_red_by_blue = 0.9F;
/// Leaves are this green at least, and have at most this much yellow for their green.
constexpr int leaf_green = 10;
constexpr float leaf_yellow_by_green = 2.2F;
constexpr int ink_lightness = 20;
constexpr int ink_chroma = 18;
constexpr int red_ink = 40;
constexpr int ice_lightness = 85;
constexpr int desert_lightness = 74;
constexpr int meadow_lightness = 55;
constexpr int mountain_lightness = 50;
constexpr int forest_darkening = 8; ///< Against plain land.
} // namespace map_custom

struct ColourSample {
    int at;
    bool is_plain;
    bool is_on_the_border;
};

struct Mode {
    std::uint32_t rgb;
    Lab colour;
    double share;
    double border_share;
};

std::vector<ColourSample> samples_of(const Scan& scan, const LabPicture& picture) {
    const int width = scan.size.width;
    const int height = scan.size.height;
    const int stride = 1 + std::max(width, height) / most_samples_along;
    const int reach = picture.pen + 1;
    std::vector<ColourSample> samples;
    for (int y = 0; y < height; y += stride) {
        for (int x = 0; x < width; x += stride) {
            const int at = y * width + x;
            const auto is_alike = [&](int right, int down) {
                const int other = std::clamp(y + down, 0, height - 1) * width +
                                  std::clamp(x + right, 0, width - 1);
                return distance_between(picture.colours[at], picture.colours[other]) <
                       plain_distance;
            };
            const bool is_plain = picture.pen == 0 || (is_alike(reach, 0) && is_alike(-reach, 0) &&
                                                       is_alike(0, reach) && is_alike(0, -reach));
            samples.push_back(
                {at, is_plain, std::min({x, y, width - 1 - x, height - 1 - y}) < stride});
        }
    }
    return samples;
}

/// There is at least one sample.
Mode commonest_of(const LabPicture& picture, const std::vector<ColourSample>& samples) {
    constexpr std::uint32_t bin_bits = 0xf0f0f0;
    constexpr int shifts = 4;
    std::map<std::uint32_t, int> bins;
    for (const ColourSample& sample : samples) ++bins[picture.rgbs[sample.at] & bin_bits];
    const std::uint32_t bin =
        std::ranges::max_element(bins, {}, [](const auto& each) { return each.second; })->first;
    Mode mode{picture.rgbs[std::ranges::find(samples, bin, [&](const ColourSample& sample) {
                               return picture.rgbs[sample.at] & bin_bits;
                           })->at]};
    for (int shift = 0; shift < shifts; ++shift) {
        const Lab middle = Lab::of(mode.rgb);
        std::array<std::uint32_t, 4> sum{};
        for (const ColourSample& sample : samples) {
            if (distance_between(picture.colours[sample.at], middle) > mode_radius) continue;
            const std::uint32_t rgb = picture.rgbs[sample.at];
            sum = {sum[0] + (rgb >> 16), sum[1] + (rgb >> 8 & 255), sum[2] + (rgb & 255),
                   sum[3] + 1};
        }
        const auto mean = [&](std::size_t channel) { return (sum[channel] + sum[3] / 2) / sum[3]; };
        if (sum[3] > 0) mode.rgb = mean(0) << 16 | mean(1) << 8 | mean(2);
    }
    mode.colour = Lab::of(mode.rgb);
    return mode;
}

std::vector<Mode> modes_of(const Job& job, const LabPicture& picture,
                           std::vector<ColourSample> left, double all) {
    const auto on_the_border = [&] {
        return static_cast<double>(std::ranges::count(left, true, &ColourSample::is_on_the_border));
    };
    std::erase_if(left, [](const ColourSample& sample) { return !sample.is_plain; });
    const double border = std::max(1.0, on_the_border());
    std::vector<Mode> modes;
    for (std::size_t tries = 0; !left.empty() && tries < 2 * most_main_colours; ++tries) {
        job.throw_if_cancelled();
        Mode mode = commonest_of(picture, left);
        const double border_before = on_the_border();
        mode.share = static_cast<double>(std::erase_if(left,
                                                       [&](const ColourSample& sample) {
                                                           return distance_between(
                                                                      picture.colours[sample.at],
                                                                      mode.colour) < shade_radius;
                                                       })) /
                     all;
        mode.border_share = (border_before - on_the_border()) / border;
        if (mode.share >= least_main_share) modes.push_back(mode);
    }
    std::ranges::stable_sort(modes, std::greater(), &Mode::share);
    modes.resize(std::min(modes.size(), most_main_colours));
    return modes;
}

bool looks_photographed(const LabPicture& picture, const std::vector<ColourSample>& samples,
                        const std::vector<Mode>& modes) {
    if (modes.empty()) return !samples.empty();
    const auto nearest = [&](int at) {
        return std::ranges::min_element(modes, {}, [&](const Mode& mode) {
            return distance_between(mode.colour, picture.colours[at]);
        });
    };
    double others = 0;
    double filled = 0;
    double borders = 0;
    double gradual = 0;
    for (std::size_t i = 1; i < samples.size(); ++i) {
        const Lab& colour = picture.colours[samples[i].at];
        const auto mode = nearest(samples[i].at);
        if (mode != nearest(samples[i - 1].at)) {
            ++borders;
            gradual +=
                distance_between(colour, picture.colours[samples[i - 1].at]) < plain_distance / 2
                    ? 1
                    : 0;
        }
        if (distance_between(colour, modes.front().colour) < shade_radius) continue;
        ++others;
        filled +=
            samples[i].is_plain && distance_between(colour, mode->colour) < mode_radius ? 1 : 0;
    }
    const bool is_busy = others > static_cast<double>(samples.size()) / 2;
    const bool is_shaded = filled < well_filled_share * others &&
                           gradual > few_gradual_share * borders &&
                           borders > many_borders_share * static_cast<double>(samples.size());
    return (is_busy || modes.size() >= fewest_colours_of_a_photograph) &&
           (is_shaded || filled < least_filled_share * others ||
            gradual > most_gradual_share * borders);
}

bool is_watery(const Lab& colour) {
    return colour.yellow < -map_custom::water_blue &&
           colour.red < -map_custom::water_red_by_blue * colour.yellow &&
           colour.chroma() > map_custom::water_chroma;
}

bool is_leafy(const Lab& colour) {
    return colour.red < -map_custom::leaf_green &&
           colour.yellow < -map_custom::leaf_yellow_by_green * colour.red;
}

Painted guess_on_land(const Lab& colour, const Lab& plain) {
    using namespace map_custom;
    if (colour.lightness < ink_lightness && colour.chroma() < ink_chroma) return Painted::ink;
    if (colour.chroma() < grey_chroma)
        return colour.lightness > ice_lightness ? Painted::ice : Painted::mountains;
    if (is_leafy(colour))
        return colour.lightness < plain.lightness - forest_darkening ? Painted::forest
                                                                     : Painted::land;
    if (colour.red > red_ink) return Painted::ink;
    if (colour.lightness > desert_lightness) return Painted::desert;
    return colour.lightness < mountain_lightness ? Painted::mountains : Painted::hills;
}

SketchKey guessed_key(const std::vector<Mode>& modes, bool has_clear_sea) {
    constexpr double largest_lakes = 0.04;
    constexpr double margin_share = 0.9;
    const auto blue = std::ranges::find_if(modes, is_watery, &Mode::colour);
    const auto outer = std::ranges::max_element(modes, {}, &Mode::border_share);
    const auto sea = has_clear_sea ? modes.end() : (blue != modes.end() ? blue : outer);
    SketchKey key;
    const Mode* plain = nullptr;
    for (auto mode = modes.begin(); mode != modes.end(); ++mode) {
        const bool is_water = is_watery(mode->colour);
        const bool is_margin = sea == blue && mode->border_share > margin_share &&
                               mode->colour.chroma() < map_custom::grey_chroma;
        key.push_back({mode->rgb, Painted::land});
        if (mode == sea || (is_water && mode->share > largest_lakes) ||
            (is_margin && modes.size() > 2)) {
            key.back().meaning = Painted::sea;
        } else if (is_water) {
            key.back().meaning = Painted::lake;
        } else if (plain == nullptr ||
                   (is_leafy(mode->colour) &&
                    mode->colour.lightness > map_custom::meadow_lightness &&
                    !is_leafy(plain->colour) && 3 * mode->share > plain->share)) {
            plain = &*mode;
        }
    }
    for (std::size_t i = 0; i < modes.size(); ++i) {
        if (key[i].meaning == Painted::land && plain != nullptr && &modes[i] != plain)
            key[i].meaning = guess_on_land(modes[i].colour, plain->colour);
    }
    return key;
}

} // namespace

bool MainColours::has_two_fills() const {
    constexpr double least_fill = 2e-3;
    return std::ranges::count_if(shares, [](double share) { return share >= least_fill; }) +
               (clear_share >= least_fill ? 1 : 0) >=
           2;
}

MainColours main_colours_of(const Job& job, const Scan& scan) {
    constexpr double least_clear_sea = 0.1;
    const LabPicture picture(job, scan);
    std::vector<ColourSample> samples = samples_of(scan, picture);
    const auto all = static_cast<double>(samples.size());
    const auto clear = std::erase_if(
        samples, [&](const ColourSample& sample) { return scan.pixels[sample.at].is_clear; });
    const std::vector<Mode> modes = modes_of(job, picture, samples, all);
    MainColours colours{.clear_share = static_cast<double>(clear) / all,
                        .is_a_photograph = looks_photographed(picture, samples, modes)};
    colours.key = guessed_key(modes, colours.clear_share > least_clear_sea);
    std::ranges::transform(modes, std::back_inserter(colours.shares), &Mode::share);
    return colours;
}

} // namespace cratona
