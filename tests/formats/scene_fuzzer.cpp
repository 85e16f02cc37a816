// `./dev fuzz` gives this to libFuzzer, and scene_reader_test.cpp runs it on seeded mutations.
#include "formats/scene_reader.hpp"

#include <cmath>

/// Any text gives finite heights on real cells, or an Error.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t count) {
    try {
        const cratona::HeightFile file = cratona::parse_scene(
            {}, {reinterpret_cast<const char*>(bytes), count}, "a.wrl", {4000});
        const bool has_cells =
            file.cell->x > 0 && file.cell->y > 0 && std::isfinite(file.cell->x * file.cell->y);
        if (!std::isfinite(file.heights->range().span()) || !has_cells) std::abort();
        return 0;
    } catch (const cratona::Error&) {
        return 0;
    }
}
