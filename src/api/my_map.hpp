// Starts a world from a user's drawn map.
#pragma once

#include "api/documents.hpp"
#include "base/cache.hpp"
#include "model/sketch.hpp"

namespace cratona {

enum class MapUse { planet, part, flat };

/// By its name on the command line. Throws a UsageError that lists the names.
[[nodiscard]] MapUse map_use_named(std::string_view name);

struct MyMap {
    std::string path;
    Scan scan;
    SketchKey key; ///< Its main colours, the commonest first, each with a guess at its meaning.
    /// Empty, or why it is hardly a drawing. The user may know better.
    std::string doubt;
};

/// Throws an Error that names the cause if no key could make land and sea of it.
[[nodiscard]] MyMap read_my_map(const Job& job, Cache& cache, const std::string& path);

/// Whether a file is a picture of a few plain colours, which would make poor heights.
[[nodiscard]] bool is_a_drawn_map(const Job& job, Cache& cache, const std::string& path);

/// Whether a parameter says what the colours of a drawn map stand for.
[[nodiscard]] bool is_a_key(const Param& param);
/// Sets such a parameter to the main colours of its layer's picture, each with a guess at its
/// meaning. Throws as `read_my_map` does.
void guess_key(const Job& job, Cache& cache, Document& document, const std::string& address);

/// A world in natural colours, whose layers are `sketch` and a light `erosion`.
[[nodiscard]] Document world_from(const MyMap& map, MapUse use);
/// The same, with the key and the coast of an earlier one.
[[nodiscard]] Document world_from(const MyMap& map, MapUse use, const Document& earlier);

} // namespace cratona
