#include "export/layout_choice.hpp"

#include "base/text.hpp"
#include "formats/projection.hpp"

#include <fmt/format.h>

namespace cratona {
namespace {

Layout plain_layout(double radius, int map_width, const LayoutChoice& choice, int face) {
    switch (choice.kind) {
    case LayoutKind::cross:
        return cross_layout(face_size_for(map_width));
    case LayoutKind::faces:
        return face_layout(face, face_size_for(map_width));
    case LayoutKind::globe:
        return atlas_layout(globe_side_for(map_width));
    case LayoutKind::projected:
        return projected_layout(choice.projection, choice.meridian, radius, map_width);
    case LayoutKind::equirect:
        break;
    }
    Layout map = equirect_layout(map_width, choice.meridian);
    map.georeference = {
        fmt::format("+proj=longlat +R={}", radius),
        {choice.meridian - 180, 360.0 / map.size.width, 0, 90, 0, -180.0 / map.size.height}};
    return map;
}

} // namespace

std::span<const NamedLayout> named_layouts() {
    using enum LayoutKind;
    static const std::vector<NamedLayout> layouts{
        {"equirect", "Equirectangular map", equirect, "", {"equirectangular"}},
        {"cross", "Cube map as a 4×3 cross", cross},
        {"faces", "Cube map as six files", faces},
        {"globe", "Globe", globe},
        {"mollweide", "Mollweide", projected, "+proj=moll", {"moll"}},
        {"robinson", "Robinson", projected, "+proj=robin", {"robin"}},
        {"winkel-tripel",
         "Winkel tripel",
         projected,
         "+proj=wintri +lat_1=50.459776",
         {"winkel", "wintri"}},
        {"equal-earth", "Equal Earth", projected, "+proj=eqearth", {"equalearth", "eqearth"}},
        {"mercator", "Mercator", projected, "+proj=merc", {"merc"}},
        {"orthographic", "Orthographic", projected, "+proj=ortho", {"ortho"}},
        {"polar-stereographic",
         "Polar stereographic, north",
         projected,
         "+proj=stere +lat_0=90",
         {"polar", "stereographic", "polar-north"}},
        {"polar-stereographic-south",
         "Polar stereographic, south",
         projected,
         "+proj=stere +lat_0=-90",
         {"polar-south"}},
    };
    return layouts;
}

LayoutChoice layout_named(std::string_view text) {
    if (text.find('=') != std::string_view::npos) return {LayoutKind::projected, std::string(text)};
    std::string name = replaced(trimmed(text), " ", "-");
    for (const NamedLayout& layout : named_layouts()) {
        const auto matches = [&](std::string_view other) { return same_name(other, name); };
        if (std::ranges::any_of(layout.other_names, matches)) name = layout.name;
    }
    const NamedLayout& layout = find_named(named_layouts(), name, "layout");
    return {layout.kind, std::string(layout.projection)};
}

OptionalLayout layout_for(const Grid& grid, int map_width, const LayoutChoice& choice, int face) {
    if (!grid.is_planet()) return std::nullopt;
    Layout layout = plain_layout(grid.radius, map_width, choice, face);
    layout.graticule = choice.graticule;
    return layout;
}

} // namespace cratona
