#pragma once

#include "sim/noise/ground_noise.hpp"

namespace cratona {

struct DuneRowRecipe {
    std::uint64_t seed;
    double spacing; ///< Metres from crest to crest.
    float height;   ///< Of the tallest dunes.
    double wind;    ///< The compass bearing that it blows from, in degrees.
    float repose;   ///< The slope of a slip face.
};

/// The two sides of the dunes at a batch of places, as heights above their base. The lower counts.
struct DuneSides {
    Batch stoss;
    Batch slip;
};

/// Rows of dunes across the wind, as a function of the place. With little sand a row parts into
/// barchans, and with much it is one winding ridge.
class DuneRows {
public:
    /// Both fields may lie on any grid, and must outlive it. `supply` runs from 0 to 1, and `base`
    /// is what the dunes stand on.
    DuneRows(const Grid& grid, const DuneRowRecipe& recipe, const Field& supply, const Field& base);

    /// A place lies in its own row, and in the one upwind, whose horns reach that far.
    [[nodiscard]] std::array<DuneSides, 2> at(const Points& points) const;

private:
    struct Phase {
        Batch turns;    ///< One for each row.
        Batch strength; ///< 0 where a row ends or forks.
    };
    /// A cut through one dune along the wind. Lengths are in spacings.
    struct Section {
        Batch size; ///< From 0 to 1.
        Batch from_toe;
        Batch to_foot;
    };
    [[nodiscard]] Phase phase_at(const Points& points) const;
    [[nodiscard]] Section section_at(const Points& points, const Points& wind, const Batch& along,
                                     const Batch& strength) const;

    Grid grid_;
    DuneRowRecipe recipe_;
    const Field& supply_;
    const Field& base_;
    std::array<float, 3> turns_per_metre_{};
    Noise bends_;
    std::array<Noise, 2> forks_;
    Noise crests_;
};

/// Level unit vectors along a wind that blows from that compass bearing. On a planet it is the
/// bearing at latitude and longitude 0, and the wind blows from one side to the other.
[[nodiscard]] Points downwind(const Grid& grid, double wind, const Points& points);

} // namespace cratona
