#include "formats/format.hpp"
#include "formats/text_sink.hpp"

#include <fmt/compile.h>

namespace cratona {
namespace {

void write_obj(const Job& job, const Content& content, StagedFile& file) {
    const Mesh& mesh = *content.mesh;
    TextSink sink(file, false);
    sink.write(fmt::format("# In metres, with Y up and north towards -Z.\nmtllib {}\no Terrain\n",
                           content.material_file));
    sink.write_each(job.part(0, 0.2), mesh.positions, [](auto out, const Mesh::Vector& at) {
        fmt::format_to(out, FMT_COMPILE("v {} {} {}\n"), at[0], at[1], at[2]);
    });
    sink.write_each(job.part(0.2, 0.4), mesh.normals, [](auto out, const Mesh::Vector& way) {
        fmt::format_to(out, FMT_COMPILE("vn {:.4f} {:.4f} {:.4f}\n"), way[0], way[1], way[2]);
    });
    // Its textures start at the bottom.
    sink.write_each(job.part(0.4, 0.6), mesh.vertices, [](auto out, const Mesh::Vertex& vertex) {
        fmt::format_to(out, FMT_COMPILE("vt {} {}\n"), vertex.texel[0], 1 - vertex.texel[1]);
    });
    sink.write("usemtl ground\ns 1\n");
    sink.write_each(
        job.part(0.6, 1), mesh.triangles, [&](auto out, const Mesh::Triangle& triangle) {
            *out = 'f';
            for (const std::uint32_t vertex : triangle) {
                const std::uint32_t position = mesh.vertices[vertex].position + 1;
                fmt::format_to(out, FMT_COMPILE(" {}/{}/{}"), position, vertex + 1, position);
            }
            *out = '\n';
        });
}

std::string obj_material(const std::string& texture_file) {
    return fmt::format("newmtl ground\nKd 1 1 1\nKs 0 0 0\nillum 1\nmap_Kd {}\n", texture_file);
}

} // namespace

Format obj_format() {
    return {.name = "obj",
            .label = "OBJ with a texture",
            .extensions = {".obj"},
            .kind = FormatKind::mesh,
            .write = write_obj,
            .marks = {"# In metres, with Y up and north towards -Z.\nmtllib"},
            .material = obj_material};
}

} // namespace cratona
