#include "layers/composite.hpp"

#include "grid/probe.hpp"
#include "sim/shapes/plane.hpp"

#include <numeric>
#include <utility>

namespace cratona {
namespace {

void for_each_row(const Job& job, const Field& field, const std::function<void(int)>& work) {
    for_each_band(job.silent(), field.bands(), [&](Band band) {
        for (int row = band.begin; row < band.end; ++row) work(row);
    });
}

float thinned(float thickness, float ground_before, float ground_after) {
    return std::max(0.0F, thickness - std::max(0.0F, ground_before - ground_after));
}

/// In this form, weights of 0 and 1 give either side exactly.
float mixed(float below, float own, float weight) {
    return below * (1 - weight) + own * weight;
}

/// Repeating the edge instead would draw streaks.
void mirror_within(double length, int count, Batch& positions) {
    const auto half = static_cast<float>(length / 2);
    for (int i = 0; i < count; ++i) {
        const float held = std::min(std::max(positions[i], -half), half);
        positions[i] = 2 * held - positions[i];
    }
}

void change_features(Terrain& terrain, const std::function<void(Feature&)>& change) {
    for (auto& feature : terrain.features) {
        auto changed = std::make_shared<Feature>(*feature);
        change(*changed);
        changed->measure();
        feature = std::move(changed);
    }
}

/// Moves each place to the one whose ground comes from it, by damped fixed-point iteration.
void follow_ground(const Grid& grid, const std::function<Points(const Points&)>& sources,
                   std::vector<Direction>& line) {
    constexpr int rounds = 24;
    constexpr double damping = 0.6;
    const std::vector<Direction> earlier = line;
    for (int round = 0; round < rounds; ++round) {
        for_each_batch(line, [&](const Points& places, std::size_t first) {
            const Points from = sources(places);
            for (int i = 0; i < places.count; ++i) {
                const Direction missed = earlier[first + i] - on_the_ground(grid, from.at(i));
                line[first + i] = on_the_ground(grid, line[first + i] + missed * damping);
            }
        });
    }
}

/// One sample of one channel on both sides, and of the heights below and of their blend.
struct Sides {
    float below;
    float own;
    float land;
    float blend;
};

float composited(ChannelKind kind, const Blending& blending, const Sides& at, float weight) {
    float joined = at.own;
    if (blending.ground == Ground::either && at.blend == at.land) {
        joined = at.below;
    } else if (blending.ground == Ground::both) {
        const float kept =
            kind == ChannelKind::thickness ? thinned(at.below, at.land, at.blend) : at.below;
        const bool is_an_amount = kind == ChannelKind::coverage || kind == ChannelKind::thickness;
        joined = is_an_amount ? std::max(at.own, kept) : (at.own != 0 ? at.own : kept);
    }
    if (blending.is_lowest && (kind == ChannelKind::coverage || kind == ChannelKind::classes))
        return weight > 0 ? joined : 0;
    if (kind == ChannelKind::classes) return weight > 0.5F ? joined : at.below;
    return joined == at.below ? joined : mixed(at.below, joined, weight);
}

class Compositor {
public:
    Compositor(const Terrain& below, Terrain& own, const Blending& blending)
        : below_(below),
          blending_(blending),
          presence_(std::move(own.presence)),
          weight_sums_(below.grid().rows()),
          zeros_(below.grid().width),
          heights_(take_for_blending(own)) {}

    /// Returns the mean weight.
    double run(const Job& job, Terrain& result) {
        for_each_row(job, heights_, [&](int row) { blend_row(row); });
        result.heights = share(std::move(heights_));
        result.channels.clear();
        for (Mix& mix : mixes_) result.set_channel(*mix.type, share(std::move(mix.values)));
        return std::accumulate(weight_sums_.begin(), weight_sums_.end(), 0.0) /
               static_cast<double>(below_.grid().samples());
    }

private:
    struct Mix {
        const ChannelType* type;
        FieldPtr below; ///< Either may be null.
        FieldPtr own;
        Field values;
    };

    /// Notes the channels of both sides, and lets go of the own ones' hold on the heights.
    Field take_for_blending(Terrain& own) {
        for (const Terrain* side : std::array<const Terrain*, 2>{&below_, &own}) {
            for (const Channel& channel : side->channels) {
                const ChannelType& type = *channel.type;
                if (std::ranges::count(mixes_, &type, &Mix::type) > 0) continue;
                mixes_.push_back(
                    {&type, below_.channel(type), own.channel(type), Field(below_.grid())});
            }
        }
        own.channels.clear();
        return own.take_heights();
    }

    [[nodiscard]] std::span<const float> row_of(const FieldPtr& field, int row) const {
        return field ? field->row(row) : std::span(zeros_);
    }

    void blend_row(int row) {
        const auto land = below_.heights->row(row);
        const auto blend = heights_.row(row);
        if (blending_.join) blending_.join(land, blend);
        std::vector<float> weights(land.size(), blending_.strength);
        for (const FieldPtr& limit : {presence_, blending_.mask}) {
            if (limit)
                std::ranges::transform(weights, limit->row(row), weights.begin(),
                                       std::multiplies());
        }
        weight_sums_[row] = std::accumulate(weights.begin(), weights.end(), 0.0);

        for (Mix& mix : mixes_) {
            const auto lower = row_of(mix.below, row);
            const auto upper = row_of(mix.own, row);
            const auto values = mix.values.row(row);
            for (std::size_t x = 0; x < values.size(); ++x) {
                values[x] = composited(mix.type->kind, blending_,
                                       {lower[x], upper[x], land[x], blend[x]}, weights[x]);
            }
        }
        for (std::size_t x = 0; x < blend.size(); ++x)
            blend[x] = mixed(land[x], blend[x], weights[x]);
    }

    const Terrain& below_;
    const Blending& blending_;
    FieldPtr presence_;
    std::vector<double> weight_sums_; ///< For each row, so that threads change no sum.
    std::vector<float> zeros_;
    std::vector<Mix> mixes_;
    Field heights_;
};

} // namespace

Terrain composite(const Job& job, const Terrain& below, Terrain own, const Blending& blending) {
    const double weight = Compositor(below, own, blending).run(job, own);
    if (weight == 0) return below;
    // Features belong to the ground that shows most. A layer that is turned over has none.
    const bool hides_below = blending.ground == Ground::own && weight > 0.5;
    if (own.features.empty() && !hides_below) own.features = below.features;
    if (!blending.generates) return own;

    // What holds for the whole terrain is a class of one sample: the heavier side's, or the only
    // one.
    const auto choose = [&](auto Terrain::*feature) {
        if (below.*feature && !(hides_below && own.*feature)) own.*feature = below.*feature;
    };
    choose(&Terrain::place);
    choose(&Terrain::plates);
    choose(&Terrain::surroundings);
    choose(&Terrain::bedding);
    own.full_scale = below.full_scale;
    std::erase_if(own.notes, [&](const std::string& note) {
        return std::ranges::count(below.notes, note) > 0;
    });
    own.notes.insert(own.notes.begin(), below.notes.begin(), below.notes.end());
    return own;
}

void strip_lowered_ground(const Job& job, Terrain& terrain) {
    for (Channel& channel : terrain.channels) {
        if (!channel.ground || channel.ground == terrain.heights) continue;
        Field left(terrain.grid());
        for_each_row(job, left, [&](int row) {
            const auto thickness = channel.values->row(row);
            const auto before = channel.ground->row(row);
            const auto after = terrain.heights->row(row);
            const auto values = left.row(row);
            for (std::size_t x = 0; x < values.size(); ++x)
                values[x] = thinned(thickness[x], before[x], after[x]);
        });
        channel = {channel.type, share(std::move(left)), terrain.heights};
    }
}

void lay_on_top(const Job& job, const ChannelType& type, const FieldPtr& laid, Terrain& terrain) {
    strip_lowered_ground(job, terrain);
    const FieldPtr earlier = terrain.channel(type);
    if (!earlier) return terrain.set_channel(type, laid);
    // Two thicknesses are measured down from the same surface, so the deeper one holds the other.
    Field both = laid->copy();
    combine(job, both, *earlier, [](float a, float b) { return std::max(a, b); });
    terrain.set_channel(type, share(std::move(both)));
}

void remap_heights(const Job& job, const std::function<void(std::span<float>)>& new_heights,
                   Terrain& terrain) {
    Field heights = terrain.take_heights();
    for_each_band(job, heights.bands(), [&](Band band) {
        for (int row = band.begin; row < band.end; ++row) new_heights(heights.row(row));
    });
    terrain.heights = share(std::move(heights));
    change_features(terrain, [&](Feature& feature) { new_heights(feature.heights); });
    for (Channel& channel : terrain.channels) {
        if (!channel.ground) continue;
        Field left(terrain.grid());
        for_each_row(job, left, [&](int row) {
            const auto thickness = channel.values->row(row);
            const auto top = terrain.heights->row(row);
            const auto rock = left.row(row);
            std::ranges::transform(channel.ground->row(row), thickness, rock.begin(), std::minus());
            new_heights(rock);
            for (std::size_t x = 0; x < rock.size(); ++x)
                rock[x] = std::max(0.0F, std::min(top[x] - rock[x], thickness[x]));
        });
        channel = {channel.type, share(std::move(left)), terrain.heights};
    }
}

void turn_over(const Job& job, double mirror, Terrain& terrain) {
    std::erase_if(terrain.channels, [](const Channel& channel) {
        return channel.type->kind == ChannelKind::thickness;
    });
    terrain.features.clear();
    terrain.heights = std::make_shared<Field>(mirrored(job, terrain.take_heights(), mirror));
    if (const auto scale = terrain.full_scale)
        terrain.full_scale = {mirror - scale->high, mirror - scale->low};
}

void displace(const Job& job, const std::function<Points(const Points&)>& sources,
              Terrain& terrain) {
    const Grid grid = terrain.grid();
    Field heights(grid);
    std::vector<Field> channels;
    channels.reserve(terrain.channels.size());
    while (channels.size() < terrain.channels.size()) channels.emplace_back(grid);
    for_each_point(job, heights, [&](const Points& points, std::span<float> values) {
        Points from = sources(points);
        if (grid.has_border()) {
            mirror_within(grid.length_x(), from.count, from.x);
            mirror_within(grid.length_y(), from.count, from.y);
        }
        const Probe probe(grid, from);
        Batch read;
        probe.read(*terrain.heights, read);
        std::copy_n(read.begin(), points.count, values.begin());
        for (std::size_t i = 0; i < channels.size(); ++i) {
            const Channel& channel = terrain.channels[i];
            if (channel.type->kind == ChannelKind::classes) {
                probe.read_nearest(*channel.values, read);
            } else {
                probe.read(*channel.values, read);
            }
            std::copy_n(read.begin(), points.count,
                        channels[i].data() + (values.data() - heights.data()));
        }
    });
    terrain.heights = share(std::move(heights));
    change_features(terrain, [&](Feature& feature) { follow_ground(grid, sources, feature.line); });
    const std::vector<Channel> moved = std::exchange(terrain.channels, {});
    for (std::size_t i = 0; i < moved.size(); ++i)
        terrain.set_channel(*moved[i].type, share(std::move(channels[i])));
}

void carry(const Job& job, const Placement& placement, Terrain& terrain) {
    const Placement whole = placement.for_whole_world();
    if (whole.is_identity()) return;
    displace(
        job.silent(), [&](const Points& places) { return whole.to_own(places); }, terrain);
    // A survey that has been moved is no longer where it was measured.
    terrain.place.reset();
}

} // namespace cratona
