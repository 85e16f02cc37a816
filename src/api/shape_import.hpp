// Shapes from GeoJSON and SVG files. docs/importing.md says how they are understood.
#pragma once

#include "api/shapes.hpp"
#include "formats/reading/shape_file.hpp"

namespace cratona {

/// How many of the file's shapes do not say what kind they are.
[[nodiscard]] std::size_t count_without_kind(const ShapeFile& file);

/// Throws a UsageError that lists the kinds if there is none of that name.
[[nodiscard]] const LayerType& shape_type_named(std::string_view name);

struct ImportedShapes {
    LayerIds ids;
    std::vector<std::string> notes; ///< What was left out, for the user.
};

/// Adds each point, line and outline of the file as a shape. Those that do not say their kind are
/// `usual` ones, or are left out if that is null. Throws an Error that names the file and the
/// cause, and then changes nothing.
ImportedShapes import_shapes(const Job& job, Evaluator& evaluator, Document& document,
                             const ShapeFile& file, const LayerType* usual = nullptr);

} // namespace cratona
