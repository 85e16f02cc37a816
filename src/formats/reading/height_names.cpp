#include "formats/reading/height_names.hpp"

#include "base/text.hpp"
#include "base/translation.hpp"

#include <algorithm>

namespace cratona {
namespace {

/// Metres a second squared, by which weather models multiply their ground's height.
constexpr double standard_gravity = 9.80665;
constexpr std::size_t most_names_listed = 20;

std::string listed(const std::vector<std::string>& names) {
    const auto shown = static_cast<std::ptrdiff_t>(std::min(names.size(), most_names_listed));
    return joined({names.begin(), names.begin() + shown}) + (shown < std::ssize(names) ? "…" : "");
}

} // namespace

std::vector<std::string> words_in(std::string_view name) {
    const auto is_small = [](char letter) { return letter >= 'a' && letter <= 'z'; };
    const auto is_capital = [](char letter) { return letter >= 'A' && letter <= 'Z'; };
    std::vector<std::string> words;
    char before = ' ';
    for (const char letter : name) {
        const bool is_a_letter = is_small(letter) || is_capital(letter) || (letter & 0x80) != 0;
        const bool starts = before == ' ' || (is_small(before) && is_capital(letter));
        if (is_a_letter && starts) words.emplace_back();
        if (is_a_letter) words.back() += letter;
        before = is_a_letter ? letter : ' ';
    }
    for (std::string& word : words) word = lower_case(word);
    return words;
}

bool has_word(std::string_view name, std::initializer_list<std::string_view> words) {
    return std::ranges::any_of(words_in(name), [&](const std::string& word) {
        return std::ranges::count(words, word) > 0;
    });
}

bool names_heights(std::string_view name) {
    return names_depths(name) ||
           has_word(
               name,
               {"z",    "h",         "height",       "heights", "heightmap", "hgt",   "elev",
                "ele",  "elevation", "elevations",   "alt",     "altitude",  "topo",  "topography",
                "orog", "orography", "dem",          "dtm",     "dsm",       "bathy", "bathymetry",
                "bed",  "relief",    "displacement", "höhe",    "hoehe"});
}

bool names_depths(std::string_view name) {
    return has_word(name, {"depth", "depths"});
}

Axis axis_named(std::string_view name) {
    if (has_word(name, {"lon", "long", "lng", "longitude", "londd", "longdd", "xlong", "länge"}))
        return Axis::longitude;
    if (has_word(name, {"lat", "latitude", "latdd", "xlat", "breite"})) return Axis::latitude;
    if (has_word(name, {"x", "e", "east", "easting", "xcoord", "utme", "rechtswert"}))
        return Axis::east;
    if (has_word(name, {"y", "n", "north", "northing", "ycoord", "utmn", "hochwert"}))
        return Axis::north;
    return Axis::none;
}

std::optional<LengthUnit> unit_named(std::string_view text) {
    const auto says = [&](std::initializer_list<std::string_view> words) {
        return has_word(lower_case(text), words) || has_word(text, words);
    };
    const auto is_metric = [&](const std::string& sign, const std::string& prefix) {
        return says(
            {sign + "m", prefix + "metre", prefix + "metres", prefix + "meter", prefix + "meters"});
    };
    if (says({"ft", "foot", "feet", "ftus", "usft", "sft"}))
        return says({"us", "survey", "ftus", "usft", "sft"}) ? survey_foot_unit : foot_unit;
    if (says({"fathom", "fathoms"})) return LengthUnit{"fathoms", 6 * foot_unit.metres};
    if (is_metric("k", "kilo")) return LengthUnit{"kilometres", 1000};
    if (is_metric("d", "deci")) return LengthUnit{"decimetres", 0.1};
    if (is_metric("c", "centi")) return LengthUnit{"centimetres", 0.01};
    if (is_metric("m", "milli")) return LengthUnit{"millimetres", 0.001};
    if (says({"m"}) && says({"s"}) && text.find('2') != std::string_view::npos)
        return LengthUnit{"geopotential", 1 / standard_gravity};
    if (is_metric("", "") || says({"gpm", "masl"})) return metre_unit;
    return std::nullopt;
}

std::string doubt_about_variable(const std::string& file, const std::string& taken,
                                 const std::vector<std::string>& all) {
    return say(
        "{} does not say which are its heights, and \"{}\" was taken. Set import.variable "
        "to one of: {}.",
        file, taken, listed(all));
}

std::string lack_of_variable(const std::string& wanted, const std::vector<std::string>& all) {
    return say("it has no \"{}\". Set import.variable to one of: {}", wanted, listed(all));
}

} // namespace cratona
