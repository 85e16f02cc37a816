// The ice that is left today.
#pragma once

#include "sim/glacier/ice_land.hpp"
#include "sim/glacier/troughs.hpp"

namespace cratona {

/// Its thickness in the troughs. Where there is none it goes below 0, which gives it a clean edge
/// on a finer grid.
[[nodiscard]] Field living_ice(const Job& job, const IceLand& land, const Troughs& troughs);

/// Breaks the ice across its slope, on any grid. The heights include its thickness.
void open_crevasses(const Job& job, const IceLand& land, Field& ice, Field& heights);

} // namespace cratona
