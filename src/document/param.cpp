#include "document/param.hpp"

#include "base/error.hpp"
#include "base/paths.hpp"
#include "base/text.hpp"
#include "document/list_text.hpp"

#include <optional>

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

std::optional<Value> parse_numeric(const Param& param, std::string_view text) {
    if (param.may_be_automatic() && same_name(text, "auto")) return Automatic();
    const auto number = parse_number(text);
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
        for (const Choice& choice : param.choices) {
            if (same_name(choice.name, text)) return std::string(choice.name);
        }
        return std::nullopt;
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
    case ParamKind::planet:
        return text.empty() ? std::optional<Value>(Nested()) : std::nullopt;
    case ParamKind::curve:
    case ParamKind::colours:
    case ParamKind::strokes:
    case ParamKind::plate_edits:
        return parse_list(param.kind, text, shape);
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
    std::string operator()(const Strokes& list) const { return format_list(list); }
    std::string operator()(const PlateEdits& list) const { return format_list(list); }
    std::string operator()(const Nested& nested) const { return nested.document ? "a planet" : ""; }
    template <class T>
    std::string operator()(const T& value) const {
        return fmt::format("{}", value);
    }
};

} // namespace

Value parse_value(const Param& param, std::string_view text, std::string_view title, Shape shape) {
    try {
        if (auto value = try_parse(param, text, shape)) return *std::move(value);
    } catch (const UsageError& cause) {
        fail_usage("{} must be {}. {}", title, accepted_values(param), cause.what());
    }
    const bool has_comma = param.kind == ParamKind::number && text.find(',') != std::string::npos;
    fail_usage("{} must be {}, not \"{}\".{}", title, accepted_values(param), text,
               has_comma ? say(" Write a decimal point and no commas.") : "");
}

std::string format_value(const Value& value) {
    return std::visit(Formatter(), value);
}

std::string accepted_values(const Param& param) {
    const auto within_limits = [&](std::string_view kind) {
        const std::string text =
            say("{} from {} to {}{}{}", translated(kind), param.limits.low, param.limits.high,
                param.unit.empty() ? "" : " ", translated(param.unit));
        return param.may_be_automatic() ? say("auto or {}", text) : text;
    };
    switch (param.kind) {
    case ParamKind::toggle:
        return say("true or false");
    case ParamKind::integer:
        return within_limits("a whole number");
    case ParamKind::number:
        return within_limits("a number");
    case ParamKind::choice: {
        std::vector<std::string_view> names;
        for (const Choice& choice : param.choices) names.push_back(choice.name);
        return say("one of {}", joined(names));
    }
    case ParamKind::size:
        return within_limits("N or WxH, whole numbers");
    case ParamKind::seed:
        return say("a number or any text");
    case ParamKind::file:
        return say("the path of a file");
    case ParamKind::text:
        return say("any text");
    case ParamKind::planet:
        return say("the sections of a planet, in a project file");
    case ParamKind::curve:
        return say("a list of points, such as [[0, 0], [0.5, 0.3], [1, 1]]");
    case ParamKind::colours:
        return translated(R"(a list of bands, such as [[0, "#407040"], [1, "#ffffff"]])");
    case ParamKind::strokes:
        return translated(
            "a list of strokes, such as [{size = 200, amount = 30, path = [[0, 0], [300, 0]]}]");
    case ParamKind::plate_edits:
        return translated(
            R"(a list of changes, such as [{at = [80, 20], heading = 0, speed = 50, crust = "land"}])");
    }
    return {};
}

} // namespace cratona
