#include "api/clipboard.hpp"
#include "api/record_edits.hpp"
#include "base/portable_math.hpp"
#include "document/project_file.hpp"
#include "grid/ground.hpp"
#include "support/drawn_shapes.hpp"
#include "support/files.hpp"

#include <gmock/gmock.h>

namespace cratona::test {
namespace {

using testing::HasSubstr;

/// A square site of 800 m around a point, under a layer that is masked by it.
Document masked_by_a_site(const std::string& keys, const Assignments& world = {}, double east = 0) {
    Document document = gentle_world(world);
    draw(document, "site",
         {{east - 400, -400}, {east + 400, -400}, {east + 400, 400}, {east - 400, 400}});
    document.add_layer(layer_type("smooth"));
    document.set("smooth.masks", R"([{by = "shape", of = "site")" + keys + "}]");
    return document;
}

double metres_beyond_the_square(double east, double south) {
    const double x = std::abs(east) - 400;
    const double y = std::abs(south) - 400;
    return std::hypot(std::max(x, 0.0), std::max(y, 0.0)) + std::min(std::max(x, y), 0.0);
}

double faded(double beyond, double soft) {
    const double t = std::clamp(0.5 - beyond / (2 * soft), 0.0, 1.0);
    return t * t * (3 - 2 * t);
}

double miss_of_mask(const Document& document,
                    const std::function<double(const Direction&)>& wanted) {
    const Grid grid = document.world().grid();
    Evaluator evaluator(0);
    return largest_difference(values_of(*evaluator.mask(Job(), document, "smooth", grid)),
                              values_of(field_of(grid, wanted)));
}

TEST(ShapeTerm, IsAHalfAtTheEdgeAndFadesOverSoft) {
    struct Edge {
        const char* keys;
        double to;
        double soft;
    };
    for (const Edge& each : {Edge{", soft = 100", 0, 100},
                             {", soft = 50, to = 300", 300, 50},
                             {", soft = 50, to = -200", -200, 50},
                             {"", 0, 0.3 * 3200 / (4 * pi)}}) {
        EXPECT_LT(miss_of_mask(masked_by_a_site(each.keys),
                               [&](const Direction& at) {
                                   return faded(metres_beyond_the_square(at[0], at[1]) - each.to,
                                                each.soft);
                               }),
                  1e-3)
            << each.keys;
    }
}

TEST(ShapeTerm, CanBeHardAndInverted) {
    EXPECT_EQ(miss_of_mask(masked_by_a_site(", soft = 0, invert = true"),
                           [](const Direction& at) {
                               return metres_beyond_the_square(at[0], at[1]) > 0 ? 1 : 0;
                           }),
              0);
}

TEST(ShapeTerm, GoesOnBeyondTheBorderOfATile) {
    EXPECT_LT(miss_of_mask(masked_by_a_site(", soft = 100", {"world.wrap=true"}, 1900),
                           [](const Direction& at) {
                               return faded(metres_beyond_the_square(
                                                std::remainder(at[0] - 1900, 4000), at[1]),
                                            100);
                           }),
              1e-3);
}

TEST(ShapeTerm, ReachesHalfItsWidthFromAPeakOnAPole) {
    Document document = gentle_world({"world.shape=planet", "world.radius=100000"});
    draw(document, "mountain", {{0, 90}});
    document.add_layer(layer_type("smooth"));
    assign(document, {"mountain.width=40000",
                      R"(smooth.masks=[{by = "shape", of = "mountain", soft = 8000}])"});
    const Grid grid = document.world().grid();
    EXPECT_LT(miss_of_mask(document,
                           [&](const Direction& at) {
                               return faded(ground_distance(grid, at, {0, 1, 0}) - 20000, 8000);
                           }),
              0.02);
}

TEST(ShapeTerm, FollowsItsShapeThroughTheCacheAndIsNothingWhileThatIsHidden) {
    Document document = masked_by_a_site(", soft = 100");
    Evaluator evaluator(1 << 26);
    const auto middle = [&] {
        return evaluator.mask(Job(), document, "smooth", document.world().grid())->at(0, 64, 64);
    };
    EXPECT_EQ(middle(), 1);
    document.set("site.outline", "[[900, 900], [1200, 900], [1200, 1200]]");
    EXPECT_EQ(middle(), 0);
    document.set("site.visible", "false");
    EXPECT_EQ(miss_of_mask(document, [](const Direction&) { return 0; }), 0);
}

TEST(ShapeTerm, AWrongLinkInAProjectIsRefusedWithItsLine) {
    const auto error_for = [](const std::string& of) {
        return error_of([&] {
            std::ignore = parse_project(R"(format = 2
[[layer]]
type = "noise"
[[layer]]
type = "smooth"
masks = [
  { by = "slope" },
  { by = "shape")" + of + R"( },
]
[[layer]]
type = "river"
path = [[0, 0], [500, 0]]
)",
                                        "a.cratona", layer_types());
        });
    };
    for (const auto& [of, cause] : {std::pair("", "names none"),
                                    {R"(, of = "road")", "no layer has that id"},
                                    {R"(, of = "noise")", "is none"},
                                    {R"(, of = "River")", "does not lie below"}})
        EXPECT_THAT(error_for(of),
                    testing::AllOf(HasSubstr(cause), testing::ContainsRegex("[: ]8[:, ]")));
}

TEST(ShapeTerm, CopiesFollowTheCopyOfTheirShapeAndTheShapeStaysWhileItIsNeeded) {
    Document document = masked_by_a_site("");
    duplicate_layers(document, {"site", "smooth"});
    EXPECT_EQ(format_value(document.value("smooth2.masks.1.of")), "site2");
    EXPECT_EQ(format_value(document.value("smooth.masks.1.of")), "site");
    EXPECT_THAT(error_of([&] { remove_layers(document, {"site"}); }),
                HasSubstr("Remove that term first"));
    remove_layers(document, {"site", "smooth"});
    EXPECT_EQ(document.find("site"), nullptr);
}

TEST(ShapeTerm, APastedTermIsOnOnlyWhereItsShapeLiesBelow) {
    Document document = masked_by_a_site("");
    const std::string text = copy_layers(document, {"smooth"});
    const auto is_on_above = [&](Document into, const std::string& above) {
        const std::string id = paste_layers(into, text, above).ids.at(0);
        into.check();
        return std::get<bool>(into.value(id + ".masks.1.enabled"));
    };
    EXPECT_TRUE(is_on_above(document, "site"));
    EXPECT_FALSE(is_on_above(document, "noise"));
    EXPECT_FALSE(is_on_above(gentle_world(), ""));
}

TEST(ShapeTerm, OnlyTheShapesBelowAreOffered) {
    Document document = masked_by_a_site("");
    EXPECT_EQ(term_offers(document, "smooth").back().by, "site.shape");
    EXPECT_EQ(std::ranges::count(term_offers(document, "site"), "site.shape", &TermOffer::by), 0);
    choose_term(document, "smooth", 1, "site.shape");
    EXPECT_EQ(offer_taken(document.layer("smooth").settings.records("masks").at(1)), "site.shape");
}

} // namespace
} // namespace cratona::test
