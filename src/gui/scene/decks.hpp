// Heights cannot hold a road over water, so the 3D view builds its bridges from their features.
#pragma once

#include "gui/scene/ground_model.hpp"

namespace cratona::gui {

struct DeckVertex {
    std::array<float, 3> from_eye; ///< In units of the model's scale.
    std::array<float, 3> colour;   ///< As it is lit.
};

/// A slab with parapets for each bridge.
[[nodiscard]] std::vector<DeckVertex> deck_triangles(const GroundModel& model, const Direction& eye,
                                                     const Direction& towards_sun);

} // namespace cratona::gui
