#include "document/value_reader.hpp"

#include "base/error.hpp"
#include "base/paths.hpp"
#include "base/text.hpp"
#include "document/records.hpp"
#include "document/toml_text.hpp"

namespace cratona {

Value ValueReader::read(const Param& param, const toml::node& node, std::string_view title,
                        Shape shape) const {
    switch (param.kind) {
    case ParamKind::curve:
        return curve(node);
    case ParamKind::colours:
        return colours(node);
    case ParamKind::point:
        if (node.is_string()) break;
        return point(node);
    case ParamKind::path: {
        Path path;
        for (const toml::node& item :
             array(node, param.is_required ? 1 : 0, SIZE_MAX, "a path of at least one point"))
            path.push_back(point(item));
        return path;
    }
    case ParamKind::records:
        return records(*param.record, node, shape);
    case ParamKind::file:
        return files(node);
    default:
        break;
    }
    return parse_value(param, text_of(node), title);
}

const toml::node& ValueReader::visit(const toml::node& node) const {
    line_ = node.source().begin.line;
    return node;
}

std::string ValueReader::text_of(const toml::node& node) const {
    visit(node);
    if (const auto* text = node.as_string()) return text->get();
    if (const auto* integer = node.as_integer()) return format_value(integer->get());
    if (const auto* real = node.as_floating_point()) return format_value(real->get());
    if (const auto* toggle = node.as_boolean()) return format_value(toggle->get());
    fail_usage("Expected a number, text in quotes, true or false.");
}

void ValueReader::refuse_other_keys(const toml::table& table,
                                    const std::vector<std::string_view>& known) const {
    std::vector<std::string_view> seen;
    for (const auto& entry : table) {
        const std::string_view key = entry.first.str();
        const auto matches = [&](std::string_view name) { return same_name(name, key); };
        visit(entry.second);
        if (std::ranges::none_of(known, matches)) fail_unknown("key", key, known);
        if (std::ranges::any_of(seen, matches)) fail_usage("\"{}\" is given twice.", key);
        seen.push_back(key);
    }
}

const toml::array& ValueReader::array(const toml::node& node, std::size_t fewest, std::size_t most,
                                      std::string_view expected) const {
    const toml::array* items = visit(node).as_array();
    if (items == nullptr || items->size() < fewest || items->size() > most)
        fail_usage("Expected {}, in square brackets.", expected);
    return *items;
}

double ValueReader::number(const toml::node& node, std::string_view title, Range limits) const {
    const std::optional<double> value = visit(node).value<double>();
    if (!value || !(*value >= limits.low && *value <= limits.high))
        fail_usage("{} must be a number from {} to {}.", title, limits.low, limits.high);
    return *value;
}

CurvePoints ValueReader::curve(const toml::node& node) const {
    CurvePoints points;
    for (const toml::node& item : array(node, 2, most_control_points, "from 2 to 64 points")) {
        const toml::array& pair = array(item, 2, 2, "a point, such as [0.5, 0.25]");
        points.push_back({number(pair[0], "A point's first number", {0, 1}),
                          number(pair[1], "A point's second number", {0, 1})});
        if (points.size() > 1 && points.back().x < points[points.size() - 2].x + 1e-6)
            fail_usage("Each point of a curve must lie to the right of the one before.");
    }
    return points;
}

ColourStops ValueReader::colours(const toml::node& node) const {
    ColourStops stops;
    for (const toml::node& item : array(node, 0, most_control_points, "up to 64 bands")) {
        const toml::array& pair = array(item, 2, 2, R"(a band, such as [0.5, "#a0c070"])");
        ColourStop stop{number(pair[0], "A band's place", {0, 1})};
        const auto rgb = parse_colour(visit(pair[1]).value_or(std::string()));
        if (!rgb) fail_usage(R"(A colour must be written like "#a0c070".)");
        stop.rgb = *rgb;
        if (!stops.empty() && stop.place < stops.back().place)
            fail_usage("Each band must lie further from the shore than the one before.");
        stops.push_back(stop);
    }
    return stops;
}

PathPoint ValueReader::point(const toml::node& node) const {
    constexpr Range coordinates{-1e10, 1e10};
    const toml::array& parts = array(node, 2, 3, "two numbers and perhaps a pressure");
    return {number(parts[0], "A point's x", coordinates),
            number(parts[1], "A point's y", coordinates),
            parts.size() > 2 ? number(parts[2], "A pressure", {0, 1}) : 1};
}

Value ValueReader::files(const toml::node& node) const {
    if (const toml::array* names = node.as_array()) {
        std::vector<std::filesystem::path> paths;
        for (const toml::node& name : *names) paths.push_back(locate_(text_of(name)));
        return value_of_paths(paths);
    }
    const std::string name = text_of(node);
    return name.empty() ? name : value_of_paths(paths_in(locate_(name).string()));
}

Value ValueReader::records(const RecordType& type, const toml::node& node, Shape shape) const {
    const toml::array& items =
        array(node, 0, SIZE_MAX, say("a list of {}", translated(type.plural)));
    type.check_count(items.size());
    std::vector<Settings> all;
    for (const toml::node& item : items) all.push_back(record(type, item, shape));
    return type.packed(std::move(all));
}

Settings ValueReader::row(const RecordType& type, const toml::node& node, Shape shape) const {
    const std::string noun = translated(type.singular);
    const std::size_t count = type.schema.size();
    const toml::array& values = array(node, count, count, say("a {} of {} values", noun, count));
    Settings read_so_far = type.blank(shape);
    for (std::size_t i = 0; i < count; ++i) {
        const Param& param = type.schema[i];
        type.set(read_so_far, param.name,
                 read(param, values[i], say("A {}'s {}", noun, param.name), shape));
    }
    type.check(read_so_far);
    return read_so_far;
}

Settings ValueReader::record(const RecordType& type, const toml::node& node, Shape shape) const {
    const std::string noun = translated(type.singular);
    if (type.is_a_row && !node.is_table()) return row(type, node, shape);
    const toml::table* table = visit(node).as_table();
    if (table == nullptr) fail_usage("Expected a {}, in curly brackets.", noun);
    std::vector<std::string_view> names;
    for (const Param& param : type.schema) names.push_back(param.name);
    refuse_other_keys(*table, names);

    Settings read_so_far = type.blank(shape);
    for (std::size_t i = 0; i < names.size(); ++i) {
        // An earlier value may have given the record other units and limits.
        const Param& param = read_so_far.schema()[i];
        if (const toml::node* value = node_named(*table, param.name)) {
            type.set(read_so_far, param.name,
                     read(param, *value, say("A {}'s {}", noun, param.name), shape));
        } else if (param.is_required) {
            visit(node);
            fail_usage("A {} needs \"{}\": {}.", noun, param.name, accepted_values(param));
        }
    }
    visit(node);
    type.check(read_so_far);
    return read_so_far;
}

} // namespace cratona
