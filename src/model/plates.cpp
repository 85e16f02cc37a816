#include "model/plates.hpp"

#include "grid/probe.hpp"

namespace cratona {

int Plates::plate_at(const Direction& place) const {
    Points places{.count = 1};
    places.put(0, place);
    Batch numbers;
    Probe(owners.grid(), places).read_nearest(owners, numbers);
    return static_cast<int>(numbers[0]) - 1;
}

} // namespace cratona
