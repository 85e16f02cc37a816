#pragma once

#include "export/meshing.hpp"
#include "formats/format.hpp"

namespace cratona {

/// Gives content that holds flat land's heights and colours the rest of a level: the mesh, about
/// the origin, its other textures, and its waters, bridges and objects.
void build_level(const Job& job, const Surface& surface, MeshOptions options, Content& content,
                 std::vector<std::string>& warnings);

} // namespace cratona
