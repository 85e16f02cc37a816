// Binary glTF 2.0, through tinygltf: the ground with its textures, and any scenery as nodes that
// share their meshes.
#include "base/portable_math.hpp"
#include "formats/bytes.hpp"
#include "formats/format.hpp"
#include "formats/png.hpp"
#include "grid/cube.hpp"

#include <fmt/core.h>
#include <tiny_gltf.h>

#include <fstream>

namespace cratona {
namespace {

/// The file's length is counted in 32 bits, and its JSON needs some of that.
constexpr double most_buffer_bytes = 4.2e9;

/// In glTF's metres. It is just too large to hide in the cube that Blender starts with.
constexpr double globe_radius_in_view = 2;

struct GltfVertex {
    Mesh::Vector position;
    Mesh::Vector normal;
    std::array<float, 2> texel;
};

template <class Item>
int append_item(std::vector<Item>& list, Item item) {
    list.push_back(std::move(item));
    return static_cast<int>(list.size()) - 1;
}

class GltfBuilder {
public:
    GltfBuilder() {
        model_.asset.generator = "Cratona";
        model_.buffers.emplace_back();
        model_.scenes.emplace_back();
        model_.defaultScene = 0;
        tinygltf::Sampler& sampler = model_.samplers.emplace_back();
        sampler.magFilter = TINYGLTF_TEXTURE_FILTER_LINEAR;
        sampler.minFilter = TINYGLTF_TEXTURE_FILTER_LINEAR_MIPMAP_LINEAR;
        sampler.wrapS = sampler.wrapT = TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE;
    }

    void add_ground(const Job& job, const Content& content) {
        const Mesh& mesh = content.mesh.value();
        tinygltf::Primitive primitive = add_textured(mesh);

        tinygltf::Material material = matte_material("Terrain");
        material.pbrMetallicRoughness.baseColorTexture.index =
            add_texture(job, "albedo", content.colours.value());
        if (content.roughness) {
            material.pbrMetallicRoughness.roughnessFactor = 1;
            material.pbrMetallicRoughness.metallicRoughnessTexture.index =
                add_texture(job, "roughness", *content.roughness);
        }
        if (content.normals) {
            material.normalTexture.index = add_texture(job, "normal", *content.normals);
            primitive.attributes["TANGENT"] = add_tangents(mesh);
        }
        // A globe of its true size would lie far beyond what a viewer shows.
        const std::optional<double> radius =
            mesh.rim.empty() ? content.raster.scale.planet_radius : std::nullopt;
        const double scale = radius ? globe_radius_in_view / *radius : 1;
        add_node(add_mesh(std::move(primitive), std::move(material)), scale);
        if (!content.clouds) return;

        tinygltf::Material veil = matte_material("Clouds");
        veil.pbrMetallicRoughness.roughnessFactor = 1;
        veil.pbrMetallicRoughness.baseColorTexture.index =
            add_texture(job, "clouds", content.clouds->second);
        veil.alphaMode = "BLEND";
        add_node(add_mesh(add_textured(content.clouds->first), std::move(veil)), scale);
    }

    void add_scenery(const Job& job, const Scenery& scenery) {
        const auto first_mesh = static_cast<int>(model_.meshes.size());
        for (const PaintedMesh& mesh : scenery.meshes) add_painted(mesh);
        for (const InstanceGroup& group : scenery.groups) {
            tinygltf::Node parent;
            parent.name = group.name;
            for (const Instance& instance : group.instances) {
                job.throw_if_cancelled();
                tinygltf::Node node;
                node.mesh = first_mesh + static_cast<int>(instance.mesh);
                node.name = fmt::format("{} {}", group.name, parent.children.size() + 1);
                node.translation.assign(instance.place.begin(), instance.place.end());
                node.rotation.assign(instance.turn.begin(), instance.turn.end());
                node.scale.assign(3, instance.scale);
                parent.children.push_back(append_item(model_.nodes, std::move(node)));
            }
            model_.scenes[0].nodes.push_back(append_item(model_.nodes, std::move(parent)));
        }
    }

    void write(StagedFile& file) {
        if (static_cast<double>(model_.buffers[0].data.size()) > most_buffer_bytes)
            file.fail_because("a .glb holds at most 4 GB; simplify it, or cut it into tiles");
        std::ofstream stream(file.staging_path(), std::ios::binary);
        try {
            tinygltf::TinyGLTF().WriteGltfSceneToStream(&model_, stream, false, true);
        } catch (const std::bad_alloc&) {
            throw;
        } catch (const std::exception& error) {
            file.fail_because(error.what());
        }
        stream.close();
        if (!stream) file.fail_because(std::generic_category().message(errno));
    }

private:
    static tinygltf::Material matte_material(const std::string& name) {
        tinygltf::Material material;
        material.name = name;
        material.pbrMetallicRoughness.metallicFactor = 0;
        material.pbrMetallicRoughness.roughnessFactor = 0.9;
        return material;
    }

    int add_view(std::string_view bytes, int target = 0, std::size_t stride = 0) {
        std::vector<unsigned char>& buffer = model_.buffers[0].data;
        tinygltf::BufferView view;
        view.buffer = 0;
        view.byteOffset = buffer.size();
        view.byteLength = bytes.size();
        view.byteStride = stride;
        view.target = target;
        buffer.insert(buffer.end(), bytes.begin(), bytes.end());
        buffer.resize(buffer.size() + -buffer.size() % 4);
        return append_item(model_.bufferViews, std::move(view));
    }

    int add_accessor(int view, std::size_t offset, std::size_t count, int type) {
        tinygltf::Accessor accessor;
        accessor.bufferView = view;
        accessor.byteOffset = offset;
        accessor.count = count;
        accessor.type = type;
        accessor.componentType = type == TINYGLTF_TYPE_SCALAR ? TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT
                                                              : TINYGLTF_COMPONENT_TYPE_FLOAT;
        return append_item(model_.accessors, std::move(accessor));
    }

    /// One more member of the primitive's vertices.
    int add_attribute(const tinygltf::Primitive& primitive, std::size_t offset, int type) {
        const tinygltf::Accessor& positions = model_.accessors[primitive.attributes.at("POSITION")];
        return add_accessor(positions.bufferView, offset, positions.count, type);
    }

    template <class Vertex>
    tinygltf::Primitive add_triangles(const std::vector<Vertex>& vertices,
                                      std::string_view indices) {
        const int view =
            add_view(little_endian(vertices), TINYGLTF_TARGET_ARRAY_BUFFER, sizeof(Vertex));
        tinygltf::Primitive primitive;
        primitive.mode = TINYGLTF_MODE_TRIANGLES;
        primitive.attributes["POSITION"] =
            add_accessor(view, offsetof(Vertex, position), vertices.size(), TINYGLTF_TYPE_VEC3);
        for (std::size_t axis = 0; axis < 3; ++axis) {
            const auto [least, most] = std::ranges::minmax(
                vertices, {}, [=](const Vertex& vertex) { return vertex.position[axis]; });
            model_.accessors.back().minValues.push_back(least.position[axis]);
            model_.accessors.back().maxValues.push_back(most.position[axis]);
        }
        primitive.attributes["NORMAL"] =
            add_attribute(primitive, offsetof(Vertex, normal), TINYGLTF_TYPE_VEC3);
        primitive.indices =
            add_accessor(add_view(indices, TINYGLTF_TARGET_ELEMENT_ARRAY_BUFFER), 0,
                         indices.size() / sizeof(std::uint32_t), TINYGLTF_TYPE_SCALAR);
        return primitive;
    }

    tinygltf::Primitive add_textured(const Mesh& mesh) {
        std::vector<GltfVertex> vertices;
        vertices.reserve(mesh.vertices.size());
        for (const Mesh::Vertex& vertex : mesh.vertices)
            vertices.push_back(
                {mesh.positions[vertex.position], mesh.normals[vertex.position], vertex.texel});
        tinygltf::Primitive primitive = add_triangles(vertices, little_endian(mesh.triangles));
        primitive.attributes["TEXCOORD_0"] =
            add_attribute(primitive, offsetof(GltfVertex, texel), TINYGLTF_TYPE_VEC2);
        return primitive;
    }

    void add_node(int mesh, double scale) {
        tinygltf::Node node;
        node.name = model_.meshes[mesh].name;
        node.mesh = mesh;
        if (scale != 1) node.scale.assign(3, scale);
        model_.scenes[0].nodes.push_back(append_item(model_.nodes, std::move(node)));
    }

    /// A globe's texture is equirectangular.
    int add_tangents(const Mesh& mesh) {
        std::vector<std::array<float, 4>> tangents;
        tangents.reserve(mesh.vertices.size());
        for (const Mesh::Vertex& vertex : mesh.vertices) {
            const Mesh::Vector east =
                mesh.rim.empty()
                    ? to_floats(direction_of(LatLon{0, 2 * pi * (vertex.texel[0] - 0.25)}))
                    : eastward_tangent(mesh.normals[vertex.position]);
            tangents.push_back({east[0], east[1], east[2], 1});
        }
        return add_accessor(add_view(little_endian(tangents), TINYGLTF_TARGET_ARRAY_BUFFER), 0,
                            tangents.size(), TINYGLTF_TYPE_VEC4);
    }

    int add_texture(const Job& job, const char* name, const Raster& raster) {
        tinygltf::Image image;
        image.name = name;
        image.mimeType = "image/png";
        image.bufferView = add_view(encode_png(job, raster));
        tinygltf::Texture texture;
        texture.sampler = 0;
        texture.source = append_item(model_.images, std::move(image));
        return append_item(model_.textures, std::move(texture));
    }

    int add_mesh(tinygltf::Primitive primitive, tinygltf::Material material) {
        tinygltf::Mesh mesh;
        mesh.name = material.name;
        primitive.material = append_item(model_.materials, std::move(material));
        mesh.primitives.push_back(std::move(primitive));
        return append_item(model_.meshes, std::move(mesh));
    }

    void add_painted(const PaintedMesh& mesh) {
        tinygltf::Primitive primitive = add_triangles(mesh.vertices, little_endian(mesh.indices));
        primitive.attributes["COLOR_0"] =
            add_attribute(primitive, offsetof(PaintedMesh::Vertex, colour), TINYGLTF_TYPE_VEC3);
        tinygltf::Material material = matte_material(mesh.name);
        material.doubleSided = true;
        material.pbrMetallicRoughness.roughnessFactor = mesh.roughness;
        material.pbrMetallicRoughness.baseColorFactor[3] = mesh.opacity;
        if (mesh.opacity < 1) material.alphaMode = "BLEND";
        add_mesh(std::move(primitive), std::move(material));
    }

    tinygltf::Model model_;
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
