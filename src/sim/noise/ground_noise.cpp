// Fractal OpenSimplex2 noise, with the period and the finest octave that the grid asks for.
#include "sim/noise/ground_noise.hpp"

namespace cratona {

Noise ground_noise(const Grid& grid, std::uint64_t seed, const Octaves& octaves,
                   const Direction& origin) {
    NoiseRecipe recipe{.seed = seed,
                       .feature_size = octaves.wavelength_m,
                       .octaves = octaves.count,
                       .gain = octaves.gain,
                       .origin = origin};
    if (grid.wrap)
        recipe.period = {static_cast<float>(grid.length_x()), static_cast<float>(grid.length_y())};
    return {recipe, grid.coarsest_cell()};
}

Field noise_field(const Job& job, const Grid& grid, std::uint64_t seed, const Octaves& octaves) {
    const Noise noise = ground_noise(grid, seed, octaves);
    Field field(grid);
    for_each_point(job.silent(), field, [&](const Points& points, std::span<float> values) {
        Batch batch;
        noise.evaluate(points, batch);
        std::copy_n(batch.begin(), values.size(), values.begin());
    });
    field.fill_ghosts();
    return field;
}

} // namespace cratona
