#include "document/list_values.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "document/list_text.hpp"
#include "document/toml_text.hpp"
#include "document/world.hpp"

#include <fmt/format.h>

#include <charconv>

namespace cratona {
namespace {

constexpr std::array<Choice, 5> brush_names{
    {{"raise"}, {"smooth"}, {"flatten"}, {"roughen"}, {"ridge"}}};
constexpr std::array<Choice, 2> shape_names{{{"flat"}, {"planet"}}};
constexpr std::array<Choice, 3> crust_names{{{"same"}, {"land"}, {"sea"}}};

class ListReader {
public:
    ListReader(Shape shape, std::size_t& line) : shape_(shape), line_(line) {}

    CurvePoints curve(const toml::node& node) {
        CurvePoints points;
        for (const toml::node& item : array(node, 2, most_control_points, "from 2 to 64 points")) {
            const toml::array& pair = array(item, 2, 2, "a point, such as [0.5, 0.25]");
            points.push_back({number(pair[0], "A point's first number", {0, 1}),
                              number(pair[1], "A point's second number", {0, 1})});
            if (points.size() > 1 && points.back().x < points[points.size() - 2].x + 1e-6) {
                fail_usage("Each point of a curve must lie to the right of the one before.");
            }
        }
        return points;
    }

    ColourStops colours(const toml::node& node) {
        ColourStops stops;
        for (const toml::node& item : array(node, 0, most_control_points, "up to 64 bands")) {
            const toml::array& pair = array(item, 2, 2, R"(a band, such as [0.5, "#a0c070"])");
            stops.push_back({number(pair[0], "A band's place", {0, 1}), colour(pair[1])});
            if (stops.size() > 1 && stops.back().place < stops[stops.size() - 2].place) {
                fail_usage("Each band must lie further from the shore than the one before.");
            }
        }
        return stops;
    }

    Strokes strokes(const toml::node& node) {
        Strokes all;
        for (const toml::node& item : array(node, 0, SIZE_MAX, "a list of strokes")) {
            all = all.with(stroke(item));
        }
        return all;
    }

    PlateEdits plate_edits(const toml::node& node) {
        PlateEdits edits;
        for (const toml::node& item : array(node, 0, most_control_points, "up to 64 changes"))
            edits.push_back(plate_edit(item));
        return edits;
    }

private:
    const toml::node& visit(const toml::node& node) {
        line_ = node.source().begin.line;
        return node;
    }

    const toml::array& array(const toml::node& node, std::size_t fewest, std::size_t most,
                             std::string_view expected) {
        const toml::array* items = visit(node).as_array();
        if (items == nullptr || items->size() < fewest || items->size() > most) {
            fail_usage("Expected {}, in square brackets.", expected);
        }
        return *items;
    }

    double number(const toml::node& node, std::string_view title, Range limits) {
        const std::optional<double> value = visit(node).value<double>();
        if (!value || !(*value >= limits.low && *value <= limits.high)) {
            fail_usage("{} must be a number from {} to {}.", title, limits.low, limits.high);
        }
        return *value;
    }

    std::uint32_t colour(const toml::node& node) {
        const std::string text(trimmed(visit(node).value_or(std::string())));
        std::uint32_t rgb = 0;
        if (text.size() != 7 || text[0] != '#' ||
            std::from_chars(&text[1], &text[7], rgb, 16).ptr != &text[7]) {
            fail_usage(R"(A colour must be written like "#a0c070".)");
        }
        return rgb;
    }

    template <class Enum, class Names>
    Enum named(const toml::node& node, const Names& names, std::string_view kind) {
        return static_cast<Enum>(&find_named(names, visit(node).value_or(std::string()), kind) -
                                 names.data());
    }

    Stroke stroke(const toml::node& node) {
        const toml::table* table = visit(node).as_table();
        if (table == nullptr) fail_usage("Expected a stroke, in curly brackets.");
        Stroke read{.shape = shape_, .size = 0};
        const toml::node* path = nullptr;
        for (const auto& entry : *table) {
            const auto is = [&](std::string_view name) { return same_name(entry.first, name); };
            const toml::node& value = visit(entry.second);
            if (is("brush")) {
                read.brush = named<Brush>(value, brush_names, "brush");
            } else if (is("on")) {
                read.shape = named<Shape>(value, shape_names, "shape");
            } else if (is("size")) {
                read.size = number(value, "A stroke's size", stroke_size_limits);
            } else if (is("amount")) {
                read.amount = number(value, "A stroke's amount", height_limits);
            } else if (is("softness")) {
                read.softness = number(value, "A stroke's softness", {0, 1});
            } else if (is("level")) {
                read.level = number(value, "A stroke's level", height_limits);
            } else if (is("path")) {
                path = &value;
            } else {
                fail_unknown("key", entry.first,
                             {"brush", "on", "size", "amount", "softness", "level", "path"});
            }
        }
        if (path == nullptr || read.size == 0) fail_usage("A stroke needs a size and a path.");
        for (const toml::node& point : array(*path, 1, SIZE_MAX, "a path of at least one point")) {
            read.path.push_back(path_point(point, read.shape));
        }
        return read;
    }

    PlateEdit plate_edit(const toml::node& node) {
        const toml::table* table = visit(node).as_table();
        if (table == nullptr) fail_usage("Expected a change to a plate, in curly brackets.");
        std::optional<PathPoint> place;
        std::optional<double> heading;
        std::optional<double> speed;
        CrustChange crust = CrustChange::none;
        for (const auto& entry : *table) {
            const auto is = [&](std::string_view name) { return same_name(entry.first, name); };
            const toml::node& value = visit(entry.second);
            if (is("at")) {
                place = path_point(array(value, 2, 2, "a longitude and a latitude"), Shape::planet);
            } else if (is("heading")) {
                heading = number(value, "A plate's heading", {-360, 360});
            } else if (is("speed")) {
                speed = number(value, "A plate's speed", {0, fastest_plate});
            } else if (is("crust")) {
                crust = named<CrustChange>(value, crust_names, "crust");
            } else {
                fail_unknown("key", entry.first, {"at", "heading", "speed", "crust"});
            }
        }
        if (!place)
            fail_usage("A change to a plate needs a place on it: at = [longitude, latitude].");
        if (heading.has_value() != speed.has_value())
            fail_usage("A plate's heading and speed go together.");
        return {place->x, place->y,
                speed ? std::optional(PlateEdit::Motion{*heading, *speed}) : std::nullopt, crust};
    }

    PathPoint path_point(const toml::node& node, Shape shape) {
        const toml::array& parts = array(node, 2, 3, "two numbers and perhaps a pressure");
        const double pressure = parts.size() > 2 ? number(parts[2], "A pressure", {0, 1}) : 1;
        if (shape == Shape::planet) {
            return {number(parts[0], "A longitude", {-360, 360}),
                    number(parts[1], "A latitude", {-90, 90}), pressure};
        }
        return {number(parts[0], "A point's x", {-1e10, 1e10}),
                number(parts[1], "A point's y", {-1e10, 1e10}), pressure};
    }

    Shape shape_;
    std::size_t& line_;
};

void append_stroke(std::string& text, const Stroke& stroke) {
    const auto end = std::back_inserter(text);
    fmt::format_to(end, R"(  {{ brush = "{}", on = "{}", size = {}, amount = {}, softness = {})",
                   brush_names[static_cast<int>(stroke.brush)].name,
                   shape_names[static_cast<int>(stroke.shape)].name, stroke.size, stroke.amount,
                   stroke.softness);
    if (stroke.brush == Brush::flatten || stroke.level != 0) {
        fmt::format_to(end, ", level = {}", stroke.level);
    }
    text += ", path = [";
    for (const PathPoint& point : stroke.path) {
        fmt::format_to(end, "{}[{}, {}", &point == stroke.path.data() ? "" : ", ", point.x,
                       point.y);
        text += point.pressure == 1 ? "]" : fmt::format(", {}]", point.pressure);
    }
    text += "] },\n";
}

} // namespace

Value read_list(ParamKind kind, const toml::node& node, Shape shape, std::size_t& line) {
    ListReader reader(shape, line);
    if (kind == ParamKind::curve) return reader.curve(node);
    if (kind == ParamKind::colours) return reader.colours(node);
    if (kind == ParamKind::plate_edits) return reader.plate_edits(node);
    return reader.strokes(node);
}

Value parse_list(ParamKind kind, std::string_view text, Shape shape) {
    try {
        std::size_t line = 0;
        scan_toml(text, line);
        const toml::table table = toml::parse(fmt::format("list = {}", text));
        return read_list(kind, *table.get("list"), shape, line);
    } catch (const toml::parse_error& error) {
        fail_usage("{}.", error.description());
    }
}

std::string format_list(const CurvePoints& points) {
    std::vector<std::string> items;
    for (const CurvePoint& point : points)
        items.push_back(fmt::format("[{}, {}]", point.x, point.y));
    return fmt::format("[{}]", fmt::join(items, ", "));
}

std::string format_list(const ColourStops& stops) {
    std::vector<std::string> items;
    for (const ColourStop& stop : stops) {
        items.push_back(fmt::format(R"([{}, "#{:06x}"])", stop.place, stop.rgb));
    }
    return fmt::format("[{}]", fmt::join(items, ", "));
}

std::string format_list(const PlateEdits& edits) {
    std::string text = edits.empty() ? "[" : "[\n";
    for (const PlateEdit& edit : edits) {
        text += fmt::format("  {{ at = [{}, {}]", edit.longitude, edit.latitude);
        if (edit.motion)
            text +=
                fmt::format(", heading = {}, speed = {}", edit.motion->heading, edit.motion->speed);
        text +=
            fmt::format(", crust = \"{}\" }},\n", crust_names[static_cast<int>(edit.crust)].name);
    }
    return text + "]";
}

std::string format_list(const Strokes& strokes) {
    std::string text = strokes.empty() ? "[" : "[\n";
    for (const Stroke* stroke : strokes.in_order()) append_stroke(text, *stroke);
    return text + "]";
}

} // namespace cratona
