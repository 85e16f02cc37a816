// The mean annual water balance. Land yields the runoff of the Turc-Pike relation (Pike 1964; see
// `Weather::runoff`). A lake loses its potential evaporation less the rain, and also the runoff
// that its cells were counted as giving.
#include "sim/water/balance.hpp"

namespace cratona {

WaterBalance balance_under(const Job& job, const Climate& climate, const Field& heights) {
    const Field coarse = regridded(job.silent(), heights, climate.grid());
    return {climate.measured(job, coarse, &Weather::relative_runoff),
            climate.measured(job, coarse, [](const Weather& weather) {
                return std::max(0.0F, weather.thirst() - weather.rain() + weather.runoff()) /
                       usual_runoff;
            })};
}

void add_inflows(const Surroundings& surroundings, float Inflow::*amount, Field& weights) {
    const auto cell_area = static_cast<float>(weights.grid().cell_x * weights.grid().cell_y);
    for (const Inflow& inflow : surroundings.inflows)
        weights.at(0, inflow.column, inflow.row) += inflow.*amount / cell_area;
}

} // namespace cratona
