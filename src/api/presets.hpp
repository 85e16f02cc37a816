#pragma once

#include "document/document.hpp"

#include <span>

namespace cratona {

/// A project file from resources/presets that is built into the library.
struct Preset {
    std::string_view name;
    std::string_view project;

    [[nodiscard]] Document document() const;
};

[[nodiscard]] std::span<const Preset> presets();

} // namespace cratona
