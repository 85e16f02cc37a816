// Where the samples lie.
#include "formats/one_hill.hpp"

#include <tiffio.h>

namespace cratona::test {
namespace {

using testing::HasSubstr;

class Placing : public OneHill {
protected:
    using Attributes = std::map<std::string, std::string>;
    struct NcAxis {
        std::string name;
        int count;
        double first;
        double step;
        Attributes attributes;
    };
    struct NcVariable {
        std::string name;
        Heights value; ///< By the index along the second axis, and along the first.
        Attributes attributes;
    };

    void store_netcdf(const std::array<NcAxis, 2>& axes,
                      const std::vector<NcVariable>& variables) const {
        GDALAllRegister();
        const GDALDatasetUniquePtr file(
            GetGDALDriverManager()->GetDriverByName("netCDF")->CreateMultiDimensional(
                (folder / "a.nc").c_str(), nullptr, nullptr));
        const auto root = file->GetRootGroup();
        const auto doubles = GDALExtendedDataType::Create(GDT_Float64);
        using Dimensions = std::vector<std::shared_ptr<GDALDimension>>;
        const auto add = [&](const std::string& name, const Dimensions& along,
                             const Attributes& attributes, const std::vector<double>& values) {
            const auto array = root->CreateMDArray(name, along, doubles);
            for (const auto& [key, text] : attributes)
                array->CreateAttribute(key, {}, GDALExtendedDataType::CreateString())
                    ->Write(text.c_str());
            const std::vector<GUInt64> start(along.size());
            std::vector<std::size_t> counts;
            for (const auto& dimension : along) counts.push_back(dimension->GetSize());
            ASSERT_TRUE(array->Write(start.data(), counts.data(), nullptr, nullptr, doubles,
                                     values.data()));
        };
        Dimensions both;
        for (const NcAxis& axis : axes) {
            both.push_back(root->CreateDimension(axis.name, "", "", axis.count));
            std::vector<double> places(axis.count);
            for (int i = 0; i < axis.count; ++i) places[i] = axis.first + i * axis.step;
            add(axis.name, {both.back()}, axis.attributes, places);
        }
        for (const NcVariable& variable : variables) {
            const std::vector<float> values =
                sampled(variable.value, {axes[1].count, axes[0].count});
            add(variable.name, both, variable.attributes, {values.begin(), values.end()});
        }
    }

    const NcAxis north_first{"a", rows, 46.95, -0.1, {{"units", "degrees_north"}}};
    const NcAxis eastwards{"b", columns, 10, 0.1, {{"units", "degrees_east"}}};
};

TEST_F(Placing, EveryOneOfTheEightGeotransformsComesOutNorthUp) {
    for (int way = 0; way < 8; ++way) {
        SCOPED_TRACE(way);
        const bool from_east = (way & 1) != 0;
        const bool from_south = (way & 2) != 0;
        const bool is_transposed = (way & 4) != 0;
        const Heights stored = [=](int x, int y) {
            if (is_transposed) std::swap(x, y);
            return hill(from_east ? columns - 1 - x : x, from_south ? rows - 1 - y : y);
        };
        std::array<double, 6> place{500'000.0 + (from_east ? 30 * columns : 0),
                                    from_east ? -30.0 : 30.0,
                                    0,
                                    5'200'000.0 - (from_south ? 20 * rows : 0),
                                    0,
                                    from_south ? 20.0 : -20.0};
        if (is_transposed) place = {place[0], 0, place[1], place[3], place[5], 0};
        store("a.tif", {.bands = {stored},
                        .place = place,
                        .size = is_transposed ? Size{rows, columns} : Size{columns, rows}});
        const HeightFile file = read("a.tif");
        EXPECT_TRUE(holds(file));
        EXPECT_THAT(file.place.value().georeference.transform,
                    testing::ElementsAre(500'000, 30, 0, 5'200'000, 0, -20));
        EXPECT_EQ(read("a.tif", {"import.orientation=stored"}).heights->at(0, 3, 5), stored(3, 5));
    }
}

TEST_F(Placing, ARasterAtAnAngleIsResampledAlongItsMap) {
    const std::array<double, 6> place{500'000, 24, 18, 5'200'000, 18, -24};
    const auto plane = [](const std::array<double, 6>& t, int x, int y) {
        return 0.5 * (t[0] - 500'000 + (x + 0.5) * t[1] + (y + 0.5) * t[2]) +
               0.1 * (t[3] - 5'200'000 + (x + 0.5) * t[4] + (y + 0.5) * t[5]);
    };
    store("a.tif", {.bands = {[&](int x, int y) { return plane(place, x, y); }}, .place = place});
    const HeightFile file = read("a.tif");
    const auto straight = file.place.value().georeference.transform;
    EXPECT_THAT(straight, testing::ElementsAre(testing::_, 30, 0, testing::_, 0, -30));
    EXPECT_NEAR(file.heights->at(0, 30, 25), plane(straight, 30, 25), 1e-3);
    EXPECT_NEAR(static_cast<double>(file.size().area()) - voids_in(file), columns * rows, 20);
}

TEST_F(Placing, ATiffsOrientationTagCounts) {
    // In the sixth, rows run down the picture, and the first of them is its right edge.
    store("a.tif", {.bands = {[](int x, int y) { return hill(columns - 1 - y, x); }},
                    .place = {},
                    .size = {rows, columns}});
    TIFF* tiff = TIFFOpen((folder / "a.tif").c_str(), "r+");
    TIFFSetField(tiff, TIFFTAG_ORIENTATION, ORIENTATION_RIGHTTOP);
    TIFFRewriteDirectory(tiff);
    TIFFClose(tiff);
    EXPECT_TRUE(holds(read("a.tif")));
}

TEST_F(Placing, CellsHaveTheirLengthOnTheGroundInAnyProjectionAndUnit) {
    store("mercator.tif",
          {.place = {{0, 60, 0, 8'399'737.89 + 30 * rows, 0, -60}}, .system = "EPSG:3857"});
    // At 60 degrees north, where a degree of WGS 84 is 55,800 by 111,412 m.
    const double degrees = 60 / 111'319.49;
    EXPECT_NEAR(read("mercator.tif").cell.value().x, 55'800 * degrees, 1e-3);
    EXPECT_NEAR(read("mercator.tif").cell.value().y, 111'412 * degrees / 2, 1e-3);
    store("pole.tif", {.place = {{-50 * columns, 100, 0, 50 * rows, 0, -100}},
                       .system = "+proj=stere +lat_0=90 +k=0.9 +R=1737400"});
    EXPECT_NEAR(read("pole.tif").cell.value().y, 100 / 0.9, 1e-3);
    store("grads.tif", {.place = {{1, 0.001, 0, 0.02, 0, -0.001}}, .system = "EPSG:4807"});
    EXPECT_NEAR(read("grads.tif").cell.value().x, 100.19, 0.01);

    // A project that has the map's own metres keeps them, and its place.
    project_of(folder / "mercator.tif", {"world.extent=2820", "world.aspect=auto"})
        .write({.outputs = {folder / "out.tif"}});
    EXPECT_THAT(read_raster(folder / "out.tif").proj, HasSubstr("+proj=merc"));
}

TEST_F(Placing, DegreesThatAreOnlyGuessedCanBeOverruled) {
    store("a.tif", {.place = {{10, 0.001, 0, 45, 0, -0.001}}, .system = ""});
    EXPECT_THAT(read("a.tif"), warns_of("import.map_unit"));
    EXPECT_TRUE(holds(read("a.tif", {"import.map_unit=degrees"})));
    EXPECT_EQ(read("a.tif", {"import.map_unit=metres"}).cell.value().x, 0.001);
}

TEST_F(Placing, NetCdfAxesAreKnownByWhatTheySayAndNotByTheirOrder) {
    store_netcdf({north_first, eastwards}, {{"z", hill}});
    EXPECT_TRUE(holds(read("a.nc")));
    EXPECT_NEAR(read("a.nc").cell.value().x, 7884.7, 0.1);
    const NcAxis south_first{"a", rows, 43.05, 0.1, north_first.attributes};
    store_netcdf({eastwards, south_first},
                 {{"z", [](int x, int y) { return hill(y, rows - 1 - x); }}});
    EXPECT_TRUE(holds(read("a.nc")));
    store_netcdf({NcAxis{"northing", rows, 5000, -0.03, {{"units", "km"}}},
                  {"easting", columns, 500, 0.03, {{"units", "km"}}}},
                 {{"z", hill}});
    EXPECT_TRUE(holds(read("a.nc")));
    EXPECT_NEAR(read("a.nc").cell.value().y, 30, 1e-6);
}

TEST_F(Placing, NetCdfHeightsAreKnownByTheirAttributes) {
    const Heights other = [](int x, int) { return 34 + x; };
    const Heights below = [](int x, int y) { return -hill(x, y); };
    store_netcdf({north_first, eastwards},
                 {{"salt", other}, {"v", hill, {{"standard_name", "surface_altitude"}}}});
    EXPECT_TRUE(holds(read("a.nc")));
    EXPECT_TRUE(holds(read("a.nc", {"import.variable=SALT"}), other));
    EXPECT_THAT(refusal_of("a.nc", {"import.variable=z"}), HasSubstr("salt, v"));
    store_netcdf({north_first, eastwards}, {{"u", other}, {"v", hill}});
    EXPECT_THAT(read("a.nc"), warns_of("u, v"));
    store_netcdf({north_first, eastwards}, {{"d", hill, {{"positive", "down"}}}});
    EXPECT_TRUE(holds(read("a.nc"), below));
    for (const Heights& floor : {Heights(hill), below}) {
        store_netcdf({north_first, eastwards},
                     {{"d", floor, {{"standard_name", "sea_floor_depth_below_geoid"}}}});
        EXPECT_TRUE(holds(read("a.nc"), below));
    }
    store_netcdf({north_first, eastwards}, {{"depth", hill}});
    EXPECT_THAT(read("a.nc"), warns_of("import.measure=depth"));
}

TEST_F(Placing, EveryKindOfWholeMapGivesTheSameGlobe) {
    const auto height_at = [](double longitude, double latitude) {
        constexpr double radians = std::numbers::pi / 180;
        return 1000 * dot(direction_of(LatLon{latitude * radians, longitude * radians}),
                          {0.6, 0.48, -0.64});
    };
    constexpr double degree = 1'737'400 * std::numbers::pi / 180;
    struct Globe {
        Size size;
        double west; ///< These are of the first sample, and in degrees.
        double north;
        double step_y;
        bool is_projected = false;
    };
    for (const Globe& globe : {Globe{{90, 45}, -178, 88, 4},
                               {{91, 46}, 0, 90, 4},
                               {{90, 46}, 0, 90, 4},
                               {{90, 61}, -180, 90, 3},
                               {{90, 45}, 2, 88, 4, true}}) {
        const Heights sample = [&](int x, int y) {
            return height_at(globe.west + 4 * x, globe.north - globe.step_y * y);
        };
        std::array<double, 6> place{globe.west - 2, 4, 0, globe.north + globe.step_y / 2, 0,
                                    -globe.step_y};
        if (globe.is_projected) place = {-180 * degree, 4 * degree, 0, 90 * degree, 0, -4 * degree};
        store("a.tif", {.bands = {sample},
                        .place = place,
                        .system = globe.is_projected ? "+proj=eqc +lon_0=180 +R=1737400"
                                                     : "+proj=longlat +R=1737400",
                        .size = globe.size});
        const Project planet = project_of(folder / "a.tif", {"world.size=180"}, true);
        EXPECT_EQ(planet.get("world.radius"), "1737400");
        const auto truth =
            sampled([&](int x, int y) { return height_at(2 * x - 179, 89 - 2 * y); }, {180, 90});
        // Half a sample to one side would be 35 m.
        EXPECT_LT(largest_difference(planet.render().heights, truth), 5)
            << globe.size.width << "x" << globe.size.height;
    }
}

TEST_F(Placing, ARealGeotransformOutranksStaleNotes) {
    Project("plasma").write({.outputs = {folder / "a.png"}});
    write_file(folder / "a.pgw", "50\n0\n0\n-50\n1000\n9000\n");
    EXPECT_EQ(read("a.png").cell.value().x, 50);
}

TEST_F(Placing, TheSystemInAnAuxXmlIsReadBackAndNoneIsWritten) {
    project_of("planet", {"world.size=64"})
        .write({.outputs = {folder / "a.tif"}, .layout = "equal-earth"});
    const std::vector<std::string> names = folder.names();
    const std::string note = read_file(folder / "a.tif.aux.xml");
    EXPECT_THAT(read("a.tif").place.value().georeference.system, HasSubstr("Equal Earth"));
    EXPECT_EQ(folder.names(), names);
    EXPECT_EQ(read_file(folder / "a.tif.aux.xml"), note);
}

} // namespace
} // namespace cratona::test
