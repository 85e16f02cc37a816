#include "layers/stroke_replay.hpp"

#include "base/hash.hpp"
#include "sim/pen.hpp"

namespace cratona {
namespace {

constexpr std::size_t furthest_look_back = 256;

Terrain with_strokes(const Job& job, Terrain terrain, const std::vector<const Stroke*>& strokes) {
    Field heights = terrain.take_heights();
    const GridPoints grid_points(heights.grid());
    double done = 0;
    for (const Stroke* stroke : strokes) {
        job.report(done++ / static_cast<double>(strokes.size()));
        if (stroke->shape != heights.grid().shape) continue;
        Pen pen(heights, grid_points, *stroke);
        for (const PathPoint& point : stroke->path) pen.move_to(job, point);
    }
    terrain.heights = share(std::move(heights));
    return terrain;
}

} // namespace

Terrain replay(const Job& job, Cache& cache, const Strokes& strokes, std::uint64_t blank_key,
               const std::function<Terrain()>& blank) {
    job.throw_if_cancelled();
    if (strokes.empty()) return blank();
    const auto key_of = [&](const Strokes& drawn) { return hash_of(blank_key, drawn.key()); };
    return *cache.obtain<Terrain>(key_of(strokes), [&] {
        for (Strokes drawn = strokes.without_last();
             !drawn.empty() && strokes.size() - drawn.size() <= furthest_look_back;
             drawn = drawn.without_last()) {
            if (const auto start = cache.peek<Terrain>(key_of(drawn))) {
                return with_strokes(job, *start, strokes.in_order(drawn.size()));
            }
        }
        return with_strokes(job, blank(), strokes.in_order());
    });
}

} // namespace cratona
