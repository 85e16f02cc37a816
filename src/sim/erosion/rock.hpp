// What lifts the ground and what resists the water, on one level of erosion.
#pragma once

#include "sim/erosion/model.hpp"

namespace cratona {

/// For each cell of a run.
struct RockBatch {
    Batch uplift; ///< As a multiple of the usual.
    /// Metres a year that are worn away at a slope of 1, where a square kilometre drains.
    Batch erodibility;
    Batch limiting_slope;
};

class Rock {
public:
    virtual ~Rock() = default;

    [[nodiscard]] virtual const Grid& grid() const = 0;
    /// At up to a batch of cells, none of which is sea.
    virtual void read(std::span<const Cell> cells, RockBatch& rock) const = 0;
    /// For each cell, from 0 to 1: how much of a step's smoothing acts. It may be put in `room`.
    [[nodiscard]] virtual const float* creep(const Job& job, float* room) const = 0;
};

/// Rock that is kept in fields, for a level of many steps.
class StoredRock : public Rock {
public:
    /// The uplift may change between steps, and must outlive this.
    StoredRock(const Field& uplift, Field erodibility, Field limiting_slope, Field creep);

    [[nodiscard]] const Grid& grid() const override { return uplift_.grid(); }
    void read(std::span<const Cell> cells, RockBatch& rock) const override;
    [[nodiscard]] const float* creep(const Job& /*job*/, float* /*room*/) const override {
        return creep_.data();
    }

private:
    const Field& uplift_;
    Field erodibility_;
    Field limiting_slope_;
    Field creep_;
};

/// Rock that varies by noise, under ground of these heights. An uplift on the ground's own grid
/// gives a `StoredRock`. With one on a coarser grid, each step works out again all that it can,
/// with the same bits and three fields fewer. Either uplift must outlive the rock.
[[nodiscard]] std::unique_ptr<const Rock> varied_rock(const Job& job, const ErosionRecipe& recipe,
                                                      const Field& ground, const Field& uplift);

} // namespace cratona
