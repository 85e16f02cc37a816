#pragma once

#include "sim/climate/climate.hpp"
#include "sim/noise/noise.hpp"

namespace cratona {

/// A planet's clouds on one day.
class Clouds {
public:
    /// `season` is as `Weather` takes it. The grid says how fine they need be.
    Clouds(const Job& job, const Climate& climate, float season, bool spins_east,
           std::uint64_t seed, const Grid& grid);

    /// The share of the light that they stop.
    [[nodiscard]] Batch opacity_at(const Points& ground) const;

    [[nodiscard]] std::size_t byte_size() const {
        return fields_.size() * fields_.front().byte_size();
    }

private:
    Grid planet_;
    /// Where the air was a day ago, in three axes; how cloudy it is; and the cover of low decks.
    std::vector<Field> fields_;
    Noise streaks_;
    Noise heaps_;
    Noise grain_;
};

} // namespace cratona
