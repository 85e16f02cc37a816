#include "export/layout_choice.hpp"
#include "support/readers.hpp"
#include "support/terrains.hpp"

#include <gmock/gmock.h>

#include <cmath>

namespace cratona::test {
namespace {

using std::numbers::pi;
using testing::HasSubstr;

const Grid unit_planet = Grid::cube(4, 1);

std::optional<LatLon> mollweide_place(double x, double y) {
    if (x * x + y * y > 1) return std::nullopt;
    const double angle = std::asin(y);
    return LatLon{std::asin((2 * angle + std::sin(2 * angle)) / pi), pi * x / std::cos(angle)};
}

TEST(Projections, FollowTheirFormulasAtEveryPixel) {
    // From -1 to 1 across the picture and up it.
    const std::map<std::string, std::function<std::optional<LatLon>(double, double)>> formulas{
        {"mollweide", mollweide_place},
        {"mercator",
         [](double x, double y) {
             return LatLon{std::atan(std::sinh(pi * y)), pi * x};
         }},
        {"Polar Stereographic", [](double x, double y) {
             const double reach = std::hypot(x, y);
             return reach > 1
                        ? std::nullopt
                        : std::optional(LatLon{pi / 2 - 2 * std::atan(reach), std::atan2(x, -y)});
         }}};
    for (const auto& [name, formula] : formulas) {
        LayoutChoice choice = layout_named(name);
        choice.meridian = 90;
        const Layout layout = layout_for(unit_planet, 512, choice).value();
        Points pixels{.count = batch_size};
        for (int i = 0; i < 512 * layout.size.height; ++i) {
            const std::div_t at = std::div(i, 512);
            if (at.rem % batch_size == 0) layout.directions(at.quot, at.rem, pixels);
            const auto place =
                formula((at.rem + 0.5) / 256 - 1, 1 - (at.quot + 0.5) * 2 / layout.size.height);
            const Direction expected =
                place ? direction_of(LatLon{place->latitude, place->longitude + pi / 2})
                      : Direction{};
            ASSERT_LT(length_of(pixels.at(at.rem % batch_size) - expected), 0.05 * 2 * pi / 512)
                << name << " " << at.rem << ", " << at.quot;
        }
    }
}

TEST(Projections, EachIsAGeoTiffThatGdalPlacesRightWithNoDataOutside) {
    const Scratch folder;
    const Assignments smooth{"world.size=300", "world.radius=600000", "noise.feature_size=1500000",
                             "noise.octaves=2", "noise.low=0"};
    const FieldPtr heights = surface_of(document_of("planet", smooth)).terrain().heights;
    std::vector<std::string> layouts{"+proj=laea +lat_0=50 +ellps=WGS84 +units=km +x_0=500",
                                     "+proj=wintri", "+proj=moll +pm=paris +lon_0=20",
                                     "+proj=hammer +W=0.25", "+proj=nsper +h=900000"};
    for (const NamedLayout& named : named_layouts()) {
        if (named.kind == LayoutKind::projected || named.kind == LayoutKind::equirect)
            layouts.emplace_back(named.name);
    }
    for (const std::string& layout : layouts) {
        SCOPED_TRACE(layout);
        project_of("planet", smooth)
            .write({.outputs = {folder / "a.tif"}, .layout = layout, .meridian = -40});
        const GeoRaster raster = read_raster(folder / "a.tif");
        EXPECT_THAT(raster.proj, HasSubstr("+R=600000"));
        EXPECT_EQ(std::isnan(raster.values.front()), layout != "equirect" && layout != "mercator");
        for (const auto& [x, y] :
             {std::pair{100, raster.height / 3}, {220, raster.height * 2 / 3}}) {
            const auto degrees = degrees_at(folder / "a.tif", x, y);
            const double expected = value_at(
                *heights, direction_of(LatLon{degrees[1] * pi / 180, degrees[0] * pi / 180}));
            EXPECT_NEAR(raster.values[y * raster.width + x], expected, 4);
        }
    }
}

TEST(Projections, KeepTheirCapitalsTheirMetresAndTheirPrimeMeridian) {
    const auto layout_of = [](const char* text) {
        return layout_for(Grid::cube(4, 1000), 400, layout_named(text)).value();
    };
    // Eckert-Greifendorff reaches 8 sin(22.5°) radii to either side.
    EXPECT_NEAR(layout_of("+proj=hammer +W=0.25").georeference.value().transform[0],
                -8000 * std::sin(pi / 8), 0.01);
    // From one radius up, the horizon lies at sqrt(1/3) radii.
    EXPECT_NEAR(layout_of("+proj=nsper +h=1000").georeference.value().transform[0],
                -1000 / std::sqrt(3), 2);
    const LatLon middle =
        lat_lon_of(layout_of("+proj=moll +pm=30 +lon_0=10").direction_at({0.5, 0.5}).value());
    EXPECT_NEAR(middle.longitude * 180 / pi, 40, 1e-6);
}

TEST(Projections, AGreyPngKeepsSixteenBitsAndIsClearOutside) {
    const Scratch folder;
    project_of("planet", {"world.size=200"})
        .write({.outputs = {folder / "{map}.png"},
                .maps = {"height", "color"},
                .layout = "equal_earth"});
    const Picture grey = read_png(folder / "height.png");
    EXPECT_EQ(grey.depth, 16);
    EXPECT_EQ(grey.at(0, 0, 1), 0);
    EXPECT_EQ(grey.at(100, 50, 1), 65535);
    EXPECT_EQ(read_png(folder / "color.png").at(0, 0, 3), 0);
}

TEST(Projections, AGraticuleLiesOnItsDegreesAndNowhereElse) {
    const Scratch folder;
    project_of("planet", {"world.size=360", "noise.low=0", "noise.high=0"})
        .write({.outputs = {folder / "a.png"}, .maps = {"height"}, .graticule = 30});
    const Picture lines = read_png(folder / "a.png");
    for (int y = 5; y < 175; ++y) {
        for (int x = 0; x < 360; ++x)
            ASSERT_EQ(lines.at(x, y) > 5000, (x + 1) % 30 < 2 || (y + 1) % 30 < 2)
                << x << ", " << y;
    }
}

TEST(Projections, ABadStringNamesItsFault) {
    const auto error_for = [](const char* text) {
        return error_of([&] { std::ignore = layout_for(unit_planet, 64, layout_named(text)); });
    };
    EXPECT_THAT(error_for("+proj=nonesuch"), HasSubstr("Unknown projection"));
    EXPECT_THAT(error_for("+proj=moll +nadgrids=a.gsb"), HasSubstr("names no file"));
    EXPECT_THAT(error_for("+proj=longlat"), HasSubstr("equirect"));
    EXPECT_THAT(error_for("+proj=airy"), HasSubstr("no inverse"));
    EXPECT_THAT(error_for("molweide"), HasSubstr("mollweide"));
    EXPECT_EQ(error_for(" PROJ = Moll  lon_0=10 "), "");
}

} // namespace
} // namespace cratona::test
