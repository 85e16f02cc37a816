#pragma once

#include "cover/object_kinds.hpp"
#include "maps/standard_cover.hpp"
#include "sim/scatter/blue_noise.hpp"

namespace cratona {

struct Object {
    Direction place; ///< In the sense of `Points`.
    float height;    ///< Of the ground.
    float rotation;  ///< The way that it faces, in degrees clockwise from north.
    float tilt;      ///< The degrees that it leans that way.
    float scale;
    float rank;        ///< As a dart's.
    ObjectShape shape; ///< Never `tree`.
    std::uint32_t kind;
};

/// A part of the ground. On flat land the box is in metres east and south. On a planet it lies in
/// the plane of a face, onto which the sphere is projected straight.
struct Plot {
    int face;
    Box box;
};

/// Finds the objects of a surface, plot by plot and from any thread. An object is the same in
/// whatever plot it is found.
class Scatterer {
public:
    Scatterer(const Job& job, const Surface& surface);

    [[nodiscard]] const std::vector<ObjectKind>& kinds() const { return kinds_; }
    /// The box of the whole ground, or of each face.
    [[nodiscard]] Box bounds() const;
    /// Cuts a box of each face into plots of some thousand objects.
    [[nodiscard]] std::vector<Plot> plots_in(const Box& box) const;
    /// A point of a plot in the sense of `Points`.
    [[nodiscard]] Direction place_of(int face, double x, double y) const;

    /// Those of the kinds from `first` up to `end`.
    [[nodiscard]] std::vector<Object> objects_in(const Plot& plot, std::size_t first,
                                                 std::size_t end) const;

private:
    /// A dart that the masks have kept, with the ground there.
    struct Seedling {
        Dart dart;
        float height;
        float summer;
    };
    [[nodiscard]] std::vector<Dart> darts_on_ground(const Plot& plot, const ObjectKind& kind) const;
    [[nodiscard]] std::vector<Seedling> seedlings(const Plot& plot, std::size_t index) const;
    [[nodiscard]] Batch shares_at(const Probe& probe, std::size_t index,
                                  const Batch& heights) const;
    [[nodiscard]] Object grown(int face, const Seedling& seedling, std::size_t index) const;

    Surface surface_;
    std::vector<ObjectKind> kinds_;
    std::vector<FieldPtr> masks_; ///< One for each kind; null for none.
    std::optional<StandardCover> standard_;
    std::shared_ptr<const Climate> climate_;
    FieldPtr taken_; ///< Above 0 in and beside rivers, lakes, roads and sites. May be null.
};

} // namespace cratona
