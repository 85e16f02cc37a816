#include "document/value_text.hpp"

#include "base/error.hpp"
#include "base/paths.hpp"
#include "base/text.hpp"
#include "document/records.hpp"
#include "document/toml_text.hpp"
#include "document/value_reader.hpp"
#include "document/world.hpp"

#include <fmt/ranges.h>

#include <sstream>

namespace cratona {
namespace {

template <class List, class Format>
std::string in_brackets(const List& list, const Format& format) {
    std::vector<std::string> items;
    std::ranges::transform(list, std::back_inserter(items), format);
    return fmt::format("[{}]", fmt::join(items, ", "));
}

/// A record has many parameters that mean nothing as its others stand. Those are left out while
/// they have their first values, as are advanced and automatic ones.
bool is_worth_writing(const Settings& record, const Param& param) {
    const bool is_plain = param.role != ParamRole::advanced && !param.may_be_automatic();
    return record[param.name] != param.initial || (is_plain && record.applies(param, any_world()));
}

} // namespace

Value parse_list(const Param& param, std::string_view text, Shape shape) {
    try {
        std::size_t line = 0;
        scan_toml(text, line);
        const toml::table table = toml::parse(fmt::format("list = {}", text));
        return ValueReader(line).read(param, *table.get("list"), param.name, shape);
    } catch (const toml::parse_error& error) {
        fail_usage("{}.", error.description());
    }
}

std::string format_list(const CurvePoints& points) {
    return in_brackets(points,
                       [](CurvePoint point) { return fmt::format("[{}, {}]", point.x, point.y); });
}

std::string format_list(const ColourStops& stops) {
    return in_brackets(stops, [](ColourStop stop) {
        return fmt::format(R"([{}, "#{:06x}"])", stop.place, stop.rgb);
    });
}

std::string format_list(const PathPoint& point) {
    return point.pressure == 1 ? fmt::format("[{}, {}]", point.x, point.y)
                               : fmt::format("[{}, {}, {}]", point.x, point.y, point.pressure);
}

std::string format_list(const Path& path) {
    return in_brackets(path, [](const PathPoint& point) { return format_list(point); });
}

std::string format_records(const Value& list, const std::filesystem::path& folder, bool as_rows) {
    if (as_rows) {
        return in_brackets(unpacked(list), [&](const Settings& record) {
            return in_brackets(record.schema(), [&](const Param& param) {
                return toml_value(param, record[param.name], folder);
            });
        });
    }
    std::string text = count_of(list) == 0 ? "[" : "[\n";
    for (const Settings& record : unpacked(list)) {
        std::vector<std::string> keys;
        for (const Param& param : record.schema()) {
            if (is_worth_writing(record, param))
                keys.push_back(fmt::format("{} = {}", param.name,
                                           toml_value(param, record[param.name], folder)));
        }
        text += replaced(fmt::format("  {{ {} }},", fmt::join(keys, ", ")), "\n", "\n  ");
        text += '\n';
    }
    return text + "]";
}

std::string in_quotes(const std::string& text) {
    const toml::value<std::string> value(text);
    std::ostringstream out;
    out << toml::toml_formatter(value, toml::format_flags::allow_unicode_strings);
    // TOML is UTF-8, and toml++ writes other bytes as some other letters.
    if (toml::parse("text = " + out.str())["text"] != text)
        fail("A project holds only UTF-8 text, and \"{}\" is not. Rename it, or type it anew.",
             text);
    return out.str();
}

std::string toml_value(const Param& param, const Value& value,
                       const std::filesystem::path& folder) {
    if (param.kind == ParamKind::records)
        return format_records(value, folder, param.record->is_a_row);
    std::string text = format_value(value);
    if (param.kind == ParamKind::file && !text.empty()) {
        std::vector<std::string> names;
        for (const std::filesystem::path& path : paths_in(text))
            names.push_back(
                in_quotes((folder.empty() ? path : path_from(folder, path)).generic_string()));
        return names.size() == 1 ? names.front()
                                 : fmt::format("[{}]", joined({names.begin(), names.end()}));
    }
    if (param.kind == ParamKind::text || param.kind == ParamKind::layer) return in_quotes(text);
    const bool bare = (param.is_list() && !std::holds_alternative<Automatic>(value)) ||
                      std::holds_alternative<bool>(value) ||
                      std::holds_alternative<double>(value) || parse_integer(text).has_value();
    return bare ? text : in_quotes(text);
}

} // namespace cratona
