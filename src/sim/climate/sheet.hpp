// The air is worked out on latitudes and longitudes, since belts of wind follow them. Distances are
// those of Earth, in kilometres, and times are in days.
#pragma once

#include "grid/points.hpp"

#include <vector>

namespace cratona {

/// One value for each cell of a coarse map. Row 0 is in the north, and columns run with the spin.
class Sheet {
public:
    static constexpr int columns = 144;
    static constexpr int rows = 72;
    static constexpr int cells = columns * rows;
    static constexpr float pole_to_pole = 20015.0F;
    static constexpr float row_height = pole_to_pole / rows;

    Sheet() : Sheet(0) {}
    explicit Sheet(float value) : values_(cells, value) {}
    /// A sheet of `value(cell, row)`.
    template <class Value>
    static Sheet of(const Value& value) {
        Sheet sheet;
        for (int row = 0; row < rows; ++row) {
            for (int cell = row * columns; cell < (row + 1) * columns; ++cell)
                sheet[cell] = value(cell, row);
        }
        return sheet;
    }

    /// The latitude of a row's middle, in degrees.
    static constexpr float latitude(int row) {
        return 90 - 180 * (static_cast<float>(row) + 0.5F) / rows;
    }
    [[nodiscard]] static float column_width(int row);
    static constexpr int east_of(int cell) {
        return (cell + 1) % columns == 0 ? cell + 1 - columns : cell + 1;
    }
    static constexpr int west_of(int cell) {
        return cell % columns == 0 ? cell + columns - 1 : cell - 1;
    }
    static constexpr int north_of(int cell) { return cell < columns ? cell : cell - columns; }
    static constexpr int south_of(int cell) {
        return cell < cells - columns ? cell + columns : cell;
    }

    [[nodiscard]] float& operator[](int cell) { return values_[cell]; }
    [[nodiscard]] float operator[](int cell) const { return values_[cell]; }
    /// The rise over a kilometre.
    [[nodiscard]] float eastward(int cell) const;
    [[nodiscard]] float northward(int cell) const;
    [[nodiscard]] float row_mean(int row) const;

    /// What lies to the west of each cell if `reach` is positive, or else to the east, with weights
    /// that fade over that many kilometres.
    [[nodiscard]] Sheet trailed(float reach) const;
    /// The same for what lies towards the equator if `reach` is positive, or else towards the pole.
    [[nodiscard]] Sheet trailed_by_latitude(float reach) const;
    [[nodiscard]] Sheet spread(float reach) const;

private:
    std::vector<float> values_;
};

/// The wind's components, in kilometres a day.
struct Wind {
    Sheet east;
    Sheet north;
};

/// Finds the steady state of something that the wind carries and eddies mix.
class Transport {
public:
    /// `mixing` is in square kilometres a day.
    Transport(const Wind& wind, const Sheet& mixing);

    struct Exchange {
        float gain; ///< What is added in a day.
        float loss; ///< The share of the value that goes in a day.
    };

    /// `exchange(cell, value)` is what happens within a cell that holds about that value.
    template <class Local>
    void settle(Sheet& values, const Local& exchange) const {
        constexpr int sweeps = 40;
        for (int sweep = 0; sweep < sweeps; ++sweep) {
            // In all four orders by turns, so that one of them runs with any wind.
            for (int step = 0; step < Sheet::rows; ++step) {
                const int first = Sheet::columns * (sweep % 4 < 2 ? step : Sheet::rows - 1 - step);
                for (int i = 0; i < Sheet::columns; ++i) {
                    const int cell = first + (sweep % 2 == 0 ? i : Sheet::columns - 1 - i);
                    const Link& link = links_[cell];
                    const auto [gain, loss] = exchange(cell, values[cell]);
                    float sum = gain;
                    for (int side = 0; side < 4; ++side)
                        sum += link.weights[side] * values[link.cells[side]];
                    values[cell] = sum * (1 / (link.total + loss));
                }
            }
        }
    }

private:
    struct Link {
        std::array<int, 4> cells;
        std::array<float, 4> weights;
        float total;
    };
    std::vector<Link> links_;
};

} // namespace cratona
