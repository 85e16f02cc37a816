// Land from a painted map, as a hand-tuned sum of landforms. Noise moves the coast by a share of
// the land's thickness, so the share of the drawing that it changes is the same for any drawing.
// Ranges are ridged noise that is squeezed across their strike, as those of tectonics are.
#include "sim/sketch/sketched_land.hpp"

#include "base/hash.hpp"
#include "base/quick_math.hpp"
#include "base/transition.hpp"
#include "grid/probe.hpp"
#include "grid/resample.hpp"
#include "sim/noise/noise.hpp"

namespace cratona {
namespace {

constexpr double highest_usual_range_m = 5600;
/// An automatic height is at most this many times a range's thickness.
constexpr double steepest_range = 1.2;

/// Lengths are in thicknesses of the land.
namespace bays {
constexpr double stray = 0.088; ///< At a `ragged` of 1.
constexpr double wavelength = 0.42;
constexpr double gain = 0.62;
/// Some stretches of coast are calm, and others broken into islets.
constexpr double stretch = 1.6;
constexpr float log_by_stretch = 0.65F;
constexpr float least_room = 0.2F;
} // namespace bays

/// Shares of the height of the ranges.
namespace sketched_height {
constexpr float shore = 0.012F;
constexpr float interior = 0.075F;
constexpr float swells = 0.018F;
constexpr float hills = 0.13F;
constexpr float foothills = 0.2F;
constexpr float valley_floor = 0.3F;
constexpr float crests = 0.5F;
constexpr float ice_sheet = 0.16F;
constexpr float shelf = 0.018F;
constexpr float open_sea = 0.3F;
} // namespace sketched_height

constexpr Transition range_by_share{0.1F, 0.7F};
constexpr Transition hills_by_share{0.05F, 0.8F};
constexpr Transition biome_by_share{0.02F, 0.95F};

/// Ridged noise as a share, from 0 in the valleys to about 1 on the crests.
constexpr float crest_share(float ridged) {
    const float height = quick::clamp(0.52F + 0.2F * ridged, 0, 1.2F);
    return 1.25F * height * height;
}

class SketchBuilder {
public:
    SketchBuilder(const Paper& paper, const SketchFrame& frame, const SketchRecipe& recipe,
                  const Grid& grid)
        : paper_(paper),
          frame_(frame),
          grid_(grid),
          seed_(recipe.seed),
          height_(static_cast<float>(recipe.height.value_or(
              std::min(highest_usual_range_m, steepest_range * paper.range_thickness)))),
          stray_(static_cast<float>(recipe.ragged * bays::stray * paper.land_thickness)),
          thickness_(std::max(paper.land_thickness, paper.length / 200)),
          bays_(noise(
              "bays",
              {.feature_size = bays::wavelength * thickness_, .octaves = 10, .gain = bays::gain})),
          stretches_(
              noise("stretches", {.feature_size = bays::stretch * thickness_, .octaves = 2})),
          swells_(noise("swells", {.feature_size = paper.length / 22, .octaves = 6, .gain = 0.55})),
          folds_(noise("folds", {.style = NoiseStyle::ridged,
                                 .feature_size = 3.5 * paper.range_thickness,
                                 .octaves = 3,
                                 .gain = 0.6})),
          crags_(noise("crags", {.style = NoiseStyle::ridged,
                                 .feature_size = 2 * paper.range_thickness,
                                 .octaves = 9,
                                 .gain = 0.58})) {}

    /// The heights, and the shares of desert, forest and ice.
    [[nodiscard]] std::array<Batch, 4> at(const Points& places, const float* floor) const {
        const Points spots = frame_.on_paper(places);
        const Probe probe(paper_.room->grid(), spots);
        const Batch swells = noise_at(swells_, places);
        const Batch bays = noise_at(bays_, places);
        const Batch inland = inland_at(spots, read_or_zero(paper_.room, probe), places, bays);
        std::array result{Batch{}, read_or_zero(paper_.desert, probe),
                          read_or_zero(paper_.forest, probe), read_or_zero(paper_.ice, probe)};
        for (Batch& shares : std::span(result).subspan(1)) {
            for (int i = 0; i < places.count; ++i) {
                const float share = quick::clamp(shares[i], 0, 1);
                shares[i] = biome_by_share(
                    share + share * (1 - share) * quick::tanh(0.35F * bays[i] + 0.6F * swells[i]));
            }
        }
        const Batch relief = relief_at(probe, places, swells);
        const auto shore_width =
            static_cast<float>(std::min(paper_.length / 400, 0.4 * paper_.range_thickness));
        const auto interior = static_cast<float>(paper_.length / 28);
        for (int i = 0; i < places.count; ++i) {
            const float near = quick::tanh(inland[i] / shore_width);
            const float far = quick::tanh(std::abs(inland[i]) / interior);
            const float plain = sketched_height::shore * near +
                                far * (sketched_height::interior +
                                       sketched_height::swells * quick::tanh(swells[i]));
            const float land = height_ * (plain + near * relief[i] +
                                          sketched_height::ice_sheet * result[3][i] * far);
            const float shelf =
                height_ * sketched_height::shelf * near * (1 + 0.4F * quick::tanh(swells[i]));
            const float open =
                -height_ * sketched_height::open_sea * far * far * (1 + 0.1F * swells[i]);
            // Arcs and volcanoes that were not drawn stay under the sea.
            const float deep = floor != nullptr ? -std::abs(floor[i]) : open;
            result[0][i] =
                inland[i] > 0 ? land : shelf + deep * smoothstep(0.0F, -3 * shore_width, inland[i]);
        }
        return result;
    }

private:
    [[nodiscard]] Noise noise(std::string_view name, NoiseRecipe recipe) const {
        recipe.seed = hash_of(seed_, name);
        return {recipe, grid_.coarsest_cell()};
    }

    [[nodiscard]] Batch inland_at(const Points& spots, const Batch& room, const Points& places,
                                  const Batch& bays) const {
        Batch inland;
        Probe(paper_.inland.grid(), spots).read_smooth(paper_.inland, inland);
        const Batch stretches = noise_at(stretches_, places);
        for (int i = 0; i < places.count; ++i)
            inland[i] +=
                stray_ * lerp(bays::least_room, 1.0F, room[i]) * bays[i] *
                quick::exp(bays::log_by_stretch * (quick::clamp(stretches[i], -2, 2) - 0.5F));
        return inland;
    }

    /// What stands on the plains, as a share of the height.
    [[nodiscard]] Batch relief_at(const Probe& probe, const Points& places,
                                  const Batch& swells) const {
        const Batch ranges = read_or_zero(paper_.ranges, probe);
        const Batch foothills = read_or_zero(paper_.foothills, probe);
        const Batch hills = read_or_zero(paper_.hills, probe);
        Points squeezed = places;
        for (int i = 0; i < places.count; ++i) {
            const Direction up =
                grid_.is_planet() ? places.at(i) * (1 / grid_.radius) : Direction{0, 0, 1};
            squeezed.put(i, places.at(i) + up * (4 * paper_.range_thickness * foothills[i]));
        }
        const Batch folds = noise_at(folds_, squeezed);
        const Batch crags = noise_at(crags_, places);
        Batch relief;
        for (int i = 0; i < places.count; ++i) {
            const float crag = crest_share(crags[i]);
            const float fold = crest_share(folds[i]);
            const float spurs = ranges[i] * (1 - ranges[i]) * (crag - 0.35F);
            const float range =
                range_by_share(ranges[i] + 1.2F * spurs) * (1 + 0.15F * quick::tanh(swells[i]));
            const float low = sketched_height::hills * hills_by_share(hills[i]) * (0.3F + crag) +
                              sketched_height::foothills * std::sqrt(std::max(foothills[i], 0.0F)) *
                                  hills_by_share(4 * foothills[i]) * (0.1F + crag) * (0.4F + fold) +
                              sketched_height::swells * crag * smoothstep(-1.0F, 2.0F, swells[i]);
            relief[i] = lerp(low,
                             sketched_height::valley_floor +
                                 sketched_height::crests * (0.55F * fold + 0.55F * crag),
                             range);
        }
        return relief;
    }

    const Paper& paper_;
    const SketchFrame& frame_;
    Grid grid_;
    std::uint64_t seed_;
    float height_;
    float stray_;
    double thickness_;
    Noise bays_;
    Noise stretches_;
    Noise swells_;
    Noise folds_;
    Noise crags_;
};

} // namespace

Field sketched_coast(const Job& job, const Paper& paper, const SketchFrame& frame,
                     const Grid& grid) {
    Field sides(grid);
    for_each_point(job, sides, [&](const Points& places, std::span<float> values) {
        const Points spots = frame.on_paper(places);
        Batch inland;
        Probe(paper.inland.grid(), spots).read(paper.inland, inland);
        std::copy_n(inland.begin(), places.count, values.begin());
    });
    sides.fill_ghosts();
    return sides;
}

Terrain sketched_land(const Job& job, const Paper& paper, const SketchFrame& frame,
                      const SketchRecipe& recipe, const Field* floor, const Grid& grid) {
    const SketchBuilder builder(paper, frame, recipe, grid);
    std::array<std::optional<Field>, 4> fields{Field(grid)};
    const std::array<const ChannelType*, 4> channels{
        nullptr, paper.desert ? &arid_channel : nullptr, paper.forest ? &wooded_channel : nullptr,
        paper.ice ? &frozen_channel : nullptr};
    for (std::size_t index = 1; index < fields.size(); ++index) {
        if (channels[index] != nullptr) fields[index].emplace(grid);
    }
    Field& heights = fields.front().value();
    for_each_point(job, heights, [&](const Points& places, std::span<float> values) {
        const Cell first = heights.cell_of(values.front());
        const auto batches = builder.at(places, floor != nullptr ? &(*floor)[first] : nullptr);
        for (std::size_t index = 0; index < fields.size(); ++index) {
            if (auto& field = fields[index])
                std::copy_n(batches[index].begin(), places.count, &(*field)[first]);
        }
    });
    Terrain terrain;
    for (std::size_t index = 0; index < fields.size(); ++index) {
        auto& field = fields[index];
        if (!field) continue;
        if (grid.wrap) blend_into_tile(*field);
        if (index == 0) {
            terrain.heights = share(std::move(*field));
        } else {
            terrain.set_channel(*channels[index], share(std::move(*field)));
        }
    }
    return terrain;
}

} // namespace cratona
