// `./dev fuzz` gives this to libFuzzer, and mutation_test.cpp runs it on seeded mutations.
#include "formats/gdal_scope.hpp"
#include "formats/reading/height_file.hpp"
#include "formats/reading/input_file.hpp"

#include <cmath>
#include <string_view>

/// The first four bytes are the file's extension, and the rest is the file. Any bytes give finite
/// heights on real cells, or an Error.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t count) {
    constexpr std::array<std::string_view, 10> extensions{".wrl", ".x3d", ".asc", ".csv", ".xyz",
                                                          ".pgm", ".bmp", ".raw", ".r16", ".r32"};
    const std::string_view all(reinterpret_cast<const char*>(bytes), count);
    const std::string_view extension = all.substr(0, 4);
    if (std::ranges::count(extensions, extension) == 0) return 0;
    const cratona::GdalScope gdal;
    const cratona::MemoryFile input(std::string(all.substr(4)), std::string("a").append(extension),
                                    extension);
    try {
        const cratona::HeightFile file = cratona::read_height_file({}, input.file(), {1000});
        const auto cell = file.cell.value_or(cratona::HeightFile::Cell{1, 1});
        const bool has_cells = cell.x > 0 && cell.y > 0 && std::isfinite(cell.x * cell.y);
        if (!std::isfinite(file.heights->range().span()) || !has_cells) std::abort();
        return 0;
    } catch (const cratona::Error&) {
        return 0;
    }
}
