#include "export/planet_scene.hpp"

#include "base/portable_math.hpp"
#include "export/map_raster.hpp"
#include "export/meshing.hpp"
#include "shading/map_catalogue.hpp"

namespace cratona {
namespace {

/// True relief does not show on a planet's outline, and its normal map has the rest.
constexpr int usual_meridians = 256;
constexpr int most_exaggerated_meridians = 1024;
/// Over the highest ground, as a share of the radius.
constexpr double cloud_clearance = 0.0015;

/// Gives the radii at a batch of unit directions.
using Radii = std::function<Batch(const Points&)>;

/// Every normal points straight up, since the normal map has all of the slopes.
void add_parallel(double latitude, int count, const Radii& lift, Mesh& mesh) {
    for (int first = 0; first < count; first += batch_size) {
        Points ups{.count = std::min(batch_size, count - first)};
        for (int i = 0; i < ups.count; ++i)
            ups.put(i, direction_of(LatLon{latitude, 2 * pi * (first + i) / count - pi}));
        const Batch radii = lift(ups);
        for (int i = 0; i < ups.count; ++i) {
            mesh.normals.push_back(to_floats(ups.at(i)));
            mesh.positions.push_back(to_floats(ups.at(i) * radii[i]));
        }
    }
}

Mesh sphere_mesh(const Job& job, int meridians, const Radii& lift) {
    const int rings = meridians / 2;
    Mesh mesh;
    const auto position_at = [&](int x, int y) {
        return static_cast<std::uint32_t>(
            y == 0 ? 0 : 1 + (y - 1) * meridians + (y == rings ? 0 : x % meridians));
    };
    for (int y = 0; y <= rings; ++y) {
        job.throw_if_cancelled();
        add_parallel(pi / 2 - pi * y / rings, y == 0 || y == rings ? 1 : meridians, lift, mesh);
        for (int x = 0; x <= meridians; ++x) {
            mesh.vertices.push_back(
                {position_at(x, y),
                 {static_cast<float>(1.0 * x / meridians), static_cast<float>(1.0 * y / rings)}});
            if (x == 0 || y == 0) continue;
            const auto here = static_cast<std::uint32_t>(mesh.vertices.size() - 1);
            const std::uint32_t above = here - meridians - 1;
            if (y > 1) mesh.triangles.push_back({above - 1, here - 1, above});
            if (y < rings) mesh.triangles.push_back({above, here - 1, here});
        }
    }
    return mesh;
}

/// White, with the clouds as its alpha.
Raster cloud_texture(const Map& clouds, const Layout& map) {
    Raster texture = grey_raster(clouds, map, SampleType::uint8);
    texture.channels = 2;
    texture.read_run = [grey = texture.read_run](int row, int column, int count, void* samples) {
        auto* const levels = static_cast<std::uint8_t*>(samples);
        grey(row, column, count, levels);
        for (std::ptrdiff_t i = count - 1; i >= 0; --i) {
            levels[2 * i + 1] = levels[i];
            levels[2 * i] = 255;
        }
    };
    return texture;
}

} // namespace

void build_planet(const Job& job, const Surface& surface, const Map& albedo, const Layout& map,
                  const MapOptions& options, Content& content) {
    const Job quiet = job.silent();
    const auto derived = [&](const char* name) {
        return map_named(name).derive(quiet, surface, options);
    };
    const Map top = derived("surface");
    const double radius = surface.grid().radius;
    const double exaggeration = options.exaggeration.value_or(1);
    check_lowest_radius(radius + top.scale.low * exaggeration);

    const bool shows_relief = top.scale.span() * exaggeration > 2 * cloud_clearance * radius;
    const int meridians = std::clamp(map.size.width / 2 * 2, usual_meridians,
                                     shows_relief ? most_exaggerated_meridians : usual_meridians);
    content.mesh = sphere_mesh(quiet, meridians, [&](const Points& ups) {
        Batch radii;
        top.read_values(Probe(surface.grid(), ups), radii);
        for (float& height : radii) height = static_cast<float>(radius + height * exaggeration);
        return radii;
    });
    content.colours = colour_raster(albedo, map, 3);
    content.normals = colour_raster(derived("normal"), map, 3);
    content.roughness = grey_raster(derived("roughness"), map, SampleType::uint8);
    const double ceiling = radius * (1 + cloud_clearance) + top.scale.high * exaggeration;
    content.clouds = {sphere_mesh(quiet, usual_meridians,
                                  [&](const Points&) {
                                      Batch radii;
                                      radii.fill(static_cast<float>(ceiling));
                                      return radii;
                                  }),
                      cloud_texture(derived("clouds"), map)};
}

} // namespace cratona
