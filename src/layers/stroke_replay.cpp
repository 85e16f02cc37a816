#include "layers/stroke_replay.hpp"

#include "base/hash.hpp"
#include "sim/brush/pen.hpp"

namespace cratona {
namespace {

constexpr std::size_t furthest_look_back = 256;

Terrain with_strokes(const Job& job, Terrain terrain, const std::vector<const Stroke*>& strokes,
                     const Placement& placement) {
    const Grid grid = terrain.grid();
    const GridPoints grid_points(grid);
    double done = 0;
    // The heights and each channel are canvases of their own, so only the order on each counts.
    for (const ChannelType* channel :
         {channel_of(Brush::raise), &warmth_channel, &wetness_channel}) {
        const auto draws = [&](const Stroke* stroke) {
            return stroke->shape == grid.shape && channel_of(stroke->brush) == channel;
        };
        if (std::ranges::none_of(strokes, draws)) continue;
        Field canvas = channel == nullptr ? terrain.take_heights() : terrain.copy_of(*channel);
        for (const Stroke* stroke : strokes) {
            if (!draws(stroke)) continue;
            job.report(done++ / static_cast<double>(strokes.size()));
            Pen pen(canvas, grid_points, *stroke, placement);
            for (const PathPoint& point : stroke->path) pen.move_to(job, point);
        }
        if (channel == nullptr) {
            terrain.heights = share(std::move(canvas));
        } else {
            terrain.set_channel(*channel, share(std::move(canvas)));
        }
    }
    return terrain;
}

struct Start {
    std::shared_ptr<const Terrain> terrain; ///< Null if none is cached.
    std::size_t strokes_drawn = 0;
};

Start latest_start(Cache& cache, const Strokes& strokes, std::uint64_t blank_key) {
    for (Strokes drawn = strokes;
         !drawn.empty() && strokes.size() - drawn.size() <= furthest_look_back;
         drawn = drawn.without_last()) {
        if (auto terrain = cache.peek<Terrain>(hash_of(blank_key, drawn.key())))
            return {std::move(terrain), drawn.size()};
    }
    return {};
}

} // namespace

Terrain replay(const Job& job, Cache& cache, const Strokes& strokes, const Placement& placement,
               std::uint64_t blank_key, const std::function<Terrain()>& blank) {
    job.throw_if_cancelled();
    if (strokes.empty()) return blank();
    return *cache.obtain<Terrain>(hash_of(blank_key, strokes.key()), [&] {
        const Start start = latest_start(cache, strokes, blank_key);
        return with_strokes(job, start.terrain ? *start.terrain : blank(),
                            strokes.in_order(start.strokes_drawn), placement);
    });
}

double reach_of_strokes(const Strokes& strokes) {
    double reach = 0;
    for (const Stroke* stroke : strokes.in_order()) {
        if (stroke->brush == Brush::smooth) reach = std::max(reach, 2 * stroke->size);
    }
    return reach;
}

bool can_go_on(Cache& cache, const Strokes& strokes, std::uint64_t blank_key) {
    return latest_start(cache, strokes, blank_key).terrain != nullptr;
}

} // namespace cratona
