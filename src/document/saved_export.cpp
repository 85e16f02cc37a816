#include "document/saved_export.hpp"

#include "base/paths.hpp"
#include "base/text.hpp"

#include <sstream>

namespace cratona {
namespace {

constexpr std::array<std::pair<std::string_view, std::optional<double> ExportRequest::*>, 5>
    saved_numbers{{
        {"meridian", &ExportRequest::meridian},
        {"graticule", &ExportRequest::graticule},
        {"simplify", &ExportRequest::simplify},
        {"exaggerate", &ExportRequest::exaggerate},
        {"print_size", &ExportRequest::print_size},
    }};

constexpr std::array<std::pair<std::string_view, std::string ExportRequest::*>, 3> saved_texts{{
    {"layout", &ExportRequest::layout},
    {"size", &ExportRequest::size},
    {"for", &ExportRequest::engine},
}};

} // namespace

/// Only the kinds of values are checked here. Whether they make sense is settled on exporting.
const Schema& export_schema() {
    static const Schema schema = [] {
        Schema params{{.name = "file", .kind = ParamKind::file, .initial = ""},
                      {.name = "map", .kind = ParamKind::text, .initial = ""}};
        const auto add_number = [&](std::string_view name, ParamKind kind) {
            params.push_back(
                {.name = name, .kind = kind, .initial = Automatic(), .limits = {-1e9, 1e9}});
        };
        for (const auto& text : saved_texts)
            params.push_back({.name = text.first, .kind = ParamKind::text, .initial = ""});
        for (const char* name : {"depth", "tile_columns", "tile_rows"})
            add_number(name, ParamKind::integer);
        for (const char* name : {"range_low", "range_high"}) add_number(name, ParamKind::number);
        for (const auto& number : saved_numbers) add_number(number.first, ParamKind::number);
        for (const char* name : {"classic", "texture"})
            params.push_back({.name = name, .kind = ParamKind::toggle, .initial = false});
        return params;
    }();
    return schema;
}

Settings settings_of(const ExportRequest& request) {
    Settings settings(export_schema());
    settings.set("file", plain_path(request.outputs.front()).string());
    settings.set("map", joined({request.maps.begin(), request.maps.end()}));
    for (const auto& text : saved_texts) settings.set(text.first, request.*text.second);
    for (const auto& number : saved_numbers) {
        if (const auto value = request.*number.second) settings.set(number.first, *value);
    }
    if (request.depth) settings.set("depth", std::int64_t{*request.depth});
    if (request.tiles) {
        settings.set("tile_columns", std::int64_t{request.tiles->columns});
        settings.set("tile_rows", std::int64_t{request.tiles->rows});
    }
    if (request.range) {
        settings.set("range_low", request.range->low);
        settings.set("range_high", request.range->high);
    }
    settings.set("classic", request.classic);
    settings.set("texture", request.texture);
    return settings;
}

std::optional<ExportRequest> request_of(const Settings& settings) {
    if (settings.text("file").empty()) return std::nullopt;
    ExportRequest request{.outputs = {settings.text("file")},
                          .classic = settings.toggle("classic"),
                          .texture = settings.toggle("texture")};
    std::istringstream maps(replaced(settings.text("map"), ",", " "));
    for (std::string map; maps >> map;) request.maps.push_back(map);
    for (const auto& text : saved_texts) request.*text.second = settings.text(text.first);
    for (const auto& number : saved_numbers)
        request.*number.second = settings.number_unless_automatic(number.first);

    const auto is_given = [&](const char* name) {
        return !std::holds_alternative<Automatic>(settings[name]);
    };
    const auto count = [&](const char* name) {
        return is_given(name) ? settings.integer(name) : 1;
    };
    if (is_given("depth")) request.depth = settings.integer("depth");
    if (is_given("tile_columns") || is_given("tile_rows"))
        request.tiles = {count("tile_columns"), count("tile_rows")};
    if (is_given("range_low") && is_given("range_high"))
        request.range = {settings.number("range_low"), settings.number("range_high")};
    return request;
}

} // namespace cratona
