#include "export/meshing.hpp"

#include "base/error.hpp"
#include "export/map_raster.hpp"
#include "mesh/simplify.hpp"

#include <map>

namespace cratona {
namespace {

constexpr std::uint32_t unused_sample = std::numeric_limits<std::uint32_t>::max();
/// Leaves room for the rounding of a file's numbers.
constexpr double error_margin = 0.98;

std::vector<double> heights_in(const Job& job, const Raster& raster) {
    std::vector<double> heights(raster.size.area());
    for_each_band(job, Bands::of(raster.size.height, raster.size.width), [&](Band band) {
        std::vector<float> row(raster.size.width);
        for (int y = band.begin; y < band.end; ++y) {
            raster.read_row(y, row.data());
            std::ranges::copy(row, &heights[row.size() * y]);
        }
    });
    return heights;
}

/// Adds the triangles, and a vertex for each sample that they use. Returns each sample's vertex.
std::vector<std::uint32_t> add_patch(const Job& job, Mesh& mesh, Size size,
                                     std::vector<SampleTriangle> triangles,
                                     const std::function<Mesh::Vertex(int x, int y)>& vertex_at) {
    std::vector<std::uint32_t> vertex_of(size.area(), unused_sample);
    for (const SampleTriangle& triangle : triangles) {
        for (const std::uint32_t sample : triangle) vertex_of[sample] = 0;
    }
    for (int sample = 0; sample < std::ssize(vertex_of); ++sample) {
        if (vertex_of[sample] == unused_sample) continue;
        job.throw_if_cancelled();
        vertex_of[sample] = static_cast<std::uint32_t>(mesh.vertices.size());
        mesh.vertices.push_back(vertex_at(sample % size.width, sample / size.width));
    }
    for (SampleTriangle& triangle : triangles) {
        for (std::uint32_t& corner : triangle) corner = vertex_of[corner];
    }
    if (mesh.triangles.empty()) {
        mesh.triangles = std::move(triangles);
    } else {
        mesh.triangles.insert(mesh.triangles.end(), triangles.begin(), triangles.end());
    }
    return vertex_of;
}

std::array<float, 2> texel_at(int x, int y, Size texture) {
    return {static_cast<float>((x + 0.5) / texture.width),
            static_cast<float>((y + 0.5) / texture.height)};
}

void add_normals(const Job& job, Mesh& mesh) {
    std::vector<Direction> sums(mesh.positions.size());
    const auto at = [&](std::uint32_t i) {
        return Direction{mesh.positions[i][0], mesh.positions[i][1], mesh.positions[i][2]};
    };
    for (const Mesh::Triangle& triangle : mesh.triangles) {
        const Mesh::Triangle corners = mesh.positions_of(triangle);
        job.throw_if_cancelled();
        const Direction normal =
            cross(at(corners[1]) - at(corners[0]), at(corners[2]) - at(corners[0]));
        for (const std::uint32_t corner : corners) sums[corner] = sums[corner] + normal;
    }
    mesh.normals.reserve(sums.size());
    for (const Direction& sum : sums) mesh.normals.push_back(to_floats(normalised(sum)));
}

class GlobeBuilder {
public:
    GlobeBuilder(const Job& job, const Map& heights, int side, const MeshOptions& options)
        : heights_(heights), side_(side), options_(options) {
        for (int face = 0; face < 6; ++face) add_face(job.part(face / 6.0, (face + 1) / 6.0), face);
        add_normals(job, mesh_);
    }

    Mesh take() { return std::move(mesh_); }

private:
    /// On a cube whose corners are whole numbers, so that faces agree on their edges to the bit.
    [[nodiscard]] Direction point_at(int face, int x, int y) const {
        const CubeFace& axes = cube_faces[face];
        const int cells = side_ - 1;
        return axes.normal * cells + axes.right * (2 * x - cells) + axes.down * (2 * y - cells) +
               Direction{};
    }

    [[nodiscard]] std::vector<double> radii_of(const Job& job, int face) const {
        const Layout layout{{side_, side_}, [&](int row, int column, Points& directions) {
                                for (int i = 0; i < directions.count; ++i)
                                    directions.put(i, point_at(face, column + i, row));
                            }};
        std::vector<double> radii = heights_in(job, float_raster(heights_, layout, false));
        for (double& radius : radii) radius = heights_.grid.radius + radius * options_.exaggeration;
        check_lowest_radius(std::ranges::min(radii));
        return radii;
    }

    /// Over a flat triangle, the inverse of the depth along the face's normal is linear.
    [[nodiscard]] HeightPatch patch_of(int face, const std::vector<double>& radii) const {
        const auto points_back = [](const Direction& axis) { return dot(axis, {1, 1, 1}) < 0; };
        HeightPatch patch{.size = {side_, side_},
                          .columns_run_backwards = points_back(cube_faces[face].right),
                          .rows_run_backwards = points_back(cube_faces[face].down)};
        const double error = error_margin * *options_.largest_error * options_.exaggeration;
        for (int sample = 0; sample < side_ * side_; ++sample) {
            const double length = length_of(point_at(face, sample % side_, sample / side_));
            patch.values.push_back(length / radii[sample]);
            patch.tolerances.push_back(length * error / (radii[sample] * (radii[sample] + error)));
        }
        return patch;
    }

    void add_face(const Job& job, int face) {
        const std::vector<double> radii = radii_of(job.silent(), face);
        const auto vertex_at = [&](int x, int y) {
            const Direction point = point_at(face, x, y);
            auto position = static_cast<std::uint32_t>(mesh_.positions.size());
            if (x == 0 || y == 0 || x == side_ - 1 || y == side_ - 1)
                position = on_edges_.emplace(point, position).first->second;
            if (position == mesh_.positions.size())
                mesh_.positions.push_back(to_floats(normalised(point) * radii[y * side_ + x]));
            return Mesh::Vertex{position, texel_at(face % 3 * side_ + x, face / 3 * side_ + y,
                                                   {3 * side_, 2 * side_})};
        };
        const Size size{side_, side_};
        add_patch(job, mesh_, size,
                  options_.largest_error ? few_triangles(job, patch_of(face, radii))
                                         : all_triangles(size),
                  vertex_at);
        job.report(1);
    }

    const Map& heights_;
    int side_;
    MeshOptions options_;
    Mesh mesh_;
    std::map<Direction, std::uint32_t> on_edges_;
};

} // namespace

void check_lowest_radius(double metres) {
    if (metres <= 0) {
        fail_usage(
            "The lowest ground would lie past the planet's centre. Exaggerate less, or give it a "
            "larger radius.");
    }
}

Mesh flat_mesh(const Job& job, const Raster& heights, const MeshOptions& options) {
    const Size size = heights.size;
    const HeightPatch patch{size,
                            heights_in(job.part(0, 0.1), heights),
                            {error_margin * options.largest_error.value_or(0)}};
    const RasterScale& scale = heights.scale;
    Mesh mesh;
    if (!options.largest_error) {
        mesh.positions.reserve(size.area());
        mesh.vertices.reserve(size.area());
    }
    const auto vertex_at = [&](int x, int y) {
        mesh.positions.push_back(to_floats({(scale.first_column + x) * scale.cell_x,
                                            patch.values[y * size.width + x] * options.exaggeration,
                                            (scale.first_row + y) * scale.cell_y}));
        return Mesh::Vertex{static_cast<std::uint32_t>(mesh.positions.size() - 1),
                            texel_at(x, y, size)};
    };
    const auto vertex_of = add_patch(
        job, mesh, size, options.largest_error ? few_triangles(job, patch) : all_triangles(size),
        vertex_at);

    int sample = 0;
    for (const int step : {size.width, 1, -size.width, -1}) {
        for (int left = (std::abs(step) == 1 ? size.width : size.height) - 1; left > 0;
             --left, sample += step) {
            if (vertex_of[sample] != unused_sample) mesh.rim.push_back(vertex_of[sample]);
        }
    }
    add_normals(job, mesh);
    return mesh;
}

Mesh globe_mesh(const Job& job, const Map& heights, int side, const MeshOptions& options) {
    return GlobeBuilder(job, heights, side, options).take();
}

} // namespace cratona
