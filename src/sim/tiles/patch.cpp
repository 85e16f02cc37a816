// Plain storage, and the links between the nodes of rivers.
#include "sim/tiles/patch.hpp"

#include "base/parallel.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace cratona {

Patch::Patch(int own_face, const CellRect& cells) : face(own_face), rect(cells) {
    // Touching new memory takes a good part of a large patch's time.
    for_each_band(Job(), Bands::of(std::ssize(patch_fields), static_cast<int>(rect.area())),
                  [&](Band band) {
                      for (int index = band.begin; index < band.end; ++index)
                          (this->*patch_fields.at(index)).resize(rect.area());
                  });
}

void Patch::copy_cells(const Patch& from, const CellRect& cells) {
    for (const PatchField field : patch_fields) {
        for (int y = cells.top; y < cells.bottom; ++y) {
            std::copy_n(&(from.*field)[from.rect.index_of(cells.left, y)], cells.width(),
                        &(this->*field)[rect.index_of(cells.left, y)]);
        }
    }
}

std::vector<int> receivers_among(const std::vector<RiverNode>& nodes) {
    // Ids are hashes already, so their low bits place them in an open table.
    std::vector<int> table(std::bit_ceil(2 * nodes.size() + 1), -1);
    const auto slot_of = [&](std::uint64_t id) -> int& {
        std::size_t slot = id & (table.size() - 1);
        while (table[slot] >= 0 && nodes[table[slot]].id != id)
            slot = (slot + 1) & (table.size() - 1);
        return table[slot];
    };
    for (int index = 0; index < std::ssize(nodes); ++index) slot_of(nodes[index].id) = index;
    std::vector<int> receivers;
    receivers.reserve(nodes.size());
    for (const RiverNode& node : nodes) {
        const int found = slot_of(node.receiver);
        // Seen from the third face at a corner of the cube, a link may span the missing quadrant.
        const bool is_near = found >= 0 && std::abs(nodes[found].x - node.x) <= longest_link &&
                             std::abs(nodes[found].y - node.y) <= longest_link;
        receivers.push_back(is_near ? found : -1);
    }
    return receivers;
}

void sort_nodes(std::vector<RiverNode>& nodes) {
    std::ranges::sort(nodes, {}, [](const RiverNode& node) { return std::pair(node.y, node.id); });
}

} // namespace cratona
