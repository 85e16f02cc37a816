#pragma once

#include <string_view>

/// Tells the compiler that no step of the next loop reads what another writes.
#ifdef __clang__
#define CRATONA_INDEPENDENT_STEPS _Pragma("clang loop vectorize(assume_safety)")
#else
#define CRATONA_INDEPENDENT_STEPS _Pragma("GCC ivdep")
#endif

namespace cratona {

enum class Simd { scalar, sse4, avx2, avx512 };

/// Keeps the vector kernels at or below this instruction set. Their results do not change.
void limit_simd(Simd widest);

/// The instruction set that the kernels run on now.
[[nodiscard]] std::string_view simd_in_use();

#ifdef __x86_64__
[[nodiscard]] bool may_use_avx2();

template <class Loop>
[[gnu::flatten, gnu::target("avx2")]] void run_with_avx2(const Loop& loop) {
    loop();
}
#endif

/// Runs a plain loop, which the compiler vectorises, on wider vectors where the processor has them.
/// Nothing is fused, so the bits are the same.
template <class Loop>
[[gnu::flatten]] void run_wide(const Loop& loop) {
#ifdef __x86_64__
    if (may_use_avx2()) return run_with_avx2(loop);
#endif
    loop();
}

/// Kernels work on whole vectors, so their arrays hold a multiple of this many samples.
inline constexpr int simd_block = 16;

constexpr int padded_for_simd(int count) {
    return (count + simd_block - 1) / simd_block * simd_block;
}

} // namespace cratona
