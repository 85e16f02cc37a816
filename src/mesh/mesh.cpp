#include "mesh/mesh.hpp"

#include <algorithm>

namespace cratona {

std::array<Mesh::Vector, 2> Mesh::bounds() const {
    std::array box{positions.front(), positions.front()};
    for (const Vector& position : positions) {
        for (int axis = 0; axis < 3; ++axis) {
            box[0][axis] = std::min(box[0][axis], position[axis]);
            box[1][axis] = std::max(box[1][axis], position[axis]);
        }
    }
    return box;
}

} // namespace cratona
