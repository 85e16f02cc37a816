// ASCII grids and tables, as they are saved and typed.
#include "base/hash.hpp"
#include "formats/one_hill.hpp"

#include <fmt/format.h>

namespace cratona::test {
namespace {

using testing::HasSubstr;

class TextFiles : public OneHill {
protected:
    /// A row for each sample, out of order. `pattern` takes east, north, height and a number.
    static std::string rows_of(const std::string& pattern, double west = 500'000,
                               double north = 5'200'000, double step = 30) {
        std::string text;
        for (int i = 0; i < columns * rows; ++i) {
            const auto [y, x] = std::div(i * 77 % (columns * rows), columns);
            text += fmt::format(fmt::runtime(pattern), west + x * step, north - y * step,
                                hill(x, y), i + 1) +
                    "\n";
        }
        return text;
    }

    [[nodiscard]] HeightFile read_text(const std::string& text, const std::string& name = "a.csv",
                                       const Assignments& assignments = {}) const {
        write_file(folder / name, text);
        return read(name, assignments);
    }
    [[nodiscard]] std::string refusal_in(const std::string& text,
                                         const std::string& name = "a.csv") const {
        write_file(folder / name, text);
        return refusal_of(name);
    }

    const std::string header = "ncols 3\nnrows 2\nxllcorner 500000\nyllcorner 900\ncellsize 10\n";
};

TEST_F(TextFiles, AGridsWordsAreVoidsOrAreRefusedWithTheirLine) {
    for (const std::string word : {"nan", "NA", "-1.#IND"}) {
        const HeightFile file = read_text(header + word + " 11 12\n13 14 15\n", "a.asc");
        EXPECT_EQ(voids_in(file), 1);
        EXPECT_EQ(file.heights->range(), (Range{11, 15}));
    }
    EXPECT_THAT(refusal_in(header + "10 11 12\n13 oops 15\n", "a.asc"),
                HasSubstr("line 7 has \"oops\""));
    EXPECT_THAT(refusal_in(header + "10 11 12\n13 15\n", "a.asc"),
                HasSubstr("5 samples, and a grid of 3x2 needs 6"));
    EXPECT_THAT(read_text(header + "1 2 3 4 5 6 7", "a.asc"), warns_of("The first 6"));
}

TEST_F(TextFiles, AGridKeepsItsPrjAfterAByteOrderMark) {
    store("a.asc", {.place = {{600'000, 10, 0, 1'400'000, 0, -10}},
                    .system = "EPSG:2260",
                    .driver = "AAIGrid"});
    const HeightFile file = read_text("\xef\xbb\xbf\r\n" + read_file(folder / "a.asc"), "a.asc");
    EXPECT_TRUE(holds(file, [](int x, int y) { return hill(x, y) * 1200 / 3937; }));
    EXPECT_THAT(file.place.value().georeference.transform,
                testing::ElementsAre(600'000, 10, 0, 1'400'000, 0, -10));
}

TEST_F(TextFiles, PointsOfAGridGiveItHoweverTheTableIsSaved) {
    const std::string clean = "x,y,z\n" + rows_of("{0},{1},{2:.1f}");
    for (const std::string& text :
         {clean, rows_of("  {0} \t{1}   {2}"), rows_of("{0}|{1}|{2}"), replaced(clean, "\n", "\r"),
          "\xef\xbb\xbf"
          "A survey of x, y and z\nMade,2024,12\n\n" +
              replaced(clean, "\n", "\r\n") + ",,\n",
          "# X Y Z\n" + rows_of("{0} {1} {2}"),
          "Northing (m) Easting (m) Elevation (m)\n" + rows_of("{1} {0} {2}"),
          "X,Y,fid,elevation\n" + rows_of("{0},{1},{3},{2}"),
          "pointid,grid_code,POINT_X,POINT_Y\n" + rows_of("{3},{2},{0},{1}"),
          "z;y;x;\nm;m;m;\n" + replaced(rows_of("{2:.2f};{1};{0};"), ".", ","),
          replaced(rows_of("{0:.2f} {1:.2f} {2:.2f}"), ".", ","),
          "\"x\" \"y\" \"z\"\n" + rows_of("\"{3}\" {0} {1} {2}")}) {
        SCOPED_TRACE(text.substr(0, 60));
        const HeightFile file = read_text(text);
        EXPECT_TRUE(holds(file));
        EXPECT_THAT(file.place.value().georeference.transform,
                    testing::ElementsAre(499'985, 30, 0, 5'200'015, 0, -30));
    }
}

TEST_F(TextFiles, TheHeaderNamesTheColumnsAndTheirUnits) {
    const HeightFile degrees = read_text("Latitude,Longitude,Elevation\n" +
                                         rows_of("{1:.6f},{0:.6f},{2}", 10, 60.0054, 1 / 3600.0));
    EXPECT_TRUE(holds(degrees));
    EXPECT_NEAR(degrees.cell.value().x, 55'800 / 3600.0, 0.01);
    EXPECT_TRUE(holds(read_text("x,y,height_ft\n" + rows_of("{0},{1},{2}")),
                      [](int x, int y) { return hill(x, y) * 0.3048; }));
    const std::string north_first = rows_of("{3},{1},{0},{2}");
    EXPECT_THAT(read_text(north_first), warns_of("import.variable=3,2,4"));
    EXPECT_TRUE(holds(read_text(north_first, "a.csv", {"import.variable=3,2,4"})));
}

TEST_F(TextFiles, CellsAreNumbersOrVoidsOrAreRefusedWithTheirLine) {
    const HeightFile file = read_text("x,y,z\n0,0,\"1,250.75\"\n9,0,NA\n18,0,\n0,9,5\n18,9,7\n");
    EXPECT_EQ(voids_in(file), 3);
    EXPECT_EQ(file.heights->range(), (Range{5, 1250.75}));
    EXPECT_THAT(refusal_in("x,y,z\n0,0,1\n\n9,0,ca. 2\n"), HasSubstr("line 4 has \"ca. 2\""));
    EXPECT_THAT(refusal_in("x;y;z\n0;0;1,250\n9;0;990\n0;9;5\n9;9;6\n"),
                HasSubstr("decimals or thousands"));
    EXPECT_THAT(refusal_in("x,y,z\n0,0,1\n9,0,2,5\n"), HasSubstr("line 3 has more cells"));
    EXPECT_THAT(refusal_in("x,y\n0,0\n9,0\n"), HasSubstr("no column of heights"));
    EXPECT_THAT(refusal_in("0 0 1\n1 1 2\n2.5 2.5 3\n7.1 7.1 3\n"), HasSubstr("in one line"));
}

TEST_F(TextFiles, ScatteredPointsOfAPlaneGiveThatPlane) {
    std::string text = "x,y,z\n500100,5200100,-9999\n";
    const auto plane = [](double x, double y) {
        return 300 + 0.2 * (x - 500'000) - 0.1 * (y - 5'200'000);
    };
    for (int i = 0; i < 500; ++i) {
        const double x = 500'000 + std::round(600 * signed_unit(hash_of(i, 0)));
        const double y = 5'200'000 + std::round(400 * signed_unit(hash_of(i, 1)));
        text += fmt::format("{},{},{}\n", x, y, plane(x, y));
    }
    const HeightFile file = read_text(text);
    const auto t = file.place.value().georeference.transform;
    EXPECT_TRUE(holds(
        file, [&](int x, int y) { return plane(t[0] + (x + 0.5) * t[1], t[3] + (y + 0.5) * t[5]); },
        0.01, file.size()));
    EXPECT_LT(voids_in(file), static_cast<int>(file.size().area()) / 8);
    EXPECT_LT(t[1], std::sqrt(1200 * 800 / 500.0) / 2);
}

TEST_F(TextFiles, ATableOfHeightsLosesOnlyItsMargins) {
    std::string bare;
    std::string numbered;
    for (int x = 0; x < columns; ++x) numbered += fmt::format(",{}", x);
    for (int y = 0; y < rows; ++y) {
        std::string row;
        for (int x = 0; x < columns; ++x) row += fmt::format(",{}", hill(x, y));
        bare += row.substr(1) + ",\n";
        numbered += fmt::format("\n{}{}", y, row);
    }
    EXPECT_TRUE(holds(read_text(bare)));
    EXPECT_TRUE(holds(read_text(numbered)));
}

} // namespace
} // namespace cratona::test
