#include "maps/map.hpp"
#include "sim/filter/blur.hpp"
#include "sim/relief/curvature.hpp"

namespace cratona {
namespace {

/// Curvature grows without bound as cells shrink, so it is averaged over this share of the world.
constexpr double curvature_baseline = 1.0 / 300;
/// Black and white lie at this many times the mean size of the curvature.
constexpr double sizes_to_white = 6;
constexpr double least_white = 1e-12; ///< In 1/m.

double mean_size(const Field& field) {
    double sum = 0;
    for (int row = 0; row < field.grid().rows(); ++row) {
        for (const float value : field.row(row)) sum += std::abs(value);
    }
    return sum / static_cast<double>(field.grid().samples());
}

Map make_curvature(const Job& job, const Surface& surface, const MapOptions& /*options*/) {
    const FieldPtr curvatures = share(blurred(job, curvature_of(job, *surface.heights(job)),
                                              curvature_baseline * surface.world().span()));
    const double white = std::max(sizes_to_white * mean_size(*curvatures), least_white);
    Map map = map_of_field(curvatures, {-white, white});
    map.datum = 0;
    return map;
}

} // namespace

MapType curvature_map() {
    return {.name = "curvature",
            .label = "Curvature",
            .help =
                "Mean curvature in 1/m, over 1/300 of the world: above 0 or light where the ground "
                "is convex.",
            .make = make_curvature,
            .unit = "1/m",
            .blurring = Blurring::land,
            .bytes_held = 18,
            .reaches_far = true};
}

} // namespace cratona
