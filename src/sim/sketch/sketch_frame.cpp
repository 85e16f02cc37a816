// The projections of a picture: none, equirectangular, or azimuthal equidistant for a part.
#include "sim/sketch/sketch_frame.hpp"

#include "base/hash.hpp"
#include "base/portable_math.hpp"

namespace cratona {

SketchFrame::SketchFrame(const Grid& ground, Size picture, std::optional<Part> part)
    : picture_(picture), is_planet_(ground.is_planet()), radius_(ground.radius) {
    if (!is_planet_) {
        // Rounding to floats hides the last-digit differences between sizes.
        pixel_ = {static_cast<float>(ground.length_x()) / (1.0 * picture.width),
                  static_cast<float>(ground.length_y()) / (1.0 * picture.height)};
    } else if (part) {
        footprint_.emplace(part->latitude, part->longitude, radius_);
        pixel_.fill(part->span * radians_per_degree * radius_ /
                    std::max(picture.width, picture.height));
    } else {
        pixel_ = {2 * pi * radius_ / picture.width, pi * radius_ / picture.height};
    }
    key_ = hash_of(pixel_[0], pixel_[1], is_planet_, radius_,
                   footprint_ ? hash_of(part.value().latitude, part.value().longitude) : 0);
}

Points SketchFrame::on_paper(const Points& places) const {
    Points spots = places;
    for (int i = 0; is_planet_ && i < places.count; ++i) {
        if (footprint_) {
            spots.put(i, footprint_->local_of(normalised(places.at(i)) * radius_));
        } else {
            const LatLon angles = lat_lon_of(places.at(i));
            spots.put(i, {angles.longitude * radius_, -angles.latitude * radius_, 0});
        }
    }
    return spots;
}

Direction SketchFrame::place_of(const std::array<double, 2>& point) const {
    const Direction spot{(point[0] - picture_.width / 2.0) * pixel_[0],
                         (point[1] - picture_.height / 2.0) * pixel_[1], 0};
    if (footprint_) return footprint_->in_parent(spot);
    return is_planet_ ? direction_of(LatLon{-spot[1] / radius_, spot[0] / radius_}) * radius_
                      : spot;
}

} // namespace cratona
