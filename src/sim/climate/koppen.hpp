#pragma once

#include "sim/climate/climate.hpp"

#include <string_view>

namespace cratona {

struct KoppenClass {
    std::string_view code;
    std::string_view meaning;
    std::uint32_t rgb;
};

/// The sea is number 0.
[[nodiscard]] std::span<const KoppenClass> koppen_classes();

/// The class's number from 1 to 30, by the rules of Kottek and others (2006).
[[nodiscard]] int koppen_class_of(const Weather& weather);

} // namespace cratona
