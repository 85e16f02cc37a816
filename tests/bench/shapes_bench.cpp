// What the window does for a dragged point of `level`, what that preset costs, and what many shapes
// do.

#include "api/presets.hpp"
#include "api/shapes.hpp"
#include "api/viewing.hpp"
#include "base/hash.hpp"
#include "base/text.hpp"
#include "gui/model/frame.hpp"
#include "gui/model/pacing.hpp"
#include "ratios.hpp"

#include <benchmark/benchmark.h>

namespace cratona::bench {
namespace {

Document drawn_preset(const char* name) {
    return find_named(presets(), name, "preset").document();
}

/// Each move of a drag of the shape's last point, up to its first picture.
void dragging_a_point(benchmark::State& state, const char* id) {
    Evaluator evaluator(std::size_t{1} << 30);
    const gui::Viewing viewing{.layout = LayoutChoice()};
    Document gripped = drawn_preset("level");
    const auto shown =
        gui::render_frame(Job(), evaluator, gripped, gui::Pacing::largest_side, viewing);
    remember_routes(gripped, shown->surface.terrain().features);
    const Layer& shape = gripped.layer(id);
    for (double moves = 1; state.KeepRunning(); ++moves) {
        Document document = gripped;
        Path points = shape.settings.list<Path>(shape.type->drawn.value().points());
        points.back().x += 4 * moves;
        put_points(document, id, std::move(points));
        std::ignore = gui::render_frame(Job(), evaluator, draft_of(document, id),
                                        draft_side(document.world()), viewing);
    }
}

/// With no cache, to the window's picture at 1025².
void finished(benchmark::State& state, const char* preset) {
    const Document document = drawn_preset(preset);
    while (state.KeepRunning()) {
        Evaluator evaluator(std::size_t{1} << 30);
        std::ignore = gui::render_frame(Job(), evaluator, document, gui::Pacing::largest_side,
                                        {.layout = LayoutChoice()});
    }
}

/// Shapes of all kinds but coasts and freezes, each about 300 m across, on 8 km at 1025².
Document scattered_shapes(int first, int count) {
    constexpr double spread_m = 3700;
    constexpr double shrinking = 0.12;
    Document document = drawn_preset("simplex");
    document.set("world.extent", "8000");
    document.set("world.size", "1025");
    const std::vector<const LayerType*> types = shape_types();
    for (int index = first; index < first + count; ++index) {
        const LayerType& type = *types[1 + index % 6];
        Settings& settings = document.add_layer(type).settings;
        Path points = settings.list<Path>(type.drawn.value().points());
        for (PathPoint& point : points) {
            point = {shrinking * point.x + spread_m * signed_unit(hash_of(index, 0)),
                     shrinking * point.y + spread_m * signed_unit(hash_of(index, 1))};
        }
        settings.set(type.drawn.value().points(), std::move(points));
        if (type.name == "mountain") settings.set("width", 400.0);
        if (type.name == "river") settings.set("width", 8.0);
        if (type.name == "cliff") settings.set("height", 15.0);
    }
    return document;
}

/// The same 500 shapes, so many to a document.
void many_shapes(benchmark::State& state, int count) {
    for (int first = 0; state.KeepRunning(); first = (first + count) % 500) {
        const Document document = scattered_shapes(first, count);
        benchmark::DoNotOptimize(Evaluator(0).render(Job(), document, document.world().grid()));
    }
}

void in_real_time(benchmark::internal::Benchmark* timed) {
    timed->UseRealTime()->Unit(benchmark::kMillisecond);
}

void twenty_moves(benchmark::internal::Benchmark* timed) {
    timed->Apply(in_real_time)->Iterations(20);
}

BENCHMARK_CAPTURE(dragging_a_point, coast, "coast")->Apply(twenty_moves);
BENCHMARK_CAPTURE(dragging_a_point, mountain, "mountain")->Apply(twenty_moves);
BENCHMARK_CAPTURE(dragging_a_point, cliff, "cliff")->Apply(twenty_moves);
BENCHMARK_CAPTURE(dragging_a_point, lake, "lake")->Apply(twenty_moves);
BENCHMARK_CAPTURE(dragging_a_point, site, "site")->Apply(twenty_moves);
BENCHMARK_CAPTURE(dragging_a_point, river, "river")->Apply(twenty_moves);
BENCHMARK_CAPTURE(dragging_a_point, road, "road")->Apply(twenty_moves);
BENCHMARK_CAPTURE(finished, level, "level")->Apply(in_real_time);
BENCHMARK_CAPTURE(finished, mountains, "mountains")->Apply(in_real_time);
BENCHMARK_CAPTURE(many_shapes, fifty, 50)->Apply(in_real_time)->Iterations(10);
BENCHMARK_CAPTURE(many_shapes, five_hundred, 500)->Apply(in_real_time);

const bool shapes_compared = compare(
    {{"finished/mountains", "finished/level"}, {"many_shapes/fifty", "many_shapes/five_hundred"}});

} // namespace
} // namespace cratona::bench
