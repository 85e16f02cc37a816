#include "base/text.hpp"
#include "support/readers.hpp"

#include <assimp/Importer.hpp>
#include <assimp/postprocess.h>
#include <assimp/scene.h>

#include <map>

namespace cratona::test {

Model read_model(const fs::path& file, unsigned meshes) {
    Assimp::Importer importer;
    const Scratch scratch;
    fs::path readable = file;
    if (file.extension() == ".x3d") {
        // Assimp 5.2 cannot read a quoted string that has no space in it.
        readable = scratch / "unquoted.x3d";
        write_file(readable,
                   replaced(replaced(read_file(file), "url='\"", "url='"), ".png\"'", ".png'"));
    }
    const aiScene* scene = importer.ReadFile(readable.string(), aiProcess_Triangulate);
    if (scene == nullptr || scene->mNumMeshes != meshes)
        throw std::runtime_error("Assimp: " + std::string(importer.GetErrorString()));
    const aiMesh& mesh = *scene->mMeshes[0];
    Model model;
    for (unsigned face = 0; face < mesh.mNumFaces; ++face) {
        auto& triangle = model.triangles.emplace_back();
        for (int corner = 0; corner < 3; ++corner) {
            const unsigned vertex = mesh.mFaces[face].mIndices[corner];
            const aiVector3D& at = mesh.mVertices[vertex];
            triangle[corner].position = {at.x, at.y, at.z};
            if (!mesh.HasTextureCoords(0)) continue;
            triangle[corner].texel = {mesh.mTextureCoords[0][vertex].x,
                                      1 - mesh.mTextureCoords[0][vertex].y};
        }
    }

    aiString name;
    if (scene->mMaterials[mesh.mMaterialIndex]->GetTexture(aiTextureType_DIFFUSE, 0, &name) !=
        aiReturn_SUCCESS)
        return model;
    fs::path texture = file.parent_path() / name.C_Str();
    if (const aiTexture* embedded = scene->GetEmbeddedTexture(name.C_Str())) {
        texture = scratch / "embedded.png";
        write_file(texture, {reinterpret_cast<const char*>(embedded->pcData), embedded->mWidth});
    }
    model.texture = read_png(texture);
    return model;
}

bool Model::is_closed() const {
    std::map<std::pair<Position, Position>, int> edges;
    for (const auto& triangle : triangles) {
        for (int i = 0; i < 3; ++i) ++edges[{triangle[i].position, triangle[(i + 1) % 3].position}];
    }
    return std::ranges::all_of(edges, [&](const auto& edge) {
        return edge.second == 1 && edges.contains({edge.first.second, edge.first.first});
    });
}

double Model::volume() const {
    double sum = 0;
    for (const auto& triangle : triangles)
        sum += dot(triangle[0].position, cross(triangle[1].position, triangle[2].position));
    return sum / 6;
}

} // namespace cratona::test
