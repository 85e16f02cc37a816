// What holds however a document is edited.
#include "api/layer_edits.hpp"
#include "api/live_terrain.hpp"
#include "api/new_layer.hpp"
#include "api/record_edits.hpp"
#include "api/shapes.hpp"
#include "document/evaluator.hpp"
#include "document/history.hpp"
#include "document/project_file.hpp"
#include "layers/layers.hpp"
#include "support/files.hpp"
#include "support/terrains.hpp"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

namespace cratona::test {
namespace {

template <class List>
std::size_t any_index(const List& list) {
    return *rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, list.size()));
}

double any_share() {
    return *rc::gen::resize(100, rc::gen::inRange(0, 101)) / 100.0;
}

Stroke any_stroke(const World& world) {
    Stroke stroke{.brush = static_cast<Brush>(any_index(std::array<int, 5>())),
                  .shape = world.shape,
                  .size = world.span() * (0.05 + any_share() / 3),
                  .amount = any_share(),
                  .softness = any_share(),
                  .level = 1};
    const double reach = world.is_planet() ? 180 : world.span();
    for (int i = 0; i < 3; ++i)
        stroke.path.push_back(
            {reach * (any_share() - 0.5), reach * (any_share() - 0.5), any_share()});
    return stroke;
}

void change_any_value(Document& document, Layer& layer) {
    const Param& param = layer.type->schema[any_index(layer.type->schema)];
    const std::string address = layer.address(param.name);
    if (param.kind == ParamKind::toggle)
        document.set_value(address, !layer.settings.toggle(param.name));
    if (param.kind == ParamKind::choice)
        document.set(address, param.choices[any_index(param.choices)].name);
    if (param.kind == ParamKind::text && param.role != ParamRole::listing)
        document.set(address, format_value(any_share()));
    if (param.slider.span() == 0) return;
    const double unit = param.slider_unit == SliderUnit::world_span ? document.world().span() : 1;
    const double value = unit * (param.slider.low + any_share() * param.slider.span());
    document.set(address,
                 format_value(param.kind == ParamKind::integer ? std::round(value) : value));
}

void make_any_edit(Document& document) {
    const std::size_t index = any_index(document.layers);
    Layer& layer = document.layers[index];
    const LayerType& type = layer_types()[any_index(layer_types())];
    const std::size_t kind = any_index(std::array<int, 16>());
    if (kind < 2 && needed_file(type) == nullptr && !type.only_on) {
        const std::string id = document.add_layer(type).id;
        if (type.drawn) prepare_for_shape(document, id);
    } else if (kind == 2) {
        duplicate_layers(document, {layer.id});
    } else if (kind == 3) {
        if (const auto slot = next_slot(document, layer.id, any_share() < 0.5))
            move_layers(document, {layer.id}, *slot);
    } else if (kind == 4 && document.members_of({}).size() > 1) {
        remove_layers(document, {layer.id});
    } else if (kind == 5) {
        const Assignments worlds{"world.seed=5",       "world.sea=false",  "world.sea_level=40",
                                 "world.wrap=true",    "world.size=41",    "world.extent=3000",
                                 "world.shape=planet", "world.rivers=0.9", "world.wetness=0.2",
                                 "world.latitude=5"};
        assign(document, {worlds[any_index(worlds)]});
    } else if (kind < 9) {
        const std::string list =
            layer.address(layer.type->name == "sculpt" ? "strokes" : "mask_paint");
        if (layer.type->name != "sculpt") document.set(layer.address("mask"), "paint");
        document.set_value(
            list, std::get<Strokes>(document.value(list)).with(any_stroke(document.world())));
    } else if (kind == 9) {
        const std::string group = group_layers(document, {layer.id});
        assign(document, {group + ".rotation=40", group + ".x=100", group + ".longitude=20"});
    } else if (kind < 13) {
        const std::string id = layer.id;
        std::vector<TermOffer> offers = term_offers(document, id);
        std::erase_if(offers, [](const TermOffer& offer) { return needs_a_picture(offer.by); });
        choose_term(
            document, id, layer.settings.records("masks").size(),
            offers[offers.size() - 1 - any_index(offers) * any_index(offers) / offers.size()].by);
    } else {
        change_any_value(document, layer);
    }
}

std::vector<float> through(Evaluator& evaluator, const Document& document) {
    return values_of(*evaluator.render(Job(), document, document.world().grid()).heights);
}

RC_GTEST_PROP(Editing, AfterAnyEditsTheCachedResultEqualsAFreshOneAndThatOfTheSavedFile, ()) {
    Document first = document_of("plasma", {"world.size=48", "world.radius=500"});
    first.add_layer(layer_type("sculpt"));
    History<Document> history(first);
    const std::size_t budget = *rc::gen::element<std::size_t>(40'000, 10'000'000);
    Evaluator cached(budget);
    for (int step = 0; step < 10; ++step) {
        Document edited = history.present();
        // Some edits would make a mask depend on itself.
        const auto edit = [&] {
            make_any_edit(edited);
            edited.check();
        };
        if (error_of(edit).empty()) history.commit(edited, "Edit");
        if (any_share() < 0.2) history.undo();
        std::ignore = through(cached, history.present());
        RC_ASSERT(cached.cache().bytes_held() <= budget);
    }
    Evaluator fresh(0);
    const Document reopened =
        parse_project(format_project(history.present(), "a"), "a", layer_types());
    RC_ASSERT(reopened == history.present());
    RC_ASSERT(through(cached, history.present()) == through(fresh, reopened));
}

RC_GTEST_PROP(Editing, ALiveStrokeOnTheTopLayerEqualsTheRenderedOne,
              (bool on_planet, bool is_moved)) {
    Document document = document_of(
        "plasma", {"world.size=64", on_planet ? "world.shape=planet" : "world.wrap=true"});
    document.add_layer(layer_type("sculpt"));
    if (is_moved)
        assign(document, {group_layers(document, {"sculpt"}) + ".rotation=30", "sculpt.scale=0.8"});
    Evaluator evaluator(0);
    LiveTerrain live(Job(), evaluator, document, {"sculpt"}, document.world().grid());
    Strokes strokes;
    for (int i = 0; i < 3; ++i) {
        strokes = strokes.with(any_stroke(document.world()));
        live.begin(strokes.last());
        for (const PathPoint& point : strokes.last().path) live.move_to(point);
    }
    document.set_value("sculpt.strokes", strokes);
    RC_ASSERT(values_of(*live.terrain().heights) == through(evaluator, document));
}

TEST(Editing, ALiveStrokeOnAMaskShowsWhatItWillRenderTo) {
    Document document =
        document_of((source_folder() / "tests/projects/mesa.cratona").string(),
                    {"world.size=65", "noise2.mask=paint", "noise2.mask_invert=true"});
    Evaluator evaluator(0);
    LiveTerrain live(Job(), evaluator, document, {"noise2", 0}, document.world().grid());
    const auto before = values_of(*live.terrain().heights);
    const Stroke stroke{.brush = Brush::flatten,
                        .size = 1500,
                        .amount = 1,
                        .level = 1,
                        .path = {{0, 0}, {900, 300}}};
    live.begin(stroke);
    for (const PathPoint& point : stroke.path) live.move_to(point);
    document.set_value("noise2.mask_paint", Strokes().with(stroke));
    EXPECT_LT(largest_difference(values_of(*live.terrain().heights), through(evaluator, document)),
              1e-3);
    EXPECT_GT(largest_difference(values_of(*live.terrain().heights), before), 3);
}

int counted_renders = 0;

LayerType counting_plasma() {
    LayerType counting = layer_type("plasma");
    counting.render = [](const LayerContext& context) {
        ++counted_renders;
        return layer_type("plasma").render(context);
    };
    return counting;
}

TEST(Editing, ChangingTheTopLayerRendersNothingBelowIt) {
    const LayerType counting = counting_plasma();
    Document document;
    document.add_layer(counting);
    document.add_layer(layer_type("terrace"));
    Evaluator evaluator(10'000'000);
    const auto first = through(evaluator, document);
    const int renders = counted_renders;
    assign(document,
           {"terrace.steps=3", "terrace.mask=slope", "plasma.name=Renamed", "world.palette=mars"});
    EXPECT_FALSE(through(evaluator, document) == first);
    EXPECT_EQ(counted_renders, renders);
}

TEST(Editing, ADeepStackWithNoCacheRendersEachLayerOncePerGrid) {
    const LayerType counting = counting_plasma();
    Document document;
    document.add_layer(counting);
    for (int i = 0; i < 12; ++i)
        document.set(document.add_layer(layer_type("curve")).address("mask"), "height");
    counted_renders = 0;
    std::ignore = surface_of(document);
    EXPECT_EQ(counted_renders, 2);
}

TEST(History, AGestureIsOneStepOrNoneIfItEndsWhereItBegan) {
    History<int> history(0);
    history.begin_gesture();
    for (const int state : {1, 2, 3}) history.commit(state, "Drag");
    history.end_gesture();
    history.begin_gesture();
    for (const int state : {4, 3}) history.commit(state, "Nothing");
    history.end_gesture();
    EXPECT_EQ(history.undo_label(), "Drag");
    history.undo();
    EXPECT_EQ(history.present(), 0);
    EXPECT_FALSE(history.can_undo());
    history.redo();
    EXPECT_EQ(history.present(), 3);
    history.undo();
    history.commit(7, "Another way");
    EXPECT_FALSE(history.can_redo());
}

} // namespace
} // namespace cratona::test
