// VRML97 (ISO/IEC 14772-1) and X3D (ISO/IEC 19776-1). Y is up and north is -Z, so an
// ElevationGrid's rows run as a picture's.
#include "base/parallel.hpp"
#include "base/portable_math.hpp"
#include "formats/format.hpp"
#include "formats/scene_text.hpp"

#include <Eigen/Geometry>
#include <fmt/compile.h>

#include <charconv>
#include <cmath>

namespace cratona {
namespace {

/// Writes numbers with a fixed most of decimals, as scaled integers: far faster than as floats.
class Decimals {
public:
    static constexpr int most_characters = 24;

    explicit Decimals(int count) {
        for (int i = 0; i < count; ++i) scale_ *= 10;
    }

    char* write(char* out, double number) const {
        // NOLINTNEXTLINE(bugprone-incorrect-roundings): never negative, and lround is a slow call.
        const auto scaled = static_cast<std::uint64_t>(std::abs(number) * scale_ + 0.5);
        if (number < 0 && scaled != 0) *out++ = '-';
        out = std::to_chars(out, out + most_characters, scaled / scale_).ptr;
        if (scaled % scale_ == 0) return out;
        // The leading 1 keeps the fraction's zeros, and then gives way to the point.
        char* end = std::to_chars(out, out + most_characters, scaled % scale_ + scale_).ptr;
        *out = '.';
        while (end[-1] == '0') --end;
        return end;
    }

private:
    std::uint32_t scale_ = 1;
};

/// Millimetres at least, and more if that is what it takes to keep 65,536 levels apart.
int decimals_for(Range heights) {
    int decimals = 3;
    for (double steps = heights.span() * 1000; steps > 0 && steps < 65536 && decimals < 7;
         steps *= 10) {
        ++decimals;
    }
    return decimals;
}

/// Writes each sample of a raster times `factor`, a row to a line.
template <class Sample>
void write_numbers(const Job& job, const Raster& raster, double factor, Decimals decimals,
                   TextSink& sink) {
    const int count = raster.size.width * raster.channels;
    stream_bands(job, Bands::of(raster.size.height, count), [&](Band band) {
        std::vector<Sample> row(count);
        std::string line(Size{count, Decimals::most_characters}.area(), '\0');
        std::string text;
        for (int y = band.begin; y < band.end; ++y) {
            raster.read_row(y, row.data());
            char* end = line.data();
            for (const Sample sample : row) {
                end = decimals.write(end, sample * factor);
                *end++ = ' ';
            }
            end[-1] = '\n';
            text.append(line.data(), end);
        }
        return sink.prepare(std::move(text));
    });
}

Eigen::AlignedBox3d bounds_of(const Content& content) {
    if (content.mesh) {
        const auto bounds = content.mesh->bounds();
        return {Eigen::Vector3f(bounds[0].data()).cast<double>(),
                Eigen::Vector3f(bounds[1].data()).cast<double>()};
    }
    const Raster& raster = content.raster;
    const Range heights = *raster.scale.heights;
    return {Eigen::Vector3d(0, heights.low * content.exaggeration, 0),
            Eigen::Vector3d(raster.scale.cell_x * (raster.size.width - 1),
                            heights.high * content.exaggeration,
                            raster.scale.cell_y * (raster.size.height - 1))};
}

/// A sky, a sun in the north-west as in the relief shading, and a view of it all from the south.
void write_surroundings(SceneText& scene, const Content& content) {
    constexpr double field_of_view = 0.6;
    const bool is_globe = content.mesh && content.mesh->rim.empty();
    const double look_down = is_globe ? 0.3 : 0.7;
    const Eigen::AlignedBox3d bounds = bounds_of(content);
    const Eigen::Vector3d half_box = bounds.sizes() / 2;
    const Eigen::Vector3d centre = bounds.center();
    const Eigen::Vector3d backwards(0, portable::sin(look_down), portable::cos(look_down));
    const Eigen::Vector3d up = backwards.cross(Eigen::Vector3d::UnitX());

    // The nearest that the eye can be with every corner of the box in a square view.
    double distance = 0;
    const Eigen::AlignedBox3d box(-half_box, half_box);
    for (int index = 0; index < 8; ++index) {
        const Eigen::Vector3d corner =
            box.corner(static_cast<Eigen::AlignedBox3d::CornerType>(index));
        const double off_axis = std::max(std::abs(corner.x()), std::abs(corner.dot(up)));
        distance =
            std::max(distance, corner.dot(backwards) + off_axis / portable::tan(field_of_view / 2));
    }
    const Eigen::Vector3d eye = centre + backwards * distance * 1.02;

    // Viewers take their near clipping plane from the avatar's size.
    const double step = half_box.norm() / 200;
    using Values = std::initializer_list<std::pair<std::string_view, std::string>>;
    const auto node = [&](std::string_view type, Values values) {
        scene.begin({}, type);
        for (const auto& field : values) scene.value(field.first, field.second);
    };
    node("NavigationInfo", {{"speed", fmt::format("{:.6g}", step * 40)}});
    scene.words("type", {"EXAMINE", "ANY"});
    scene.toggle("headlight", is_globe);
    scene.short_list("avatarSize", fmt::format("{:.6g} {:.6g} {:.6g}", step, step * 4, step * 2));
    scene.end();
    node("Background", {});
    scene.short_list("skyColor", is_globe ? "0.02 0.02 0.04" : "0.76 0.84 0.92");
    scene.end();
    node("DirectionalLight", {{"direction", "0.55 -0.63 0.55"},
                              {"intensity", is_globe ? "0.3" : "0.95"},
                              {"ambientIntensity", "0.6"}});
    scene.end();
    node("DirectionalLight",
         {{"direction", "-0.3 -0.6 -0.74"}, {"intensity", is_globe ? "0.1" : "0.3"}});
    scene.end();
    node("Viewpoint", {{"position", fmt::format("{:.9g} {:.9g} {:.9g}", eye.x(), eye.y(), eye.z())},
                       {"orientation", fmt::format("1 0 0 {}", -look_down)},
                       {"fieldOfView", fmt::format("{}", field_of_view)}});
    scene.word("description", "Whole terrain");
    scene.end();
}

void write_appearance(SceneText& scene, const Content& content) {
    scene.begin("appearance", "Appearance");
    scene.begin("material", "Material");
    if (!content.classic)
        scene.value("diffuseColor", content.texture_file.empty() ? "0.8 0.77 0.7" : "1 1 1");
    scene.end();
    if (!content.texture_file.empty()) {
        scene.begin("texture", "ImageTexture");
        scene.words("url", {content.texture_file});
        scene.toggle("repeatS", false);
        scene.toggle("repeatT", false);
        scene.end();
    }
    if (!content.texture_file.empty() && !content.mesh) {
        // A grid puts a picture's bottom edge on its northern row. This turns it over, and brings
        // the middle of each pixel onto its sample. The translation comes first.
        const double width = content.raster.size.width;
        const double height = content.raster.size.height;
        scene.begin("textureTransform", "TextureTransform");
        scene.value("scale", fmt::format("{:.9g} {:.9g}", 1 - 1 / width, 1 / height - 1));
        scene.value("translation",
                    fmt::format("{:.9g} {:.9g}", 0.5 / (width - 1), -1 - 0.5 / (height - 1)));
        scene.end();
    }
    scene.end();
}

void write_grid(const Job& job, const Content& content, SceneText& scene, TextSink& sink) {
    const Raster& raster = content.raster;
    scene.begin("geometry", "ElevationGrid");
    scene.value("xDimension", std::to_string(raster.size.width));
    scene.value("zDimension", std::to_string(raster.size.height));
    scene.value("xSpacing", content.classic ? "0.3" : fmt::format("{:.9g}", raster.scale.cell_x));
    scene.value("zSpacing", content.classic ? "0.3" : fmt::format("{:.9g}", raster.scale.cell_y));
    if (!content.classic) {
        scene.value("creaseAngle", "3.1416");
        scene.toggle("solid", false);
    }
    const Job on_heights = job.part(0, content.colours ? 0.4 : 1);
    scene.list("height", [&] {
        if (content.classic)
            return write_numbers<std::uint8_t>(on_heights, raster, 1, Decimals(0), sink);
        write_numbers<float>(on_heights, raster, content.exaggeration,
                             Decimals(decimals_for(*raster.scale.heights)), sink);
    });
    if (!content.colours) return;
    scene.begin("color", "Color");
    scene.list("color", [&] {
        write_numbers<std::uint8_t>(job.part(0.4, 1), *content.colours, 1.0 / 255, Decimals(3),
                                    sink);
    });
}

void write_faces(const Job& job, const Content& content, SceneText& scene, TextSink& sink) {
    const Mesh& mesh = *content.mesh;
    const bool is_textured = !content.texture_file.empty();
    const auto write_triangle = [](auto out, const Mesh::Triangle& corners) {
        fmt::format_to(out, FMT_COMPILE("{} {} {} -1\n"), corners[0], corners[1], corners[2]);
    };
    scene.begin("geometry", "IndexedFaceSet");
    scene.value("creaseAngle", "3.1416");
    scene.toggle("solid", mesh.rim.empty());
    scene.list("coordIndex", [&] {
        sink.write_each(job.part(0, 0.3), mesh.triangles,
                        [&](auto out, const Mesh::Triangle& triangle) {
                            write_triangle(out, mesh.positions_of(triangle));
                        });
    });
    if (is_textured)
        scene.list("texCoordIndex",
                   [&] { sink.write_each(job.part(0.3, 0.6), mesh.triangles, write_triangle); });
    scene.begin("coord", "Coordinate");
    scene.list("point", [&] {
        sink.write_each(job.part(0.6, 0.8), mesh.positions, [](auto out, const Mesh::Vector& at) {
            fmt::format_to(out, FMT_COMPILE("{} {} {}\n"), at[0], at[1], at[2]);
        });
    });
    scene.end();
    if (!is_textured) return;
    scene.begin("texCoord", "TextureCoordinate");
    scene.list("point", [&] {
        sink.write_each(job.part(0.8, 1), mesh.vertices, [](auto out, const Mesh::Vertex& vertex) {
            fmt::format_to(out, FMT_COMPILE("{} {}\n"), vertex.texel[0], 1 - vertex.texel[1]);
        });
    });
}

void write_scene(const Job& job, const Content& content, TextSink sink, bool is_xml) {
    SceneText scene(sink, is_xml);
    if (content.classic) {
        scene.begin({}, "Transform");
        scene.value("scale", "20 1 20");
    } else {
        write_surroundings(scene, content);
    }
    scene.begin(content.classic ? "children" : "", "Shape");
    write_appearance(scene, content);
    if (content.mesh) {
        write_faces(job, content, scene, sink);
    } else {
        write_grid(job, content, scene, sink);
    }
    scene.close();
}

void write_vrml(const Job& job, const Content& content, StagedFile& file) {
    write_scene(job, content, TextSink(file, false), false);
}

void write_gzipped_vrml(const Job& job, const Content& content, StagedFile& file) {
    write_scene(job, content, TextSink(file, true), false);
}

void write_x3d(const Job& job, const Content& content, StagedFile& file) {
    write_scene(job, content, TextSink(file, false), true);
}

Format scene_format(std::string_view name, std::string_view label, std::string_view extension,
                    void (*write)(const Job&, const Content&, StagedFile&)) {
    return {.name = name,
            .label = label,
            .extensions = {extension},
            .kind = FormatKind::scene,
            .write = write,
            // The direction of its sun, or the start of the classic scene.
            .marks = {"0.55 -0.63 0.55", "Transform {\nscale 20 1 20\nchildren [\n",
                      "<Scene>\n<Transform scale='20 1 20'>\n<Shape>\n"}};
}

} // namespace

Format vrml_format() {
    return scene_format("wrl", "VRML", ".wrl", write_vrml);
}

Format gzipped_vrml_format() {
    return scene_format("wrz", "VRML, gzipped", ".wrz", write_gzipped_vrml);
}

Format x3d_format() {
    return scene_format("x3d", "X3D", ".x3d", write_x3d);
}

} // namespace cratona
