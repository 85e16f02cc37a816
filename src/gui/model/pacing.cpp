#include "gui/model/pacing.hpp"

namespace cratona::gui {
namespace {

/// Colouring this many samples takes too short a time for a blurred picture to help.
constexpr std::size_t most_samples_coloured_at_once = 2'000'000;
constexpr int usual_first_cells = 512;
/// The last are those of the reference grids, which many layers render on anyway.
constexpr std::array flat_first_cells{usual_first_cells, 256, 192};
constexpr std::array planet_first_cells{usual_first_cells, usual_first_cells, 320};
/// In seconds. Twice the side takes up to four times as long.
constexpr double longest_first_picture = 0.025;
constexpr double time_worth_doubling = longest_first_picture / 4;

} // namespace

std::vector<int> Pacing::sides_to_show(Evaluator& evaluator, const Document& document,
                                       bool is_dragged) const {
    const World world = document.world();
    const Grid fine = world.grid_within(largest_side);
    const int extra = world.is_planet() ? 0 : 1;
    const bool is_ready = evaluator.holds(document, fine);
    if (is_ready && (fine.samples() <= most_samples_coloured_at_once ||
                     !evaluator.holds(document, world.grid_within(usual_first_cells + extra))))
        return {largest_side};

    // Erosion works its way up through the sizes anyway.
    const bool climbs = !is_ready && refines(document);
    const int usual = climbs && !world.is_planet() ? usual_first_cells / 2 : usual_first_cells;
    const int longest = std::min(std::max(world.size.width, world.size.height), largest_side);
    const auto saves_time = [&](int cells) { return 5 * cells < 4 * longest; };
    std::vector<int> sides;
    const int dragged = (world.is_planet() ? planet_first_cells : flat_first_cells).at(step_);
    if (is_dragged && dragged < usual && saves_time(dragged)) sides.push_back(dragged + extra);
    for (int cells = usual; saves_time(cells) && (climbs || cells == usual); cells *= 2)
        sides.push_back(cells + extra);
    sides.push_back(largest_side);
    return sides;
}

void Pacing::note_first_picture(std::chrono::duration<double> time) {
    // The first at a new size has the layers below to render too.
    if (pictures_shown_++ == 0) return;
    const std::size_t before = step_;
    if (time.count() > longest_first_picture && step_ + 1 < flat_first_cells.size()) ++step_;
    if (time.count() < time_worth_doubling && step_ > 0) --step_;
    if (step_ != before) pictures_shown_ = 0;
}

} // namespace cratona::gui
