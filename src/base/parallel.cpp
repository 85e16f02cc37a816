#include "base/parallel.hpp"

#include <tbb/global_control.h>
#include <tbb/info.h>
#include <tbb/parallel_for.h>
#include <tbb/parallel_pipeline.h>
#include <tbb/task_arena.h>

#include <algorithm>
#include <utility>
#include <vector>

namespace cratona {

Bands Bands::of(int rows, int row_length, int samples) {
    return {rows, std::max(1, samples / row_length)};
}

Band Bands::operator[](int index) const {
    return {index, index * rows_per_band, std::min(rows, (index + 1) * rows_per_band)};
}

void for_each_band(const Job& job, Bands bands, const std::function<void(Band)>& work) {
    std::atomic<int> done = 0;
    tbb::parallel_for(0, bands.count(), [&](int index) {
        job.throw_if_cancelled();
        work(bands[index]);
        job.report(static_cast<double>(++done) / bands.count());
    });
}

void stream_bands(const Job& job, Bands bands, const std::function<OrderedStep(Band)>& work) {
    int started = 0;
    int done = 0;
    // The steps wait here, since TBB never frees what is inside a pipeline that has thrown.
    std::vector<OrderedStep> steps(bands.count());
    const auto next_band = [&](tbb::flow_control& flow) {
        if (started == bands.count()) flow.stop();
        return started == bands.count() ? 0 : started++;
    };
    const auto prepare = [&](int index) {
        job.throw_if_cancelled();
        steps[index] = work(bands[index]);
        return index;
    };
    const auto finish = [&](int index) {
        std::exchange(steps[index], nullptr)();
        job.report(static_cast<double>(++done) / bands.count());
    };
    using tbb::filter_mode;
    tbb::parallel_pipeline(2 * static_cast<std::size_t>(thread_count()),
                           tbb::make_filter<void, int>(filter_mode::serial_in_order, next_band) &
                               tbb::make_filter<int, int>(filter_mode::parallel, prepare) &
                               tbb::make_filter<int, void>(filter_mode::serial_in_order, finish));
}

int core_count() {
    return tbb::info::default_concurrency();
}

int thread_count() {
    return tbb::this_task_arena::max_concurrency();
}

void with_threads(int threads, const std::function<void()>& work) {
    const tbb::global_control limit(tbb::global_control::max_allowed_parallelism,
                                    static_cast<std::size_t>(threads));
    tbb::task_arena(threads).execute(work);
}

} // namespace cratona
