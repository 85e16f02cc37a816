#pragma once

#include "base/job.hpp"
#include "grid/georeference.hpp"
#include "grid/sample_rect.hpp"

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

namespace cratona {

enum class SampleType { uint8, uint16, float32 };

inline constexpr const char* local_system = R"(LOCAL_CS["Terrain",UNIT["metre",1]])";

/// What a file should record about a raster's place in the world.
struct RasterScale {
    double cell_x = 1; ///< Metres; on a planet, at the equator.
    double cell_y = 1;
    std::optional<double> planet_radius;
    Georeference georeference{}; ///< For flat land that has no place, its system is `local_system`.
    /// For a tile: where it starts in the whole raster, and the metres along the whole's longer
    /// side.
    int first_column = 0;
    int first_row = 0;
    double longest_side = 0;
    /// For heights: the metres that black and white stand for.
    std::optional<Range> heights;
};

/// Rows that are worked out when a writer asks for them, so that no whole copy need exist.
struct Raster {
    Size size;
    int channels = 1; ///< Grey, 2 with alpha, 3 for RGB, or 4 for RGBA.
    SampleType type = SampleType::uint8;
    RasterScale scale;
    /// Fills in `count` pixels of a row, in the machine's byte order, from any thread. NaN means no
    /// data.
    std::function<void(int row, int column, int count, void* samples)> read_run;
    bool is_srgb = false;    ///< Colours for the eye, where others are data.
    bool holds_bits = false; ///< Its floats are only a way to carry 32 bits.

    void read_row(int row, void* samples) const { read_run(row, 0, size.width, samples); }
    /// A rectangle of it, with the same samples. Its rows may run from the south. Past the raster's
    /// right and lower edges, the last samples repeat.
    [[nodiscard]] Raster part(const SampleRect& window, bool from_south) const;

    [[nodiscard]] int sample_bytes() const { return 1 << static_cast<int>(type); }
    [[nodiscard]] std::size_t row_bytes() const {
        return Size{size.width, channels * sample_bytes()}.area();
    }
    [[nodiscard]] std::size_t bytes() const { return row_bytes() * size.height; }

    /// Rows `begin` up to `end`.
    [[nodiscard]] std::vector<std::uint8_t> read_rows(int begin, int end) const;
    /// On all cores, for libraries that take whole pictures only.
    [[nodiscard]] std::vector<std::uint8_t> read_all(const Job& job) const;
};

} // namespace cratona
