// The two sets of constants, each made once.
#include "sim/climate/fitted.hpp"

namespace cratona {

const AirConstants& air_constants(Rainfall rainfall) {
    static constexpr AirConstants with_belts{Rainfall::belts};
    static constexpr AirConstants with_monsoons{Rainfall::monsoons};
    return rainfall == Rainfall::belts ? with_belts : with_monsoons;
}

} // namespace cratona
