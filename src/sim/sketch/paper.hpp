#pragma once

#include "model/sketch.hpp"
#include "sim/sketch/sketch_frame.hpp"

namespace cratona {

/// The smooth fields that a painted map gives, on a flat grid of the picture and a margin round it.
/// Lengths are the metres of `SketchFrame::on_paper`.
struct Paper {
    Paper(const Job& job, const PaintedMap& map, const SketchFrame& frame);

    [[nodiscard]] std::size_t byte_size() const {
        return inland.byte_size() + 7 * room->byte_size();
    }

    Field inland;      ///< From the coast, and negative at sea.
    double length = 0; ///< Of the picture's longer side.
    /// Areas over the lengths of their outlines: about half the width of the land, and of a range.
    double land_thickness = 0;
    double range_thickness = 0;
    /// The rest share a coarser grid. From 0 to 1: how much room the coast has to stray, without
    /// losing an islet or a strait.
    FieldPtr room;
    /// Blurred shares. Each is null if nothing of its kind is painted.
    FieldPtr ranges;
    FieldPtr foothills;
    FieldPtr hills;
    FieldPtr desert;
    FieldPtr forest;
    FieldPtr ice;
};

} // namespace cratona
