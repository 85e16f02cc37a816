// Keeps shapes through a process that knows nothing of them, by working on the change that it made.
// The change's local mean over the held ground is taken out, by normalised convolution, so that no
// road is left on a dyke. What remains is capped by the distance to that ground. Hollows that this
// has made are filled, to about the earlier ground. The constants are hand-tuned on a world of 4
// km.
#include "sim/shapes/keeping.hpp"

#include "base/portable_math.hpp"
#include "grid/probe.hpp"
#include "sim/filter/blur.hpp"
#include "sim/relief/distance.hpp"
#include "sim/shapes/banks.hpp"
#include "sim/shapes/drawn_waters.hpp"
#include "sim/shapes/holds.hpp"

namespace cratona {
namespace {

namespace keeping {
constexpr double usual_span_m = 4000;
constexpr std::array mean_radii_m{130.0, 36.0};
/// The mean fades out where less than this share of the ground around is held.
constexpr float least_held_share = 0.012F;
constexpr float slope = 0.28F;
constexpr float knee_m = 12;
constexpr float reach_m = 600;
constexpr float loose_ground_m = 25; ///< From this far on, sediment and wear are the process's own.
constexpr float summit_widths = 0.14F; ///< The radius over which a summit is lifted back.
/// With a drawn coast, land and sea change by at most this share of their height and depth.
constexpr float shore_share = 0.55F;
/// On a plain the least dam makes a wide pond, so hollows are filled this far above the earlier
/// ground.
constexpr float silting_m = 1.5F;
} // namespace keeping

void lift_summit(const Job& job, const Hold& summit, double width, const Field& before,
                 Field& change) {
    const Feature& top = summit.feature();
    const float lost = value_at(change, top.line.front());
    const auto radius = static_cast<float>(keeping::summit_widths * width);
    summit.traced().for_each_sample(
        job, change, width / 2, [&](Cell cell, float& by, float away, float height) {
            const float ground = before.data()[cell];
            const float lifted = by - lost * quick::bell(away / radius);
            // Nothing near the summit outgrows it.
            const float room =
                std::max(height - ground, 0.0F) / 2 * freeing(away / static_cast<float>(width / 2));
            by = lifted > 0 ? eased(lifted, 0, room) : lifted;
        });
    change.fill_ghosts();
}

void take_out_mean(const Job& job, const Field& held, double radius, Field& change) {
    Field mean = change.copy();
    combine(job, mean, held, std::multiplies());
    mean = blurred(job, mean, radius);
    combine(job, mean, blurred(job, held, radius),
            [](float sum, float share) { return sum / (share + keeping::least_held_share); });
    combine(job, change, mean, std::minus());
}

void fill_new_hollows(const Job& job, const Terrain& before, std::optional<double> sea_level,
                      const Field& away, const Gauge& gauge, Field& heights) {
    Field surface = heights.copy();
    if (const FieldPtr embankments = before.channel(embankment_channel))
        combine(job, surface, *embankments, std::minus());
    FlowGraph graph(heights.grid(), Sorting::strips);
    graph.sinks = drawn_sinks(job, before);
    graph.route(job, surface, sea_level ? static_cast<float>(*sea_level) : no_sea, 0);
    Buffer<float> levels(graph.cells.storage_size());
    graph.spill_levels(job, surface, levels.data());
    const Field& was = *before.heights;
    graph.cells.for_each(job, [&](Cell cell) {
        const float room = keeping::silting_m * gauge.up *
                           std::min(1.0F, away[cell] / (keeping::knee_m * gauge.across));
        const float highest = std::max(heights[cell], was[cell] + room);
        heights[cell] = std::min(highest, heights[cell] + (levels[cell] - surface[cell]));
    });
}

/// On held ground each channel is as it was. `away` is the distance from that.
void keep_channels(const Job& job, const Terrain& before, const Field& away, float run,
                   Terrain& after) {
    const std::vector<Channel> made = std::exchange(after.channels, {});
    const Cells cells(away.grid());
    for (const Channel& channel : made) {
        const FieldPtr earlier = before.channel(*channel.type);
        if (channel.type->kind != ChannelKind::thickness && channel.type != &rock_channel) {
            after.channels.push_back(channel);
            continue;
        }
        Field values(away.grid());
        cells.for_each(job, [&, to = values.data()](Cell cell) {
            const float lowered =
                std::max(0.0F, before.heights->data()[cell] - after.heights->data()[cell]);
            to[cell] =
                std::max(earlier ? earlier->data()[cell] - lowered : 0,
                         channel.values->data()[cell] * smoothstep(0.0F, run, away.data()[cell]));
        });
        after.set_channel(*channel.type, share(std::move(values)));
    }
}

} // namespace

void keep_shapes(const Job& whole_job, const Terrain& before, std::optional<double> sea_level,
                 double world_span, Terrain& after) {
    const Job job = whole_job.silent();
    const Grid& grid = before.grid();
    const Gauge gauge = Gauge::of(world_span / keeping::usual_span_m);
    Field heights = after.heights->copy();
    combine(job, heights, *before.heights, std::minus());
    Field held(grid, 0);
    std::vector<std::pair<Hold, double>> summits;
    for (const auto& feature : before.features) {
        const auto hold = Hold::of(grid, feature);
        if (hold && hold->kind() == FeatureKind::mountain) {
            summits.emplace_back(*hold, feature->width);
        } else if (hold) {
            hold->traced().for_each_sample(
                job, held, 2 * hold->margin() + grid.coarsest_cell(),
                [&](Cell, float& is_held, float beyond, float) {
                    // Within a coast, only the shore is held.
                    const float from_edge =
                        hold->kind() == FeatureKind::coast ? std::abs(beyond) : beyond;
                    if (from_edge <= hold->margin()) is_held = 1;
                });
        }
    }
    held.finish();
    const bool holds_ground = held.range().high > 0;
    for (const double radius : keeping::mean_radii_m) {
        if (holds_ground) take_out_mean(job, held, radius * gauge.across, heights);
    }
    for (const auto& summit : summits) {
        lift_summit(job, summit.first, summit.second, *before.heights, heights);
        summit.first.traced().for_each_sample(
            job, held, summit.first.margin(),
            [](Cell, float& is_held, float, float) { is_held = 1; });
    }
    held.fill_ghosts();

    const float reach = keeping::reach_m * gauge.across;
    const Field away = distances_to(job, held, reach);
    combine(job, heights, away, [=](float change, float run) {
        return eased(change, 0,
                     keeping::slope * gauge.slope() * run * run /
                         (run + keeping::knee_m * gauge.across) * freeing(run / reach));
    });
    const bool keeps_shores = sea_level && has_any(before.features, {FeatureKind::coast});
    combine(job, heights, *before.heights,
            [=, sea = static_cast<float>(sea_level.value_or(0))](float change, float was) {
                return was + (keeps_shores
                                  ? eased(change, 0, keeping::shore_share * std::abs(was - sea))
                                  : change);
            });
    if (holds_ground) fill_new_hollows(job, before, sea_level, away, gauge, heights);
    after.heights = share(std::move(heights));
    keep_channels(job, before, away, keeping::loose_ground_m * gauge.across, after);
}

} // namespace cratona
