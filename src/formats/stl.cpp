// Binary STL, with Z up and Y north, standing on Z = 0 as slicers expect.
#include "formats/stl.hpp"

#include "base/parallel.hpp"
#include "formats/bytes.hpp"
#include "grid/direction.hpp"

namespace cratona {
namespace {

/// Under the lowest ground, as a share of the longer side.
constexpr double base_share = 0.02;
constexpr int facets_per_band = 1 << 15;

/// Walls from the rim down, and a fan of triangles to close the bottom.
std::vector<std::array<Mesh::Vector, 3>> base_of(const Mesh& mesh, const Mesh::Vector& centre) {
    std::vector<std::array<Mesh::Vector, 3>> facets;
    for (std::size_t i = 0; i < mesh.rim.size(); ++i) {
        const Mesh::Vector from = mesh.positions[mesh.rim[i]];
        const Mesh::Vector to = mesh.positions[mesh.rim[(i + 1) % mesh.rim.size()]];
        const Mesh::Vector under_from{from[0], centre[1], from[2]};
        const Mesh::Vector under_to{to[0], centre[1], to[2]};
        facets.push_back({to, from, under_from});
        facets.push_back({to, under_from, under_to});
        facets.push_back({under_to, under_from, centre});
    }
    return facets;
}

void append_facet(std::string& bytes, const std::array<Direction, 3>& corners) {
    const Direction normal = normalised(cross(corners[1] - corners[0], corners[2] - corners[0]));
    for (const Direction& vector : {normal, corners[0], corners[1], corners[2]})
        bytes += little_endian(to_floats(vector));
    bytes.append(2, '\0');
}

void write_stl(const Job& job, const Content& content, StagedFile& file) {
    const Mesh& mesh = *content.mesh;
    const auto box = mesh.bounds();
    const PrintFrame frame = print_frame(content);
    const float floor = frame.floor;
    const double scale = content.print_size / frame.longest_side;
    const auto base =
        base_of(mesh, {(box[0][0] + box[1][0]) / 2, floor, (box[0][2] + box[1][2]) / 2});

    const auto count = static_cast<std::uint32_t>(mesh.triangles.size() + base.size());
    std::string header = "Cratona terrain";
    header.resize(80, '\0');
    file.write(header.append(little_endian(std::array{count})));
    stream_bands(job, {static_cast<int>(count), facets_per_band}, [&](Band band) {
        std::string bytes;
        for (auto facet = static_cast<std::size_t>(band.begin);
             facet < static_cast<std::size_t>(band.end); ++facet) {
            std::array<Direction, 3> corners{};
            for (int i = 0; i < 3; ++i) {
                const Mesh::Vector& at =
                    facet < mesh.triangles.size()
                        ? mesh.positions[mesh.positions_of(mesh.triangles[facet])[i]]
                        : base[facet - mesh.triangles.size()][i];
                corners[i] = Direction{at[0] - box[0][0], box[1][2] - at[2], at[1] - floor} * scale;
            }
            append_facet(bytes, corners);
        }
        return [&file, all = std::move(bytes)] { file.write(all); };
    });
}

} // namespace

PrintFrame print_frame(const Content& content) {
    if (content.mesh->rim.empty()) {
        const auto box = content.mesh->bounds();
        return {std::max(box[1][0] - box[0][0], box[1][2] - box[0][2]), box[0][1],
                box[1][1] - box[0][1]};
    }
    const RasterScale& whole = content.raster.scale;
    const double floor =
        whole.heights->low * content.exaggeration - base_share * whole.longest_side;
    return {whole.longest_side, static_cast<float>(floor),
            whole.heights->high * content.exaggeration - floor};
}

Format stl_format() {
    return {.name = "stl",
            .label = "STL for printing",
            .extensions = {".stl"},
            .kind = FormatKind::mesh,
            .write = write_stl,
            .marks = {"Cratona terrain"},
            .is_print = true};
}

} // namespace cratona
