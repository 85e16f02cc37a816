#include "api/presets.hpp"
#include "document/evaluator.hpp"
#include "layers/blend.hpp"
#include "layers/layers.hpp"
#include "support/terrains.hpp"

#include <gmock/gmock.h>

namespace cratona::test {
namespace {

using testing::HasSubstr;

TEST(Document, RefusesABadValueAndStaysAsItWas) {
    const Document before = document_of("planet");
    for (const auto& [assignment, cause] : std::vector<std::pair<std::string, std::string>>{
             {"noise.gain=2", "from 0 to 1"},
             {"noise.gain=0,5", "decimal point"},
             {"noise.octaves=2.5", "whole number"},
             {"noise.basis=worley", "opensimplex2, opensimplex2s, perlin"},
             {"noise.octave=3", "octaves"},
             {"plasma.roughness=1", "no layer \"plasma\""},
             {"world.size=8", "from 16 to 32768"},
             {"world.size=512x512", "2:1"},
             {"world.sea=maybe", "true or false"}}) {
        Document document = before;
        const Assignments assignments{assignment};
        EXPECT_THAT(error_of([&] { assign(document, assignments); }), HasSubstr(cause));
        EXPECT_TRUE(document == before);
    }
}

TEST(Document, NumbersALayerWhoseIdIsTaken) {
    Document document = document_of("simplex");
    EXPECT_EQ(document.add_layer(layer_type("noise")).id, "noise2");
    EXPECT_EQ(document.add_layer(layer_type("falloff")).id, "falloff");
}

TEST(World, SizeChangesTheDetailAndNotTheExtent) {
    EXPECT_EQ(document_of("plasma").world().grid(), Grid::plane({257, 257}, 1536, 1536));
    EXPECT_EQ(document_of("plasma", {"world.size=1025"}).world().grid().cell_x, 1.5);
    EXPECT_EQ(document_of("plasma", {"world.size= 129 X 257"}).world().grid(),
              Grid::plane({129, 257}, 768, 1536));
    EXPECT_EQ(document_of("planet", {"world.size=1001"}).world().grid().width, 251);
}

TEST(World, TakesAnyTextAsASeed) {
    const auto seed = [](const std::string& text) {
        return document_of("plasma", {"world.seed=" + text}).world().seed;
    };
    EXPECT_EQ(seed("007"), seed(" 7"));
    EXPECT_NE(seed("Höhe"), seed("Hohe"));
}

std::vector<Grid> grids_rendered;

/// Adds its `rise` to what lies below.
const LayerType counting_layer =
    with_blending({.name = "count",
                   .schema = {{.name = "rise", .initial = 1.0, .limits = {0, 9}}},
                   .render = [](const LayerContext& context) {
                       Terrain terrain = context.below(context.grid);
                       grids_rendered.push_back(context.grid);
                       Field heights = terrain.take_heights();
                       const auto rise = static_cast<float>(context.settings.number("rise"));
                       transform(context.job, heights, [=](float height) { return height + rise; });
                       terrain.heights = share(std::move(heights));
                       return terrain;
                   }});

class Evaluation : public testing::Test {
protected:
    Evaluation() {
        for (int i = 0; i < 3; ++i) document.add_layer(counting_layer);
    }

    /// How many layers it ran.
    std::size_t render() {
        grids_rendered.clear();
        terrain = evaluator.render(Job(), document, document.world().grid());
        return grids_rendered.size();
    }

    Document document;
    Evaluator evaluator{1 << 26};
    Terrain terrain;
};

TEST_F(Evaluation, RecomputesOnlyFromTheEditedLayerUp) {
    EXPECT_EQ(render(), 3U);
    document.set("count2.rise", "5");
    EXPECT_EQ(render(), 2U);
    EXPECT_EQ(terrain.heights->range(), (Range{7, 7}));
    assign(document, {"count2.rise=1", "world.invert=true", "world.display=color"});
    EXPECT_EQ(render(), 0U);
    EXPECT_EQ(terrain.heights->range(), (Range{3, 3}));
    document.set("world.seed", "other");
    EXPECT_EQ(render(), 3U);
}

TEST_F(Evaluation, KeepsNoCancelledResult) {
    const Job job;
    job.cancel();
    EXPECT_THROW(terrain = evaluator.render(job, document, document.world().grid()), Cancelled);
    EXPECT_EQ(render(), 3U);
}

TEST_F(Evaluation, GivesALayerItsInputOnAnotherGridAndCarriesChannelsUp) {
    static constexpr ChannelType coarse{"coarse", "m", ChannelKind::coverage};
    static const LayerType peeking = with_blending(
        {.name = "peek", .render = [](const LayerContext& context) {
             Terrain seen = context.below(context.grid);
             seen.set_channel(coarse, context.below(context.world.reference_grid()).heights);
             return seen;
         }});
    document.add_layer(peeking);
    document.add_layer(counting_layer);
    EXPECT_EQ(render(), 7U);
    ASSERT_NE(terrain.channel(coarse), nullptr);
    EXPECT_EQ(terrain.channel(coarse)->grid(), document.world().reference_grid());
    EXPECT_EQ(terrain.channel(coarse)->range(), (Range{3, 3}));
}

TEST_F(Evaluation, FreesACoarserLandThatItsLastUserLetsGoOf) {
    static const Grid coarse = document.world().grid().with_size({600, 600});
    static const LayerType sparing =
        with_blending({.name = "spare",
                       .render =
                           [](const LayerContext& context) {
                               const std::weak_ptr land = context.below(coarse).heights;
                               EXPECT_FALSE(land.expired());
                               context.let_go(coarse);
                               EXPECT_TRUE(land.expired());
                               return context.below(context.grid);
                           },
                       .grids_below =
                           [](const LayerContext& context) {
                               return std::vector{context.grid, coarse};
                           }});
    document.add_layer(sparing);
    grids_rendered.clear();
    terrain = Evaluator(0).render(Job(), document, document.world().grid());
    EXPECT_EQ(std::ranges::count(grids_rendered, coarse), 3);
}

/// Erosion asks for the land below on several grids.
TEST_F(Evaluation, RendersEachLayerOnceOnEachGridEvenWithNoCache) {
    document = document_of("plasma", {"world.size=600"});
    for (int pair = 0; pair < 4; ++pair) {
        const std::string id = document.add_layer(layer_type("erosion")).id;
        document.set(id + ".amount", "0.1");
        document.add_layer(counting_layer);
    }
    grids_rendered.clear();
    terrain = Evaluator(0).render(Job(), document, document.world().grid());
    for (const Grid& grid : grids_rendered)
        EXPECT_LE(std::ranges::count(grids_rendered, grid), 4) << grid.width;
    EXPECT_GT(grids_rendered.size(), 4U);
}

TEST_F(Evaluation, HoldsNoMoreFieldsForMoreLayers) {
    static std::vector<std::weak_ptr<const Field>> made;
    static std::ptrdiff_t most_alive = 0;
    static const LayerType watched = with_blending(
        {.name = "watched",
         .render =
             [](const LayerContext& context) {
                 const FieldPtr own = share(Field(context.grid, 1));
                 made.push_back(own);
                 const auto is_alive = [](const auto& field) { return !field.expired(); };
                 most_alive = std::max(most_alive, std::ranges::count_if(made, is_alive));
                 return Terrain{own};
             },
         .generates = true});
    for (int count = 0; count < 64; ++count)
        document.add_layer(watched).settings.set("blend", "add");
    terrain = Evaluator(0).render(Job(), document, document.world().grid());
    EXPECT_EQ(terrain.heights->range(), (Range{67, 67}));
    EXPECT_LE(most_alive, 2);
}

} // namespace
} // namespace cratona::test
