#include "export/level_scene.hpp"

#include "base/text.hpp"
#include "base/translation.hpp"
#include "cover/decks.hpp"
#include "cover/object_models.hpp"
#include "cover/objects.hpp"
#include "export/map_raster.hpp"
#include "maps/water_depths.hpp"
#include "shading/map_catalogue.hpp"

#include <map>

namespace cratona {
namespace {

/// Unless it is told otherwise, the mesh misses the heights by at most this share of a cell.
constexpr double usual_error_cells = 1.0 / 40;
/// Blender makes an object of each instance, and takes minutes to import more.
constexpr std::size_t most_instances = 100'000;
constexpr std::uint32_t water_colour = 0x24566c;
constexpr std::uint32_t masonry_colour = 0xb4b0a6;

Mesh::Vector linear_light(std::uint32_t colour, float shade = 1) {
    const auto channel = [&](int shift) {
        return static_cast<float>(
            rounded(shade * std::pow(((colour >> shift) & 0xff) / 255.0, 2.2), 4));
    };
    return {channel(16), channel(8), channel(0)};
}

/// From the axes of `Points` to those of a mesh.
Mesh::Vector upright(const Direction& vector) {
    return to_floats({vector[0], vector[2], vector[1]});
}

/// A mesh of flat land as it lies over the samples.
struct Draped {
    Field heights;
    std::vector<Mesh::Vector> normals;

    Draped(const Job& job, const Mesh& mesh, const Grid& grid)
        : heights(grid), normals(grid.samples()) {
        for (const Mesh::Triangle& triangle : mesh.triangles) {
            job.throw_if_cancelled();
            add(mesh, mesh.positions_of(triangle));
        }
        heights.fill_ghosts();
    }

    void add(const Mesh& mesh, const Mesh::Triangle& corners) {
        const Grid& grid = heights.grid();
        std::array<std::int64_t, 3> xs{};
        std::array<std::int64_t, 3> ys{};
        for (std::size_t i = 0; i < 3; ++i) {
            xs[i] = std::lround(mesh.positions[corners[i]][0] / grid.cell_x);
            ys[i] = std::lround(mesh.positions[corners[i]][2] / grid.cell_y);
        }
        const auto area = static_cast<double>((xs[1] - xs[0]) * (ys[2] - ys[0]) -
                                              (xs[2] - xs[0]) * (ys[1] - ys[0]));
        for (auto y = std::ranges::min(ys); y <= std::ranges::max(ys) && area != 0; ++y) {
            for (auto x = std::ranges::min(xs); x <= std::ranges::max(xs); ++x) {
                const auto share = [&](std::size_t b, std::size_t c) {
                    return static_cast<double>((xs[b] - x) * (ys[c] - y) -
                                               (xs[c] - x) * (ys[b] - y)) /
                           area;
                };
                const Direction shares{share(1, 2), share(2, 0), share(0, 1)};
                if (std::ranges::min(shares) < 0) continue;
                const auto blend = [&](const std::vector<Mesh::Vector>& vectors, std::size_t axis) {
                    return dot(shares, {vectors[corners[0]][axis], vectors[corners[1]][axis],
                                        vectors[corners[2]][axis]});
                };
                heights.row(static_cast<int>(y))[x] = static_cast<float>(blend(mesh.positions, 1));
                normals[y * grid.width + x] = to_floats(normalised(
                    {blend(mesh.normals, 0), blend(mesh.normals, 1), blend(mesh.normals, 2)}));
            }
        }
    }
};

/// The ground's normals in the frame of the mesh's own. A plain normal map would tilt every slope
/// twice.
Raster residual_normals(const Surface& surface, const std::shared_ptr<const Draped>& draped,
                        double exaggeration) {
    const auto read = [=](const Probe& probe, Rgba* texels) {
        const Gradients gradients = surface.gradients_at(probe);
        const Mesh::Vector* own =
            &draped->normals[Size{surface.grid().width, probe.row()}.area() + probe.column()];
        for (int i = 0; i < probe.count(); ++i) {
            const Direction normal = normalised(
                {-gradients.east[i] * exaggeration, 1, gradients.north[i] * exaggeration});
            const Mesh::Vector tangent = eastward_tangent(own[i]);
            const Direction up{own[i][0], own[i][1], own[i][2]};
            const Direction east{tangent[0], tangent[1], tangent[2]};
            const auto along = [&](const Direction& axis) {
                return to_level(
                    std::clamp(static_cast<float>(0.5 + 0.5 * dot(normal, axis)), 0.0F, 1.0F));
            };
            texels[i] = {along(east), along(cross(up, east)), along(up), 255};
        }
    };
    return colour_raster({.read_colours = read, .grid = surface.grid()}, std::nullopt, 3);
}

PaintedMesh water_mesh(const char* name) {
    return {.name = name, .roughness = 0.05, .opacity = 0.82};
}

void add_level_quad(const Box& box, const std::array<double, 4>& heights, PaintedMesh& mesh) {
    static const Mesh::Vector colour = linear_light(water_colour);
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    for (std::size_t corner = 0; corner < 4; ++corner)
        mesh.vertices.push_back({upright({corner % 2 == 0 ? box.left : box.right,
                                          corner < 2 ? box.top : box.bottom, heights.at(corner)}),
                                 {0, 1, 0},
                                 colour});
    for (const std::uint32_t corner : {0, 2, 1, 1, 2, 3}) mesh.indices.push_back(first + corner);
}

/// A quad for each cell that has water at a corner, and one for each run of them that is level.
PaintedMesh inland_waters(const Job& job, const Surface& surface, double exaggeration) {
    constexpr double level_enough_m = 1e-3;
    PaintedMesh mesh = water_mesh("Lakes and rivers");
    const FieldPtr depths = water_depths_of(job, surface);
    const FieldPtr ground = surface.heights(job);
    const Grid& grid = surface.grid();
    for (int y = 0; depths && y + 1 < grid.height; ++y) {
        job.throw_if_cancelled();
        std::optional<double> run;
        for (int x = 0; x + 1 < grid.width; ++x) {
            std::array<double, 4> levels{};
            bool is_wet = false;
            for (int corner = 0; corner < 4; ++corner) {
                const float depth = depths->at(0, x + corner % 2, y + corner / 2);
                const float level = ground->at(0, x + corner % 2, y + corner / 2) + depth;
                levels.at(corner) = level * exaggeration;
                is_wet = is_wet || (depth > 0 && level > surface.sea_level());
            }
            const Box cell{x * grid.cell_x - grid.length_x() / 2,
                           y * grid.cell_y - grid.length_y() / 2,
                           (x + 1) * grid.cell_x - grid.length_x() / 2,
                           (y + 1) * grid.cell_y - grid.length_y() / 2};
            const auto lies_at = [&](double height) {
                return is_wet && std::ranges::max(levels) - height < level_enough_m &&
                       height - std::ranges::min(levels) < level_enough_m;
            };
            if (run && lies_at(*run)) {
                mesh.vertices.end()[-1].position[0] = mesh.vertices.end()[-3].position[0] =
                    static_cast<float>(cell.right);
                continue;
            }
            if (is_wet) add_level_quad(cell, levels, mesh);
            run = lies_at(levels[0]) ? std::optional(levels[0]) : std::nullopt;
        }
    }
    return mesh;
}

PaintedMesh sea_of(const Surface& surface, double exaggeration) {
    PaintedMesh mesh = water_mesh("Sea");
    const Grid& grid = surface.grid();
    const double level = surface.sea_level() * exaggeration;
    if (surface.range().low < surface.sea_level())
        add_level_quad(
            {-grid.length_x() / 2, -grid.length_y() / 2, grid.length_x() / 2, grid.length_y() / 2},
            {level, level, level, level}, mesh);
    return mesh;
}

PaintedMesh bridges_of(const Surface& surface, double exaggeration) {
    PaintedMesh mesh{.name = "Bridges"};
    const auto lifted = [=](const Direction& place, double height) {
        return Direction{place[0], place[1], height * exaggeration};
    };
    for (const DeckFace& face : deck_faces(surface, lifted)) {
        // Swapping two axes turns the triangles over, and this order turns them back.
        for (auto corner = face.corners.rbegin();
             corner != face.corners.rend() && length_of(face.normal) > 0; ++corner) {
            mesh.indices.push_back(static_cast<std::uint32_t>(mesh.vertices.size()));
            mesh.vertices.push_back(
                {upright(*corner), upright(face.normal),
                 linear_light(face.is_roadway ? looks[index_of(Look::road)].colour
                                              : masonry_colour)});
        }
    }
    return mesh;
}

/// It has its true size, so that an instance's scale is that of the tables.
PaintedMesh prototype_of(const ObjectKind& kind, ObjectShape shape) {
    const ObjectModel model = model_of(shape, ModelDetail::near);
    PaintedMesh mesh{.name = kind.name, .indices = model.indices};
    if (kind.shape == ObjectShape::tree)
        mesh.name += shape == ObjectShape::conifer ? " (conifer)" : " (broadleaf)";
    for (const ModelVertex& vertex : model.vertices) {
        // A renderer finds most of the shade itself.
        const float shade = 0.5F + 0.5F * vertex.shade;
        const std::uint32_t colour =
            vertex.own_colour > 0 ? kind.colour.value_or(usual_colour_of(shape)) : wood_colour;
        mesh.vertices.push_back(
            {to_floats(Direction{vertex.position[0], vertex.position[1], vertex.position[2]} *
                       kind.height),
             vertex.normal, linear_light(colour, shade)});
    }
    return mesh;
}

Instance instance_of(const Object& object, std::uint32_t mesh, double height) {
    const auto tidy = [](double number) { return std::round(number * 1000) / 1000; };
    const double half_yaw = -object.rotation * radians_per_degree / 2;
    const double half_pitch = -object.tilt * radians_per_degree / 2;
    const auto part = [](double yaw, double pitch) { return std::round(yaw * pitch * 1e7) / 1e7; };
    using portable::cos, portable::sin;
    return {mesh,
            {tidy(object.place[0]), tidy(height), tidy(object.place[1])},
            {part(cos(half_yaw), sin(half_pitch)), part(sin(half_yaw), cos(half_pitch)),
             part(-sin(half_yaw), sin(half_pitch)), part(cos(half_yaw), cos(half_pitch))},
            tidy(object.scale)};
}

/// Of too many, those of the lowest ranks, which are as evenly spread. Returns how many there are
/// in all.
std::size_t gather_objects(const Job& job, const Scatterer& scatterer, std::vector<Object>& kept) {
    const std::vector<Plot> plots = scatterer.plots_in(scatterer.bounds());
    std::size_t count = 0;
    const auto thin = [&] {
        std::ranges::stable_sort(kept, {}, &Object::rank);
        kept.resize(std::min(kept.size(), most_instances));
    };
    stream_bands(job, {static_cast<int>(plots.size()), 1}, [&](Band band) {
        return [&, objects = scatterer.objects_in(plots[band.index], 0, scatterer.kinds().size())] {
            count += objects.size();
            kept.insert(kept.end(), objects.begin(), objects.end());
            if (kept.size() > 4 * most_instances) thin();
        };
    });
    if (count > most_instances) thin();
    return count;
}

void add_objects(const Job& job, const Surface& surface, const Field& ground, Scenery& scenery,
                 std::vector<std::string>& warnings) {
    const Scatterer scatterer(job, surface);
    std::vector<Object> objects;
    if (const std::size_t count = gather_objects(job, scatterer, objects); count > objects.size()) {
        warnings.push_back(
            say("The glTF holds {} of the {} objects, evenly spread, since Blender is slow to "
                "import more. A .csv holds all.",
                objects.size(), count));
    }
    const std::size_t first_group = scenery.groups.size();
    for (const ObjectKind& kind : scatterer.kinds()) scenery.groups.push_back({kind.name});
    std::map<std::pair<std::uint32_t, ObjectShape>, std::uint32_t> meshes;
    for (const Object& object : objects) {
        const auto [mesh, is_new] =
            meshes.try_emplace({object.kind, object.shape}, scenery.meshes.size());
        if (is_new)
            scenery.meshes.push_back(prototype_of(scatterer.kinds()[object.kind], object.shape));
        scenery.groups[first_group + object.kind].instances.push_back(
            instance_of(object, mesh->second, value_at(ground, object.place)));
    }
}

} // namespace

void build_level(const Job& job, const Surface& surface, MeshOptions options, Content& content,
                 std::vector<std::string>& warnings) {
    const Grid& grid = surface.grid();
    options.largest_error =
        options.largest_error.value_or(usual_error_cells * grid.coarsest_cell());
    Mesh& mesh = content.mesh.emplace(flat_mesh(job, content.raster, options));
    const auto draped = std::make_shared<const Draped>(job, mesh, grid);
    for (Mesh::Vector& position : mesh.positions) {
        position[0] -= static_cast<float>(grid.length_x() / 2);
        position[2] -= static_cast<float>(grid.length_y() / 2);
    }
    content.normals = residual_normals(surface, draped, options.exaggeration);
    content.roughness = grey_raster(map_named("roughness").derive(job.silent(), surface),
                                    std::nullopt, SampleType::uint8);

    Scenery& scenery = content.scenery;
    for (const PaintedMesh& part : {sea_of(surface, options.exaggeration),
                                    inland_waters(job.silent(), surface, options.exaggeration),
                                    bridges_of(surface, options.exaggeration)}) {
        if (part.indices.empty()) continue;
        scenery.groups.push_back(
            {part.name, {{static_cast<std::uint32_t>(scenery.meshes.size())}}});
        scenery.meshes.push_back(part);
    }
    add_objects(job.silent(), surface, draped->heights, scenery, warnings);
}

} // namespace cratona
