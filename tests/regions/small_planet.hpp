#pragma once

#include "document/evaluator.hpp"
#include "grid/cells.hpp"
#include "layers/region_tree.hpp"
#include "support/terrains.hpp"

#include <gmock/gmock.h>

namespace cratona::test {

/// A small planet, whose cells at this size are as wide as those of `earthlike`.
class SmallPlanet : public testing::Test {
protected:
    [[nodiscard]] Document cut(const RegionSquare& square, const std::string& size = "257") const {
        Document region = cut_region(planet, square);
        assign(region, {"region.planet_size=512", "region.method=" + method, "world.size=" + size});
        return region;
    }
    Surface render(const Document& document) {
        return {evaluator.render(Job(), document, document.world().grid()), document.world()};
    }
    /// Around the cell, short of the polar ice, for which `score` is highest.
    RegionSquare around_best(double span, const std::function<float(Cell)>& score) {
        Cell best = cells.first_of(64) + 64;
        for (int row = 0; row < cells.rows(); ++row) {
            for (Cell cell = cells.first_of(row); cell < cells.first_of(row) + cells.columns();
                 ++cell) {
                if (std::abs(cells.position(cell)[1]) < 1.2e6 && score(cell) > score(best))
                    best = cell;
            }
        }
        const PathPoint middle = path_point_at(cells.grid(), cells.position(best));
        return {middle.y, middle.x, span};
    }
    RegionSquare in_mountains(double span) {
        return around_best(span, [&](Cell cell) { return heights.data()[cell]; });
    }
    static const Footprint& footprint_of(const Surface& region) {
        return region.surroundings()->footprint;
    }
    /// Calls `work` with each sample's height and its place on the planet.
    static void for_each_sample(const Surface& region,
                                const std::function<void(float, const Direction&)>& work) {
        const Cells own(region.grid());
        for (int row = 0; row < own.rows(); ++row) {
            for (Cell cell = own.first_of(row); cell < own.first_of(row) + own.columns(); ++cell)
                work(region.terrain().heights->data()[cell],
                     footprint_of(region).in_parent(own.position(cell)));
        }
    }

    std::string method = "tiled";
    Document planet = document_of("earthlike", {"world.size=512", "world.radius=1600000"});
    Evaluator evaluator{std::size_t{1} << 28};
    Surface globe = render(planet);
    const Field& heights = *globe.terrain().heights;
    Cells cells{globe.grid()};
    double cell_size = globe.grid().cell_x;
};

} // namespace cratona::test
