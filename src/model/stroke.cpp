#include "model/stroke.hpp"

#include "base/hash.hpp"
#include "base/portable_math.hpp"
#include "grid/cube.hpp"

namespace cratona {

Direction place_of(const Grid& grid, const PathPoint& point) {
    if (!grid.is_planet()) return {point.x, point.y, 0};
    return direction_of(LatLon{point.y * radians_per_degree, point.x * radians_per_degree}) *
           grid.radius;
}

PathPoint path_point_at(const Grid& grid, const Direction& place) {
    if (!grid.is_planet()) return {place[0], place[1]};
    const LatLon angles = lat_lon_of(place);
    return {angles.longitude / radians_per_degree, angles.latitude / radians_per_degree};
}

struct Strokes::Link {
    Stroke stroke;
    std::shared_ptr<Link> before;
    std::size_t count = 0;
    std::uint64_t key = 0;

    /// One by one, since a long chain of destructors would overflow the stack.
    ~Link() {
        while (before.use_count() == 1) before = std::shared_ptr(before->before);
    }
};

Strokes Strokes::with(Stroke stroke) const {
    Strokes longer;
    longer.last_ = std::make_shared<Link>();
    Link& link = *longer.last_;
    link.key = hash_of(key(), static_cast<int>(stroke.brush), static_cast<int>(stroke.shape),
                       stroke.size, stroke.amount, stroke.softness, stroke.level);
    for (const PathPoint& point : stroke.path) {
        link.key = hash_of(link.key, point.x, point.y, point.pressure);
    }
    if (stroke.drawn_at) link.key = hash_of(link.key, stroke.drawn_at->x, stroke.drawn_at->y);
    link.stroke = std::move(stroke);
    link.before = last_;
    link.count = size() + 1;
    return longer;
}

Strokes Strokes::without_last() const {
    Strokes shorter;
    shorter.last_ = last_->before;
    return shorter;
}

const Stroke& Strokes::last() const {
    return last_->stroke;
}

std::size_t Strokes::size() const {
    return last_ ? last_->count : 0;
}

std::vector<const Stroke*> Strokes::in_order(std::size_t skipped) const {
    std::vector<const Stroke*> strokes;
    for (const Link* link = last_.get(); link != nullptr && link->count > skipped;
         link = link->before.get()) {
        strokes.push_back(&link->stroke);
    }
    std::ranges::reverse(strokes);
    return strokes;
}

std::uint64_t Strokes::key() const {
    return last_ ? last_->key : 0;
}

} // namespace cratona
