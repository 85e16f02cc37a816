#include "export/print.hpp"

#include "base/text.hpp"
#include "base/translation.hpp"
#include "formats/stl.hpp"

namespace cratona {
namespace {

/// From a globe's lowest ground to its highest, as a share of its radius: 4 mm in the usual print.
constexpr double printed_relief = 0.053;
/// The least relief of flat land, as a share of its longer side: 3 mm in the usual print.
constexpr double least_flat_relief = 0.02;

} // namespace

double print_exaggeration(Range heights, const Grid& grid) {
    if (heights.span() <= 0) return 1;
    if (!grid.is_planet()) {
        const double longer = std::max(grid.length_x(), grid.length_y());
        return std::max(1.0, rounded(least_flat_relief * longer / heights.span(), 2));
    }
    // A globe whose heights lie far from 0 must not be turned inside out.
    const double reach = std::max({heights.span(), -heights.low, heights.high});
    return std::max(1.0, rounded(printed_relief * grid.radius / reach, 2));
}

double fitting_print_size(const Content& content) {
    const PrintFrame frame = print_frame(content);
    return usual_print_size * std::min(1.0, frame.longest_side / frame.height);
}

std::string print_report(const std::filesystem::path& file, const Content& content) {
    const PrintFrame frame = print_frame(content);
    const auto box = content.mesh->bounds();
    const double scale = content.print_size / frame.longest_side;
    const auto millimetres = [&](double metres) { return rounded(metres * scale, 4); };
    return say("{} prints {} x {} x {} mm, with heights times {}.\n", file.filename().string(),
               millimetres(box[1][0] - box[0][0]), millimetres(box[1][2] - box[0][2]),
               millimetres(box[1][1] - frame.floor), content.exaggeration);
}

} // namespace cratona
