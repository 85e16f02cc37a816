// A planet's rivers, as winding lines on a region.
#pragma once

#include "grid/footprint.hpp"
#include "sim/region/planet_survey.hpp"

namespace cratona {

/// The way from one cell of the planet to the next one down. It winds about a straight chord, by
/// noise that is fixed to the planet, so every region finds it in the same place.
struct Stream {
    /// Metres from the chord to the stream. `share` runs from 0 to 1 along the chord.
    [[nodiscard]] float aside_at(float share) const;
    [[nodiscard]] Direction place_at(float share) const;
    /// How far along the chord a place lies, as a share, and about how far it is from the stream.
    [[nodiscard]] std::pair<float, float> locate(float x, float y) const;

    Direction start;
    Direction heading; ///< The chord's unit direction.
    float length;
    std::vector<float> asides; ///< Metres to the right of the chord, at even steps.
    std::array<float, 2> beds; ///< The bed's heights at the start and the end.
    float area;
    float discharge;
    bool leaves_a_lake;
    /// Whether the region keeps to the stream exactly. A lesser stream only gets a valley.
    bool is_river;
};

/// The streams on the flat ground of `sheet`, each before the one that it runs into. `span` is the
/// region's width, and `spacing` the distance between the finest samples that will show them.
[[nodiscard]] std::vector<Stream> streams_on(const PlanetSurvey& survey, const Footprint& footprint,
                                             const Grid& sheet, double span, double spacing,
                                             std::uint64_t seed);

/// The samples of flat land that a stream passes, in order. `no_cell` stands for a stretch outside.
[[nodiscard]] std::vector<Cell> course_of(const Stream& stream, const Cells& cells);

/// About how far apart the streams of a region lie.
[[nodiscard]] double stream_spacing(const Grid& planet, double span);

} // namespace cratona
