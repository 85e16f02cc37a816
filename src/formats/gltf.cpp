// Binary glTF 2.0: a JSON chunk, then one buffer with the vertices, the triangles and the texture.
#include "formats/bytes.hpp"
#include "formats/format.hpp"
#include "formats/stb.hpp"

#include <nlohmann/json.hpp>

namespace cratona {
namespace {

using Json = nlohmann::ordered_json;

constexpr int gl_float = 5126;
constexpr int gl_unsigned_int = 5125;
constexpr int gl_array_buffer = 34962;
constexpr int gl_element_array_buffer = 34963;
constexpr int gl_linear = 9729;
constexpr int gl_linear_mipmap_linear = 9987;
constexpr int gl_clamp_to_edge = 33071;

struct GltfVertex {
    Mesh::Vector position;
    Mesh::Vector normal;
    std::array<float, 2> texel;
};

Json scene_of(const Mesh& mesh, const std::array<std::string_view, 3>& parts) {
    const auto view = [&](std::size_t part) {
        const std::size_t offset =
            (part > 0 ? parts[0].size() : 0) + (part > 1 ? parts[1].size() : 0);
        return Json{{"buffer", 0}, {"byteOffset", offset}, {"byteLength", parts[part].size()}};
    };
    const auto attribute = [&](std::size_t offset, const char* type) {
        return Json{{"bufferView", 0},
                    {"byteOffset", offset},
                    {"componentType", gl_float},
                    {"count", mesh.vertices.size()},
                    {"type", type}};
    };

    Json gltf;
    gltf["asset"] = {{"version", "2.0"}, {"generator", "Cratona"}};
    gltf["scene"] = 0;
    gltf["scenes"][0]["nodes"][0] = 0;
    gltf["nodes"][0] = {{"name", "Terrain"}, {"mesh", 0}};
    gltf["meshes"][0]["primitives"][0] = {
        {"attributes", {{"POSITION", 0}, {"NORMAL", 1}, {"TEXCOORD_0", 2}}},
        {"indices", 3},
        {"material", 0}};
    gltf["materials"][0]["pbrMetallicRoughness"] = {
        {"baseColorTexture", {{"index", 0}}}, {"metallicFactor", 0}, {"roughnessFactor", 0.9}};
    gltf["textures"][0] = {{"sampler", 0}, {"source", 0}};
    gltf["samplers"][0] = {{"magFilter", gl_linear},
                           {"minFilter", gl_linear_mipmap_linear},
                           {"wrapS", gl_clamp_to_edge},
                           {"wrapT", gl_clamp_to_edge}};
    gltf["images"][0] = {{"bufferView", 2}, {"mimeType", "image/png"}};
    gltf["accessors"] = {attribute(offsetof(GltfVertex, position), "VEC3"),
                         attribute(offsetof(GltfVertex, normal), "VEC3"),
                         attribute(offsetof(GltfVertex, texel), "VEC2"),
                         {{"bufferView", 1},
                          {"componentType", gl_unsigned_int},
                          {"count", 3 * mesh.triangles.size()},
                          {"type", "SCALAR"}}};
    const auto bounds = mesh.bounds();
    gltf["accessors"][0].update({{"min", bounds[0]}, {"max", bounds[1]}});
    gltf["bufferViews"] = {view(0), view(1), view(2)};
    gltf["bufferViews"][0].update(
        {{"byteStride", sizeof(GltfVertex)}, {"target", gl_array_buffer}});
    gltf["bufferViews"][1]["target"] = gl_element_array_buffer;
    gltf["buffers"][0]["byteLength"] = parts[0].size() + parts[1].size() + parts[2].size();
    return gltf;
}

void write_glb(const Job& job, const Content& content, StagedFile& file) {
    const Mesh& mesh = *content.mesh;
    std::vector<GltfVertex> vertices;
    vertices.reserve(mesh.vertices.size());
    for (const Mesh::Vertex& vertex : mesh.vertices) {
        vertices.push_back(
            {mesh.positions[vertex.position], mesh.normals[vertex.position], vertex.texel});
    }
    const std::string png = encode_png_with_stb(job, *content.colours);
    const std::array<std::string_view, 3> parts{little_endian(vertices),
                                                little_endian(mesh.triangles), png};

    std::string json = scene_of(mesh, parts).dump();
    json.append(-json.size() % 4, ' ');
    const std::string padding(-png.size() % 4, '\0');
    const std::size_t buffer = parts[0].size() + parts[1].size() + png.size() + padding.size();
    const std::size_t total = 28 + json.size() + buffer;
    if (total > std::numeric_limits<std::uint32_t>::max()) {
        file.fail_because("a .glb holds at most 4 GB; simplify it, or cut it into tiles");
    }
    const auto word = [](std::size_t number) {
        return std::string(little_endian(std::array{static_cast<std::uint32_t>(number)}));
    };
    file.write("glTF" + word(2) + word(total) + word(json.size()) + "JSON" + json + word(buffer) +
               "BIN" + '\0');
    for (const std::string_view part : parts) file.write(part);
    file.write(padding);
}

} // namespace

Format glb_format() {
    return {.name = "glb",
            .label = "glTF with its texture",
            .extensions = {".glb"},
            .kind = FormatKind::mesh,
            .write = write_glb,
            .marks = {R"("generator":"Cratona")"},
            .whole_raster_limit = std::numeric_limits<int>::max(),
            .holds_its_texture = true,
            // At 56 bytes a sample, more would pass the format's 4 GB.
            .most_unsimplified_samples = 76e6};
}

} // namespace cratona
