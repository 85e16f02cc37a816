// Powers in floats, good to about 1e-6, with the same bits on every machine. They have no branches,
// so loops over them are vectorised.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <numbers>

namespace cratona::quick {

/// Unlike `std::clamp`, it does not keep a loop from being vectorised.
constexpr float clamp(float value, float low, float high) {
    return std::min(std::max(value, low), high);
}

/// NaN, which is what places off a planet read, gives NaN.
constexpr float exp(float power) {
    // In this order the bounds also turn NaN into a number, which the conversion needs.
    const float doublings =
        std::min(std::max(-125.0F, power * std::numbers::log2e_v<float>), 125.0F);
    const auto exponent = static_cast<std::int32_t>(doublings + 127.5F);
    const float x = (doublings - static_cast<float>(exponent - 127)) * std::numbers::ln2_v<float>;
    const float series =
        1 +
        x * (1 + x * (1.0F / 2 + x * (1.0F / 6 + x * (1.0F / 24 + x * (1.0F / 120 + x / 720)))));
    return __builtin_isnan(power) != 0 ? power : series * std::bit_cast<float>(exponent << 23);
}

/// 0 gives about -88.
constexpr float log(float value) {
    constexpr auto root_of_half = std::bit_cast<std::int32_t>(std::numbers::sqrt2_v<float> / 2);
    const std::int32_t exponent = (std::bit_cast<std::int32_t>(value) - root_of_half) >> 23;
    const auto rest =
        std::bit_cast<float>(std::bit_cast<std::int32_t>(value) - exponent * (1 << 23));
    const float x = (rest - 1) / (rest + 1);
    const float xx = x * x;
    return static_cast<float>(exponent) * std::numbers::ln2_v<float> +
           x * (2 + xx * (2.0F / 3 + xx * (2.0F / 5 + xx * (2.0F / 7))));
}

/// The base is not negative.
constexpr float pow(float base, float power) {
    return exp(power * log(base));
}

constexpr float tanh(float value) {
    return 1 - 2 / (exp(2 * value) + 1);
}

/// For values that an int holds. NaN gives the lowest of them.
constexpr float floor(float value) {
    const auto whole = static_cast<float>(static_cast<std::int32_t>(std::max(-0x1p31F, value)));
    return whole > value ? whole - 1 : whole;
}

/// The greater of two values, rounded off where they are within `width` of each other.
constexpr float smooth_max(float a, float b, float width) {
    const float near = std::max(0.0F, width - (a > b ? a - b : b - a));
    return std::max(a, b) + near * near / (4 * width);
}

/// exp(-z²)
constexpr float bell(float z) {
    return exp(-std::min(z * z, 40.0F));
}

} // namespace cratona::quick
