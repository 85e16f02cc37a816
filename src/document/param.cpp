#include "document/param.hpp"

#include "base/error.hpp"
#include "base/paths.hpp"
#include "base/text.hpp"
#include "document/records.hpp"
#include "document/value_text.hpp"

#include <charconv>

namespace cratona {
namespace {

bool within(Range limits, double number) {
    return number >= limits.low && number <= limits.high;
}

std::optional<Value> parse_toggle(std::string_view text) {
    for (const auto* yes : {"true", "yes", "on", "1"}) {
        if (same_name(text, yes)) return true;
    }
    for (const auto* no : {"false", "no", "off", "0"}) {
        if (same_name(text, no)) return false;
    }
    return std::nullopt;
}

std::optional<Value> parse_size(Range limits, std::string_view text) {
    const auto side = [&](std::string_view digits) {
        const auto number = parse_integer(digits);
        return number && within(limits, static_cast<double>(*number)) ? static_cast<int>(*number)
                                                                      : 0;
    };
    const std::string plain = replaced(lower_case(text), "\u00d7", "x");
    const auto by = plain.find('x');
    const int width = side(plain.substr(0, by));
    if (width == 0) return std::nullopt;
    if (by == std::string::npos) return Size{width, 0};
    const int height = side(plain.substr(by + 1));
    if (height == 0) return std::nullopt;
    return Size{width, height};
}

std::optional<Value> parse_choice(const Param& param, std::string_view text) {
    for (const Choice& choice : param.choices) {
        if (same_name(choice.name, text)) return std::string(choice.name);
    }
    const std::string name = lower_case(trimmed(text));
    if (param.layer_suffix.empty() || !name.ends_with(param.layer_suffix)) return std::nullopt;
    return name;
}

std::optional<Value> parse_numeric(const Param& param, std::string_view text) {
    if (param.may_be_automatic() && same_name(text, "auto")) return Automatic();
    if (auto word = parse_choice(param, text)) return word;
    const auto number = parse_quantity(text, param.unit);
    if (!number || !within(param.limits, *number)) return std::nullopt;
    if (param.kind == ParamKind::number) return *number;
    const auto whole = static_cast<std::int64_t>(*number);
    if (static_cast<double>(whole) != *number) return std::nullopt;
    return whole;
}

std::optional<Value> try_parse(const Param& param, std::string_view text, Shape shape) {
    switch (param.kind) {
    case ParamKind::toggle:
        return parse_toggle(text);
    case ParamKind::integer:
    case ParamKind::number:
        return parse_numeric(param, text);
    case ParamKind::choice:
        return parse_choice(param, text);
    case ParamKind::size:
        if (param.may_be_automatic() && same_name(text, "auto")) return Automatic();
        return parse_size(param.limits, text);
    case ParamKind::seed:
        if (const auto number = parse_integer(text)) return std::to_string(*number);
        if (trimmed(text).empty()) return std::nullopt;
        return std::string(trimmed(text));
    case ParamKind::file:
        return text.empty() ? std::string() : value_of_paths(paths_in(text));
    case ParamKind::text:
        return std::string(trimmed(text));
    case ParamKind::colour:
        if (same_name(text, "auto")) return Automatic();
        return parse_colour(text) ? std::optional<Value>(lower_case(trimmed(text))) : std::nullopt;
    case ParamKind::layer:
        return lower_case(trimmed(text));
    case ParamKind::document:
        return text.empty() ? std::optional<Value>(Nested()) : std::nullopt;
    case ParamKind::curve:
    case ParamKind::colours:
    case ParamKind::point:
    case ParamKind::path:
    case ParamKind::records:
        if (param.may_be_automatic() && same_name(text, "auto")) return Automatic();
        return parse_list(param, text, shape);
    }
    return std::nullopt;
}

struct Formatter {
    std::string operator()(Automatic /*none*/) const { return "auto"; }
    std::string operator()(Size size) const {
        return size.height == 0 ? std::to_string(size.width)
                                : fmt::format("{}x{}", size.width, size.height);
    }
    std::string operator()(const CurvePoints& list) const { return format_list(list); }
    std::string operator()(const ColourStops& list) const { return format_list(list); }
    std::string operator()(const PathPoint& point) const { return format_list(point); }
    std::string operator()(const Path& list) const { return format_list(list); }
    std::string operator()(const Records& list) const { return format_records(list, {}); }
    std::string operator()(const Strokes& list) const { return format_records(list, {}); }
    std::string operator()(const PlateEdits& list) const { return format_records(list, {}); }
    std::string operator()(const Nested& nested) const { return nested.document ? "a recipe" : ""; }
    template <class T>
    std::string operator()(const T& value) const {
        return fmt::format("{}", value);
    }
};

} // namespace

Param share_param(std::string_view name, std::string_view label, double initial,
                  std::string_view help, ParamRole role) {
    return {.name = name,
            .label = label,
            .help = help,
            .initial = initial,
            .limits = {0, 1},
            .slider = {0, 1},
            .role = role};
}

Value parse_value(const Param& param, std::string_view text, std::string_view title, Shape shape) {
    try {
        if (auto value = try_parse(param, text, shape)) return *std::move(value);
    } catch (const UsageError& cause) {
        if (param.kind == ParamKind::records && trimmed(text).starts_with('['))
            fail_usage("{}: {}", title, cause.what());
        fail_usage("{} must be {}. {}", title, accepted_values(param), cause.what());
    }
    const bool has_comma = param.kind == ParamKind::number && text.find(',') != std::string::npos;
    fail_usage("{} must be {}, not \"{}\".{}", title, accepted_values(param), text,
               has_comma ? say(" Write a decimal point and no commas.") : "");
}

std::optional<double> parse_quantity(std::string_view text, std::string_view unit) {
    const std::string typed = lower_case(trimmed(text));
    if ((unit != "m" && unit != "km") || !typed.ends_with('m')) return parse_number(text);
    const std::string_view typed_unit = typed.ends_with("km") ? "km" : "m";
    const auto number = parse_number(typed.substr(0, typed.size() - typed_unit.size()));
    if (!number || typed_unit == unit) return number;
    // Rounding makes 1.001 km exactly 1001 m.
    constexpr int exact_digits = 15;
    return rounded(unit == "m" ? *number * 1000 : *number / 1000, exact_digits);
}

std::optional<std::uint32_t> parse_colour(std::string_view text) {
    const std::string_view code = trimmed(text);
    std::uint32_t rgb = 0;
    const char* const end = code.data() + code.size();
    if (code.size() != 7 || code[0] != '#' || std::from_chars(&code[1], end, rgb, 16).ptr != end)
        return std::nullopt;
    return rgb;
}

std::string format_value(const Value& value) {
    return std::visit(Formatter(), value);
}

std::string accepted_values(const Param& param) {
    std::vector<std::string_view> names;
    if (param.may_be_automatic()) names.emplace_back("auto");
    for (const Choice& choice : param.choices) names.push_back(choice.name);
    const auto within_limits = [&](std::string_view kind) {
        const std::string text =
            say("{} from {} to {}{}{}", translated(kind), param.limits.low, param.limits.high,
                param.unit.empty() ? "" : " ", translated(param.unit));
        return names.empty() ? text : say("{} or {}", joined(names), text);
    };
    switch (param.kind) {
    case ParamKind::toggle:
        return say("true or false");
    case ParamKind::integer:
        return within_limits("a whole number");
    case ParamKind::number:
        return within_limits("a number");
    case ParamKind::choice:
        return param.layer_suffix.empty()
                   ? say("one of {}", joined(names))
                   : say("one of {}, or ID{}", joined(names), param.layer_suffix);
    case ParamKind::size:
        return within_limits("N or WxH, whole numbers");
    case ParamKind::seed:
        return say("a number or any text");
    case ParamKind::file:
        return say("the path of a file");
    case ParamKind::text:
        return say("any text");
    case ParamKind::colour:
        return say("auto or a colour such as #a0c070");
    case ParamKind::layer:
        return say("the id of a layer, or nothing");
    case ParamKind::document:
        return say("the sections of a world and its layers, in a project file");
    case ParamKind::curve:
        return say("a list of points, such as [[0, 0], [0.5, 0.3], [1, 1]]");
    case ParamKind::colours:
        return translated(R"(a list of bands, such as [[0, "#407040"], [1, "#ffffff"]])");
    case ParamKind::point:
        return say("a point, such as [300, -20]");
    case ParamKind::path:
        return say("a list of points, such as [[0, 0], [300, 0]]");
    case ParamKind::records:
        return say("a list of {}, such as {}", translated(param.record->plural),
                   param.record->example);
    }
    return {};
}

} // namespace cratona
