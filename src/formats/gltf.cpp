// Binary glTF 2.0: the ground with its textures, and any scenery as nodes that share their meshes.
#include "base/portable_math.hpp"
#include "formats/bytes.hpp"
#include "formats/format.hpp"
#include "formats/png.hpp"
#include "grid/cube.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace cratona {
namespace {

/// It keeps the order of its keys, so the generator's name stands at the start of the file.
using GltfJson = nlohmann::ordered_json;

/// The numbers that glTF takes over from OpenGL.
namespace gl {
constexpr int unsigned_int = 5125;
constexpr int float32 = 5126;
constexpr int linear = 9729;
constexpr int linear_mipmap_linear = 9987;
constexpr int clamp_to_edge = 33071;
constexpr int array_buffer = 34962;
constexpr int element_array_buffer = 34963;
} // namespace gl

/// In glTF's metres. It is just too large to hide in the cube that Blender starts with.
constexpr double globe_radius_in_view = 2;

struct GltfVertex {
    Mesh::Vector position;
    Mesh::Vector normal;
    std::array<float, 2> texel;
};

GltfJson matte_material(const std::string& name, double roughness) {
    return {{"name", name},
            {"pbrMetallicRoughness", {{"metallicFactor", 0}, {"roughnessFactor", roughness}}}};
}

class GltfBuilder {
public:
    void add_ground(const Job& job, const Content& content) {
        constexpr double ground_roughness = 0.9;
        const Mesh& mesh = content.mesh.value();
        GltfJson primitive = add_textured(mesh);

        GltfJson material = matte_material("Terrain", content.roughness ? 1 : ground_roughness);
        material["pbrMetallicRoughness"]["baseColorTexture"] =
            add_texture(job, "albedo", content.colours.value());
        if (content.roughness) {
            material["pbrMetallicRoughness"]["metallicRoughnessTexture"] =
                add_texture(job, "roughness", *content.roughness);
        }
        if (content.normals) {
            material["normalTexture"] = add_texture(job, "normal", *content.normals);
            primitive["attributes"]["TANGENT"] = add_tangents(mesh);
        }
        // A globe of its true size would lie far beyond what a viewer shows.
        const std::optional<double> radius =
            mesh.rim.empty() ? content.raster.scale.planet_radius : std::nullopt;
        const double scale = radius ? globe_radius_in_view / *radius : 1;
        add_node(add_mesh(std::move(primitive), std::move(material)), scale);
        if (!content.clouds) return;

        GltfJson veil = matte_material("Clouds", 1);
        veil["pbrMetallicRoughness"]["baseColorTexture"] =
            add_texture(job, "clouds", content.clouds->second);
        veil["alphaMode"] = "BLEND";
        add_node(add_mesh(add_textured(content.clouds->first), std::move(veil)), scale);
    }

    void add_scenery(const Job& job, const Scenery& scenery) {
        const std::size_t first_mesh = model_["meshes"].size();
        for (const PaintedMesh& mesh : scenery.meshes) add_painted(mesh);
        for (const InstanceGroup& group : scenery.groups) {
            GltfJson parent{{"name", group.name}};
            for (const Instance& instance : group.instances) {
                job.throw_if_cancelled();
                GltfJson& children = parent["children"];
                children.push_back(append(
                    "nodes", {{"name", fmt::format("{} {}", group.name, children.size() + 1)},
                              {"mesh", first_mesh + instance.mesh},
                              {"translation", instance.place},
                              {"rotation", instance.turn},
                              {"scale", {instance.scale, instance.scale, instance.scale}}}));
            }
            roots_.push_back(append("nodes", std::move(parent)));
        }
    }

    void write(StagedFile& file) {
        constexpr std::uint32_t version = 2;
        constexpr std::size_t header_bytes = 12;
        constexpr std::size_t chunk_header_bytes = 8;
        append("samplers", {{"magFilter", gl::linear},
                            {"minFilter", gl::linear_mipmap_linear},
                            {"wrapS", gl::clamp_to_edge},
                            {"wrapT", gl::clamp_to_edge}});
        append("buffers", {{"byteLength", buffer_bytes_}});
        model_["scene"] = append("scenes", {{"nodes", roots_}});
        std::string text = model_.dump(-1, ' ', false, GltfJson::error_handler_t::replace);
        text.resize(text.size() + -text.size() % 4, ' ');

        const std::size_t length =
            header_bytes + 2 * chunk_header_bytes + text.size() + buffer_bytes_;
        if (length > std::numeric_limits<std::uint32_t>::max())
            file.fail_because("a .glb holds at most 4 GB; simplify it, or cut it into tiles");
        const auto word = [](std::size_t number) {
            return std::string(little_endian(std::array{static_cast<std::uint32_t>(number)}));
        };
        file.write("glTF" + word(version) + word(length) + word(text.size()) + "JSON");
        file.write(text);
        file.write(word(buffer_bytes_) + "BIN" + '\0');
        for (const std::string_view bytes : views_) {
            file.write(bytes);
            file.write(std::string(-bytes.size() % 4, '\0'));
        }
    }

private:
    /// Returns its index in that list, by which others refer to it.
    std::size_t append(const char* list, GltfJson item) {
        GltfJson& items = model_[list];
        items.push_back(std::move(item));
        return items.size() - 1;
    }

    /// Holds a list until the file is written, and returns its bytes.
    template <class List>
    std::string_view kept(List list) {
        const auto own = std::make_shared<const List>(std::move(list));
        lists_.push_back(own);
        return little_endian(*own);
    }

    /// The bytes are not copied, so they must be the content's or be `kept`.
    std::size_t add_view(std::string_view bytes, GltfJson view = {}) {
        view["buffer"] = 0;
        view["byteOffset"] = buffer_bytes_;
        view["byteLength"] = bytes.size();
        views_.push_back(bytes);
        buffer_bytes_ += bytes.size() + -bytes.size() % 4;
        return append("bufferViews", std::move(view));
    }

    std::size_t add_accessor(std::size_t view, std::size_t offset, std::size_t count,
                             std::string_view type) {
        return append("accessors",
                      {{"bufferView", view},
                       {"byteOffset", offset},
                       {"count", count},
                       {"type", type},
                       {"componentType", type == "SCALAR" ? gl::unsigned_int : gl::float32}});
    }

    /// Each vertex has a position, a normal, and one more attribute at the `offset`.
    template <class Vertex>
    GltfJson add_triangles(std::vector<Vertex> vertices, std::string_view indices,
                           const char* attribute, std::size_t offset, std::string_view type) {
        const std::size_t count = vertices.size();
        const std::span all(vertices);
        const std::size_t view =
            add_view(kept(std::move(vertices)),
                     {{"target", gl::array_buffer}, {"byteStride", sizeof(Vertex)}});
        GltfJson attributes;
        attributes["POSITION"] = add_accessor(view, offsetof(Vertex, position), count, "VEC3");
        for (std::size_t axis = 0; axis < 3; ++axis) {
            const auto [least, most] = std::ranges::minmax(
                all, {}, [=](const Vertex& vertex) { return vertex.position[axis]; });
            model_["accessors"].back()["min"].push_back(least.position[axis]);
            model_["accessors"].back()["max"].push_back(most.position[axis]);
        }
        attributes["NORMAL"] = add_accessor(view, offsetof(Vertex, normal), count, "VEC3");
        attributes[attribute] = add_accessor(view, offset, count, type);
        return {{"attributes", std::move(attributes)},
                {"indices", add_accessor(add_view(indices, {{"target", gl::element_array_buffer}}),
                                         0, indices.size() / sizeof(std::uint32_t), "SCALAR")}};
    }

    GltfJson add_textured(const Mesh& mesh) {
        std::vector<GltfVertex> vertices;
        vertices.reserve(mesh.vertices.size());
        for (const Mesh::Vertex& vertex : mesh.vertices)
            vertices.push_back(
                {mesh.positions[vertex.position], mesh.normals[vertex.position], vertex.texel});
        return add_triangles(std::move(vertices), little_endian(mesh.triangles), "TEXCOORD_0",
                             offsetof(GltfVertex, texel), "VEC2");
    }

    void add_node(std::size_t mesh, double scale) {
        GltfJson node{{"name", model_["meshes"][mesh]["name"]}, {"mesh", mesh}};
        if (scale != 1) node["scale"] = {scale, scale, scale};
        roots_.push_back(append("nodes", std::move(node)));
    }

    /// A globe's texture is equirectangular.
    std::size_t add_tangents(const Mesh& mesh) {
        std::vector<std::array<float, 4>> tangents;
        tangents.reserve(mesh.vertices.size());
        for (const Mesh::Vertex& vertex : mesh.vertices) {
            const Mesh::Vector east =
                mesh.rim.empty()
                    ? to_floats(direction_of(LatLon{0, 2 * pi * (vertex.texel[0] - 0.25)}))
                    : eastward_tangent(mesh.normals[vertex.position]);
            tangents.push_back({east[0], east[1], east[2], 1});
        }
        return add_accessor(add_view(kept(std::move(tangents)), {{"target", gl::array_buffer}}), 0,
                            mesh.vertices.size(), "VEC4");
    }

    /// Returns a material's reference to it.
    GltfJson add_texture(const Job& job, const char* name, const Raster& raster) {
        const std::size_t view = add_view(kept(encode_png(job, raster)));
        const std::size_t image =
            append("images", {{"name", name}, {"mimeType", "image/png"}, {"bufferView", view}});
        return {{"index", append("textures", {{"sampler", 0}, {"source", image}})}};
    }

    std::size_t add_mesh(GltfJson primitive, GltfJson material) {
        GltfJson mesh{{"name", material["name"]}};
        primitive["material"] = append("materials", std::move(material));
        mesh["primitives"].push_back(std::move(primitive));
        return append("meshes", std::move(mesh));
    }

    void add_painted(const PaintedMesh& mesh) {
        GltfJson material = matte_material(mesh.name, mesh.roughness);
        material["doubleSided"] = true;
        if (mesh.opacity < 1) {
            material["pbrMetallicRoughness"]["baseColorFactor"] = {1, 1, 1, mesh.opacity};
            material["alphaMode"] = "BLEND";
        }
        add_mesh(add_triangles(mesh.vertices, little_endian(mesh.indices), "COLOR_0",
                               offsetof(PaintedMesh::Vertex, colour), "VEC3"),
                 std::move(material));
    }

    GltfJson model_{{"asset", {{"generator", "Cratona"}, {"version", "2.0"}}}};
    std::vector<std::size_t> roots_;
    std::vector<std::shared_ptr<const void>> lists_;
    std::vector<std::string_view> views_; ///< Of the binary chunk, each padded to four bytes.
    std::size_t buffer_bytes_ = 0;
};

void write_glb(const Job& job, const Content& content, StagedFile& file) {
    GltfBuilder builder;
    builder.add_ground(job, content);
    builder.add_scenery(job, content.scenery);
    builder.write(file);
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
            .most_unsimplified_samples = 74e6};
}

} // namespace cratona
