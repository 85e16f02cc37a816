#pragma once

#include "base/job.hpp"

#include <functional>

namespace cratona {

/// Rows `begin` up to `end`, the band numbered `index`.
struct Band {
    int index;
    int begin;
    int end;
};

/// Rows cut into bands. The cut never depends on the number of threads, so neither do results.
struct Bands {
    int rows;
    int rows_per_band;

    /// Bands of about `samples` samples each.
    static Bands of(int rows, int row_length, int samples = 1 << 16);

    [[nodiscard]] int count() const { return (rows + rows_per_band - 1) / rows_per_band; }
    [[nodiscard]] Band operator[](int index) const;
};

/// Runs `work` on every band, on all cores, with progress and cancelling between bands.
void for_each_band(const Job& job, Bands bands, const std::function<void(Band)>& work);

/// Like `for_each_band`, but each band returns a last step, and those run one at a time in the
/// bands' order. Only a few bands are under way at once, which bounds a writer's memory.
using OrderedStep = std::function<void()>;
void stream_bands(const Job& job, Bands bands, const std::function<OrderedStep(Band)>& work);

[[nodiscard]] int core_count();
/// How many the parallel loops use from here.
[[nodiscard]] int thread_count();

/// Runs `work` with exactly this many threads for its parallel loops.
void with_threads(int threads, const std::function<void()>& work);

} // namespace cratona
