#include "formats/format.hpp"

#include <fmt/format.h>
#include <pugixml.hpp>

#include <sstream>

namespace cratona {
namespace {

/// In pixels.
constexpr double thinnest_line = 1;
constexpr double dot_radius = 2;

std::string path_data(std::span<const DrawnLine> lines, bool closed) {
    std::string text;
    for (const DrawnLine& line : lines) {
        for (const auto& point : line) {
            fmt::format_to(std::back_inserter(text), "{}{:.2f} {:.2f}",
                           &point == &line.front() ? 'M' : ' ', point[0], point[1]);
        }
        if (closed) text += 'Z';
    }
    return text;
}

std::string path_of(std::span<const DrawnLine> lines, bool closed,
                    std::string_view attributes = {}) {
    return fmt::format("<path {}d=\"{}\"/>\n", attributes, path_data(lines, closed));
}

/// The id is no attribute `id`, since a road shares its own with its bridges.
std::string element_of(const DrawnFeature& feature) {
    const DrawnLine& first = feature.lines.front();
    pugi::xml_document holder;
    pugi::xml_node element = holder.append_child(first.size() == 1 ? "circle" : "path");
    const auto put = [&](const std::string& name, const auto& value) {
        element.append_attribute(name.c_str()) = fmt::format("{}", value).c_str();
    };
    put("class", feature.kind);
    put("data-id", feature.id);
    for (const auto& property : feature.properties)
        std::visit([&](const auto& value) { put(fmt::format("data-{}", property.first), value); },
                   property.second);
    if (first.size() == 1) {
        put("cx", fmt::format("{:.2f}", first[0][0]));
        put("cy", fmt::format("{:.2f}", first[0][1]));
        put("r", dot_radius);
    } else {
        const bool is_whole_ring =
            !feature.ring.empty() && feature.lines.size() == 1 && first.front() == first.back();
        put("stroke-width", fmt::format("{:.2f}", std::max(feature.pixels_wide, thinnest_line)));
        put("d", path_data(feature.lines, is_whole_ring));
    }
    std::ostringstream text;
    element.print(text, "");
    return text.str();
}

/// Its units are the pixels of a picture of the same size, so the two lie on each other.
void write_svg(const Job& job, const Content& content, StagedFile& file) {
    const Drawing& drawing = content.drawing.value();
    const Size size = content.raster.size;
    file.write(
        fmt::format("<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{0}\" height=\"{1}\" "
                    "viewBox=\"0 0 {0} {1}\" "
                    "fill-rule=\"evenodd\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n",
                    size.width, size.height));
    const auto group = [&](std::string_view attributes, const auto& items, const auto& text_of) {
        std::string text = fmt::format("<g {}>\n", attributes);
        for (const auto& item : items) text += text_of(item);
        file.write(text + "</g>\n");
    };
    const auto filled = [](const DrawnShape& shape) { return path_of(shape, true); };

    std::vector<DrawnShape> land;
    if (drawing.sea_level) land = shapes_above(job, content.raster, *drawing.sea_level);
    group(R"(id="land" fill="#f0ead8")", land, filled);
    group(R"(id="rivers" fill="none" stroke="#3c80b8")", drawing.rivers,
          [](const DrawnRiver& river) {
              return path_of({&river.course, 1}, false,
                             fmt::format("stroke-width=\"{:.2f}\" ", river.pixels_wide));
          });
    group(R"(id="lakes" fill="#a8d0ec" stroke="#3c80b8" stroke-width="0.4")",
          lakes_of(job, drawing), filled);
    group(R"(id="coasts" fill="none" stroke="#2c5c88" stroke-width="0.8")",
          inner_outlines(job, land, content.raster), [](const DrawnLine& coast) {
              return path_of({&coast, 1}, false);
          });
    // An import takes a planet's SVG for its usual map, and must know if it is another.
    const RasterScale& scale = content.raster.scale;
    const bool is_usual_map = !scale.planet_radius || scale.georeference.transform[0] == -180;
    if (!drawing.features.empty()) {
        group(fmt::format(R"(id="shapes" fill="none" stroke="#a04828"{})",
                          is_usual_map ? "" : R"( data-layout="other")"),
              drawing.features, element_of);
    }
    file.write("</svg>\n");
}

} // namespace

Format svg_format() {
    return {.name = "svg",
            .label = "SVG of waters and shapes",
            .extensions = {".svg"},
            .kind = FormatKind::drawing,
            .write = write_svg,
            .marks = {"stroke-linejoin=\"round\">\n<g id=\"land\" fill=\"#f0ead8\">\n"},
            .is_for_pictures = true,
            .lies_over_a_picture = true};
}

} // namespace cratona
