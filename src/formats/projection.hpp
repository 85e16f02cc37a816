#pragma once

#include "grid/layout.hpp"

namespace cratona {

/// The whole sphere, or as much as the projection shows, in a picture `width` pixels wide.
/// `definition` is a PROJ string; any ellipsoid, units and false origin in it give way to the
/// planet's sphere in metres, and `meridian` serves if it has no `lon_0`. Throws a UsageError if
/// PROJ cannot use it, or if it names a file.
[[nodiscard]] Layout projected_layout(std::string_view definition, double meridian, double radius,
                                      int width);

} // namespace cratona
