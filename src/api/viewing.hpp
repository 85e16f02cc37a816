#pragma once

// What a program may know of rendering: surfaces, maps, their colours and their layouts.

#include "api/cover_edits.hpp"
#include "export/layout_choice.hpp"
#include "export/pixel_run.hpp"
#include "shading/map_catalogue.hpp"
#include "shading/natural_colours.hpp"
#include "shading/shadow.hpp"
#include "shading/tufts.hpp"

namespace cratona {

/// The colour in which masks are shown.
inline constexpr Rgba mask_tint{255, 40, 170, 255};
/// That of walkable ground, which is neither the green of land nor the blue of water.
inline constexpr Rgba walkable_tint{255, 225, 0, 255};

/// What the 3D view draws beside the colours. Each pointer may be null.
struct CloseUp {
    FieldPtr water_depths; ///< As `water_depths_of` gives them.
    /// If set, it takes the place of the unlit map, and the view draws the water itself.
    std::shared_ptr<const NaturalColours> ground;
    /// These two have an item for each of its materials.
    std::vector<std::shared_ptr<const Detail>> details;
    std::vector<std::uint32_t> colours;
    std::shared_ptr<const Scatterer> objects;
    std::shared_ptr<const Map> clouds;
};

/// What a view draws of a surface.
struct ViewedMaps {
    Map map;
    Map unlit; ///< The same for a view that has a sun of its own.
};

/// With no `chosen` map, the one that the world's display stands for, and no legend. `tint` and
/// `walkable` are masks that show over it, each in its colour, and may be null.
[[nodiscard]] ViewedMaps view_maps(const Job& job, const Surface& surface,
                                   const std::optional<MapName>& chosen, const FieldPtr& tint,
                                   const FieldPtr& walkable = nullptr);

/// Materials and objects show on flat land in natural colours, and a document's own objects in any
/// colours. A planet in natural colours has clouds. They would hide another map, and materials
/// would hide a tint.
[[nodiscard]] CloseUp close_up_of(const Job& job, const Surface& surface, bool shows_another_map,
                                  bool is_tinted);

/// Whether it is a material or a scatter that is seen on the land, and so needs no tint.
[[nodiscard]] bool shows_its_own_mask(const Document& document, const std::string& id,
                                      bool is_in_3d);

/// The land as a layer leaves it, tinted by its mask: coarse, and in the simplest colours.
[[nodiscard]] Map thumbnail_map(const Job& job, Evaluator& evaluator, const Document& document,
                                const std::string& id);
/// For each layer that shows, a key that changes with its thumbnail.
[[nodiscard]] std::vector<std::pair<std::string, std::uint64_t>> thumbnail_keys(
    const Document& document);

/// Whether smaller sizes come almost free on the way to a large one.
[[nodiscard]] bool refines(const Document& document);

/// The longest side of the first picture while a shape is dragged: that on which shapes plan.
[[nodiscard]] int draft_side(const World& world);
/// What that picture shows: the document without the natural processes and the roads above the
/// dragged shape, which would not keep up with the hand. For any other layer, the document itself.
[[nodiscard]] Document draft_of(Document document, const std::string& dragged_id);

} // namespace cratona
