// Exports of land that is rendered already, beside the usual ways to write the same.
#include "api/presets.hpp"
#include "base/text.hpp"
#include "export/export.hpp"
#include "ratios.hpp"

#include <benchmark/benchmark.h>
#include <gdal_priv.h>
#include <gdal_utils.h>
#include <unistd.h>

namespace cratona::bench {
namespace {

class RenderedLand {
public:
    RenderedLand(const char* preset, const char* size)
        : document_(find_named(presets(), preset, "preset").document()) {
        document_.set("world.size", size);
        terrain_ = evaluator_.render(Job(), document_, document_.world().grid());
        std::filesystem::create_directory(folder_);
    }
    RenderedLand(const RenderedLand&) = delete;
    RenderedLand& operator=(const RenderedLand&) = delete;
    ~RenderedLand() { std::filesystem::remove_all(folder_); }

    [[nodiscard]] std::string path_of(const char* name) const { return folder_ / name; }
    [[nodiscard]] const Field& heights() const { return *terrain_.heights; }
    void write(const char* name, const char* layout = "") {
        Export(document_, {.outputs = {path_of(name)}, .layout = layout}).run(Job(), evaluator_);
    }

private:
    std::filesystem::path folder_ =
        std::filesystem::temp_directory_path() / ("cratona-bench-" + std::to_string(getpid()));
    Evaluator evaluator_{1'000'000'000};
    Document document_;
    Terrain terrain_;
};

/// Shading, colouring and a compressed PNG included.
void mollweide(benchmark::State& state) {
    RenderedLand planet("planet", "8192");
    while (state.KeepRunning()) with_threads(2, [&] { planet.write("a.png", "mollweide"); });
}

/// The library behind the gdalwarp program, from a finished picture to a TIFF, neither compressed.
void gdalwarp(benchmark::State& state) {
    RenderedLand planet("planet", "8192");
    planet.write("packed.tif");
    const GDALDatasetUniquePtr packed(GDALDataset::Open(planet.path_of("packed.tif").c_str()));
    const GDALDatasetUniquePtr plain(GetGDALDriverManager()->GetDriverByName("GTiff")->CreateCopy(
        planet.path_of("plain.tif").c_str(), packed.get(), 0, nullptr, nullptr, nullptr));
    CPLStringList words(
        CSLTokenizeString("-t_srs \"+proj=moll +R=6371000\" -te -18019909 -9009954 18019909 "
                          "9009954 -ts 8192 4096 -r bilinear -multi -wo NUM_THREADS=2 -wm 500"));
    GDALWarpAppOptions* options = GDALWarpAppOptionsNew(words.List(), nullptr);
    GDALDatasetH source = plain.get();
    const CPLErrorHandlerPusher quiet(CPLQuietErrorHandler);
    while (state.KeepRunning()) {
        GDALDatasetH warped =
            GDALWarp(planet.path_of("warped.tif").c_str(), nullptr, 1, &source, options, nullptr);
        if (warped == nullptr) state.SkipWithError(CPLGetLastErrorMsg());
        GDALClose(warped);
    }
    GDALWarpAppOptionsFree(options);
}

void wrl(benchmark::State& state) {
    RenderedLand land("plasma", "2049");
    while (state.KeepRunning()) land.write("a.wrl");
}

/// Onto the disk, as Cratona's files are.
void wrl_by_fprintf(benchmark::State& state) {
    const RenderedLand land("plasma", "2049");
    while (state.KeepRunning()) {
        std::FILE* file = std::fopen(land.path_of("b.wrl").c_str(), "w");
        for (int y = 0; y < land.heights().grid().height; ++y) {
            for (const float height : land.heights().row(y)) std::fprintf(file, "%.3f ", height);
        }
        std::fflush(file);
        fsync(fileno(file));
        std::fclose(file);
    }
}

BENCHMARK(mollweide)->UseRealTime()->Unit(benchmark::kMillisecond)->Iterations(1);
BENCHMARK(gdalwarp)->UseRealTime()->Unit(benchmark::kMillisecond)->Iterations(1);
BENCHMARK(wrl)->UseRealTime()->Unit(benchmark::kMillisecond)->Iterations(3);
BENCHMARK(wrl_by_fprintf)->UseRealTime()->Unit(benchmark::kMillisecond)->Iterations(1);

const bool exports_compared = compare({{"mollweide", "gdalwarp"}, {"wrl", "wrl_by_fprintf"}});

} // namespace
} // namespace cratona::bench
