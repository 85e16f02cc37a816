// The names under which a PNG's text chunks and an EXR's attributes record a scale, all in metres.
#pragma once

namespace cratona::scale_notes {

inline constexpr const char* black = "cratona_height_min";
inline constexpr const char* white = "cratona_height_max";
inline constexpr const char* cell_x = "cratona_cell_x";
inline constexpr const char* cell_y = "cratona_cell_y";
inline constexpr const char* planet_radius = "cratona_planet_radius";

} // namespace cratona::scale_notes
