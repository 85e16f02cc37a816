// VRML97 (ISO/IEC 14772-1). Y is up and north is -Z, so an ElevationGrid's rows run as a picture's.
#include "base/parallel.hpp"
#include "base/portable_math.hpp"
#include "formats/deflate.hpp"
#include "formats/format.hpp"

#include <fmt/core.h>
#include <libdeflate.h>
#include <zlib.h>
#include <Eigen/Geometry>

#include <charconv>
#include <cmath>

namespace cratona {
namespace {

using namespace std::string_view_literals;

/// Takes text in pieces that are prepared on any thread, and writes it plain or as gzip (RFC 1952).
class TextSink {
public:
    TextSink(StagedFile& file, bool gzip) : file_(file), gzip_(gzip) {
        if (gzip_) file_.write("\x1f\x8b\x08\0\0\0\0\0\0\xff"sv);
    }

    OrderedStep prepare(std::string text) {
        if (!gzip_) return [this, bytes = std::move(text)] { file_.write(bytes); };
        return [this, bytes = deflate_piece(text),
                checksum = libdeflate_crc32(0, text.data(), text.size()), length = text.size()] {
            file_.write(bytes);
            checksum_ = crc32_combine(checksum_, checksum, static_cast<z_off_t>(length));
            length_ += length;
        };
    }
    void write(std::string text) { prepare(std::move(text))(); }

    void close() {
        if (!gzip_) return;
        std::string trailer(deflate_end);
        for (const std::uint64_t number : {std::uint64_t{checksum_}, length_}) {
            for (int shift = 0; shift < 32; shift += 8)
                trailer += static_cast<char>(number >> shift);
        }
        file_.write(trailer);
    }

private:
    StagedFile& file_;
    bool gzip_;
    uLong checksum_ = 0;
    std::uint64_t length_ = 0;
};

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

/// A sky, a sun in the north-west as in the relief shading, and a view of it all from the south.
std::string surroundings(const Raster& raster) {
    constexpr double field_of_view = 0.6;
    constexpr double look_down = 0.7;
    const Range heights = *raster.scale.heights;
    const Eigen::Vector3d half_box =
        Eigen::Vector3d(raster.scale.cell_x * (raster.size.width - 1), heights.span(),
                        raster.scale.cell_y * (raster.size.height - 1)) /
        2;
    const Eigen::Vector3d centre = half_box + heights.low * Eigen::Vector3d::UnitY();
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
    return fmt::format(
        "NavigationInfo {{ type [ \"EXAMINE\" \"ANY\" ] headlight FALSE speed {:.6g} "
        "avatarSize [ {:.6g} {:.6g} {:.6g} ] }}\n"
        "Background {{ skyColor [ 0.76 0.84 0.92 ] }}\n"
        "DirectionalLight {{ direction 0.55 -0.63 0.55 intensity 0.95 ambientIntensity 0.6 }}\n"
        "DirectionalLight {{ direction -0.3 -0.6 -0.74 intensity 0.3 }}\n"
        "Viewpoint {{ description \"Whole terrain\" position {:.9g} {:.9g} {:.9g} "
        "orientation 1 0 0 {} fieldOfView {} }}\n",
        step * 40, step, step * 4, step * 2, eye.x(), eye.y(), eye.z(), -look_down, field_of_view);
}

std::string opening(const Content& content) {
    const Raster& raster = content.raster;
    if (content.classic) {
        return fmt::format(
            "Transform {{ scale 20 1 20 children [\n"
            "Shape {{ appearance Appearance {{ material Material {{}} }}\n"
            "geometry ElevationGrid {{ xDimension {} zDimension {} "
            "xSpacing 0.3 zSpacing 0.3\n",
            raster.size.width, raster.size.height);
    }
    return surroundings(raster) +
           fmt::format(
               "Shape {{\n"
               "appearance Appearance {{ material Material {{ diffuseColor 0.8 0.77 0.7 }} }}\n"
               "geometry ElevationGrid {{\n"
               "xDimension {}\nzDimension {}\nxSpacing {:.9g}\nzSpacing {:.9g}\n"
               "creaseAngle 3.1416\nsolid FALSE\n",
               raster.size.width, raster.size.height, raster.scale.cell_x, raster.scale.cell_y);
}

void write_scene(const Job& job, const Content& content, TextSink sink) {
    sink.write("#VRML V2.0 utf8\n" + opening(content) + "height [\n");
    const Job on_heights = job.part(0, content.colours ? 0.4 : 1);
    if (content.classic) {
        write_numbers<std::uint8_t>(on_heights, content.raster, 1, Decimals(0), sink);
    } else {
        write_numbers<float>(on_heights, content.raster, 1,
                             Decimals(decimals_for(*content.raster.scale.heights)), sink);
    }
    sink.write("]\n");
    if (content.colours) {
        sink.write("color Color { color [\n");
        write_numbers<std::uint8_t>(job.part(0.4, 1), *content.colours, 1.0 / 255, Decimals(3),
                                    sink);
        sink.write("] }\n");
    }
    sink.write(content.classic ? "} } ] }\n" : "}\n}\n");
    sink.close();
}

} // namespace

void write_vrml(const Job& job, const Content& content, StagedFile& file) {
    write_scene(job, content, TextSink(file, false));
}

void write_gzipped_vrml(const Job& job, const Content& content, StagedFile& file) {
    write_scene(job, content, TextSink(file, true));
}

} // namespace cratona
