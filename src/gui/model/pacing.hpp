#pragma once

#include "api/viewing.hpp"

#include <chrono>

namespace cratona::gui {

/// Chooses the sizes at which a document is shown, one after another.
class Pacing {
public:
    /// Larger worlds are shown at this size. Their exports have every sample.
    static constexpr int largest_side = 8193;

    /// During a drag the first size is the largest that has lately kept up with the hand.
    [[nodiscard]] std::vector<int> sides_to_show(Evaluator& evaluator, const Document& document,
                                                 bool is_dragged) const;
    /// Takes the time of a first picture during a drag.
    void note_first_picture(std::chrono::duration<double> time);

private:
    std::size_t step_ = 0;   ///< How far the first size has been stepped down.
    int pictures_shown_ = 0; ///< At that size.
};

} // namespace cratona::gui
