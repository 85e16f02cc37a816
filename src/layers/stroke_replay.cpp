#include "layers/stroke_replay.hpp"

#include "base/hash.hpp"
#include "sim/brush/pen.hpp"

namespace cratona {
namespace {

constexpr std::size_t furthest_look_back = 256;

Terrain with_strokes(const Job& job, Terrain terrain, const std::vector<const Stroke*>& strokes,
                     const Placement& placement) {
    Field heights = terrain.take_heights();
    const GridPoints grid_points(heights.grid());
    double done = 0;
    for (const Stroke* stroke : strokes) {
        job.report(done++ / static_cast<double>(strokes.size()));
        if (stroke->shape != heights.grid().shape) continue;
        Pen pen(heights, grid_points, *stroke, placement);
        for (const PathPoint& point : stroke->path) pen.move_to(job, point);
    }
    terrain.heights = share(std::move(heights));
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

bool can_go_on(Cache& cache, const Strokes& strokes, std::uint64_t blank_key) {
    return latest_start(cache, strokes, blank_key).terrain != nullptr;
}

} // namespace cratona
