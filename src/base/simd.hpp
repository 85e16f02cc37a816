#pragma once

#include <string_view>

namespace cratona {

enum class Simd { scalar, sse4, avx2, avx512 };

/// Keeps the vector kernels at or below this instruction set. Their results do not change.
void limit_simd(Simd widest);

/// The instruction set that the kernels run on now.
[[nodiscard]] std::string_view simd_in_use();

/// Kernels work on whole vectors, so their arrays hold a multiple of this many samples.
inline constexpr int simd_block = 16;

constexpr int padded_for_simd(int count) {
    return (count + simd_block - 1) / simd_block * simd_block;
}

} // namespace cratona
