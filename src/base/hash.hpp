// Counter-based hashes: all randomness and all cache keys come from here, so that no result depends
// on the order in which threads run.
#pragma once

#include <bit>
#include <concepts>
#include <cstdint>
#include <string_view>

namespace cratona {

/// The SplitMix64 finaliser (Steele, Lea and Flood 2014).
constexpr std::uint64_t mix(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
}

template <std::integral T>
constexpr std::uint64_t hash_with(std::uint64_t state, T value) {
    return mix(mix(state + 0x9e3779b97f4a7c15) ^ static_cast<std::uint64_t>(value));
}

constexpr std::uint64_t hash_with(std::uint64_t state, double value) {
    // Adding zero turns -0 into +0.
    return hash_with(state, std::bit_cast<std::uint64_t>(value + 0.0));
}

constexpr std::uint64_t hash_with(std::uint64_t state, std::string_view text) {
    for (const char letter : text) state = hash_with(state, static_cast<unsigned char>(letter));
    return hash_with(state, text.size());
}

template <class... Parts>
constexpr std::uint64_t hash_of(const Parts&... parts) {
    std::uint64_t state = 0;
    ((state = hash_with(state, parts)), ...);
    return state;
}

/// Uniform in [-1, 1).
constexpr float signed_unit(std::uint64_t hash) {
    return static_cast<float>(static_cast<std::int32_t>(hash >> 32) >> 8) * 0x1p-23F;
}

} // namespace cratona
