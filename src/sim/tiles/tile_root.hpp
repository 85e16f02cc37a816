// Level 0 of a pyramid: the only step that looks at the whole parent.
#pragma once

#include "model/terrain.hpp"
#include "sim/climate/climate.hpp"
#include "sim/shapes/holds.hpp"
#include "sim/tiles/patch.hpp"
#include "sim/water/drainage.hpp"

namespace cratona {

/// A parent as its own maps show it. All fields lie on its grid.
struct ParentLand {
    Terrain terrain;
    std::optional<double> sea_level;
    std::shared_ptr<const Climate> climate;
    std::shared_ptr<const Drainage> drainage; ///< Null if no water is to shape the tiles.
    FieldPtr areas;                           ///< These are null without it, too.
    FieldPtr lakes;                           ///< The depths of those that the tiles are to keep.
    FieldPtr drawn;                           ///< The depths of drawn waters. May be null.
    FieldPtr damp;                            ///< As the channel. May be null.
};

struct TileRecipe {
    std::uint64_t seed = 0;
    float detail = 1;  ///< A factor on the relief that is added.
    float erosion = 1; ///< From 0 to 1.
};

/// Where sand lies is settled on cells of these metres, or up to twice that.
inline constexpr float sand_cell_m = 250;

class TileRoot {
public:
    TileRoot(const Job& job, const ParentLand& parent);

    [[nodiscard]] const Grid& grid() const { return terrain_.grid(); }
    [[nodiscard]] const Terrain& terrain() const { return terrain_; }
    [[nodiscard]] float sea_level() const { return sea_level_; }
    /// What the parent's shapes have set.
    [[nodiscard]] const std::vector<Hold>& holds() const { return holds_; }
    /// Whether the parent's cells are too wide to show its own rock, sand and ice, so that the
    /// tiles make those up.
    [[nodiscard]] bool is_coarse() const;

    /// The cells lie within a planet's face. Beyond flat land, its edge goes on.
    [[nodiscard]] Patch patch(std::uint64_t seed, int face, const CellRect& rect) const;

    [[nodiscard]] std::size_t byte_size() const;

private:
    Terrain terrain_;
    float sea_level_;
    std::vector<std::pair<PatchField, FieldPtr>> fields_; ///< The others are 0.
    /// These four are null without rivers. A cell with none has an area of 0.
    FieldPtr beds_;
    FieldPtr areas_;
    FieldPtr discharges_;
    std::vector<Cell> receivers_;
    std::vector<Hold> holds_;
};

/// The parent's beds or, if it has none, those that tiles give their mountains.
[[nodiscard]] Bedding bedding_of_tiles(const TileRoot& root, const TileRecipe& recipe);

} // namespace cratona
