#include "base/parallel.hpp"
#include "base/simd.hpp"
#include "ratios.hpp"

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <map>

namespace cratona::bench {
namespace {

std::vector<Ratio>& all_ratios() {
    static std::vector<Ratio> ratios;
    return ratios;
}

/// Shows each benchmark's best run, since a busy machine only ever adds time, and then the ratios.
class BestRunReporter : public benchmark::ConsoleReporter {
public:
    BestRunReporter() : ConsoleReporter(OO_None) {}

    void ReportRuns(const std::vector<Run>& runs) override {
        if (runs.front().run_type != Run::RT_Iteration) return;
        const Run& best = *std::ranges::min_element(runs, {}, seconds_of);
        if (!best.error_occurred) seconds_[best.run_name.function_name] = seconds_of(best);
        ConsoleReporter::ReportRuns({best});
    }

    void Finalize() override {
        fmt::print("\nOn {} with {} cores:\n", simd_in_use(), core_count());
        for (const Ratio& ratio : all_ratios()) {
            if (!seconds_.contains(ratio.ours) || !seconds_.contains(ratio.peer)) continue;
            fmt::print("{:>8.2f} times as fast: {} against {}\n",
                       seconds_[ratio.peer] / seconds_[ratio.ours], ratio.ours, ratio.peer);
        }
    }

private:
    static double seconds_of(const Run& run) {
        return run.real_accumulated_time / static_cast<double>(run.iterations);
    }

    std::map<std::string, double> seconds_;
};

} // namespace

bool compare(const std::vector<Ratio>& ratios) {
    all_ratios().insert(all_ratios().end(), ratios.begin(), ratios.end());
    return true;
}

} // namespace cratona::bench

int main(int argc, char** argv) {
    // Flags that are typed come later, and so win.
    std::string repeat = "--benchmark_repetitions=3";
    std::string interleave = "--benchmark_enable_random_interleaving=true";
    std::vector<char*> arguments{argv[0], repeat.data(), interleave.data()};
    arguments.insert(arguments.end(), argv + 1, argv + argc);
    int count = static_cast<int>(arguments.size());
    benchmark::Initialize(&count, arguments.data());
    if (benchmark::ReportUnrecognizedArguments(count, arguments.data())) return 2;

    cratona::bench::BestRunReporter reporter;
    benchmark::RunSpecifiedBenchmarks(&reporter);
    return 0;
}
