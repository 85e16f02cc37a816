// What a user can overrule about a file. The enums are in the order of the import layer's choices.
#pragma once

#include "grid/grid.hpp"

#include <cratona/error.hpp>

#include <optional>
#include <string>
#include <vector>

namespace cratona {

/// How colours stand for heights.
enum class Encoding {
    automatic,
    brightness,
    terrain_rgb,
    terrarium,
    rg16,
};

enum class RawType { automatic, u8, u16, u16be, i16, i16be, f32 };
enum class HeightUnit { automatic, metres, feet };
/// What a sample measures. A radius is the distance from the planet's centre.
enum class Measure { automatic, height, depth, radius };
enum class MapUnit { automatic, metres, degrees };

struct ReadOptions {
    int largest_side = 0;
    std::optional<Size> raw_size; ///< A square RAW file needs none.
    RawType raw_type = RawType::automatic;
    bool raw_starts_in_the_south = false;
    Encoding encoding = Encoding::automatic;
    HeightUnit unit = HeightUnit::automatic;
    Measure measure = Measure::automatic;
    MapUnit map_unit = MapUnit::automatic;
    std::optional<double> no_data; ///< In the file's own numbers.
    /// The variable, band, channel or column of the heights. Empty if it is to be found.
    std::string variable;
    bool stays_as_stored = false; ///< It is not turned north up.
    /// The user says how high its top is, so floats from 0 to 1 need no scale.
    bool has_a_given_top = false;

    bool operator==(const ReadOptions&) const = default;
    [[nodiscard]] std::uint64_t key() const;
};

/// A RAW file is not square, or not of the size that was given.
class RawSizeNeeded : public Error {
public:
    RawSizeNeeded(const std::string& message, std::vector<Size> sizes)
        : Error(message), possible_sizes(std::move(sizes)) {}

    std::vector<Size> possible_sizes; ///< The squarest first, and each with its longer side first.
};

} // namespace cratona
