#include "base/simd.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "base/simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

namespace cratona::HWY_NAMESPACE {

std::int64_t target() {
    return HWY_TARGET;
}

} // namespace cratona::HWY_NAMESPACE

#if HWY_ONCE
namespace cratona {

HWY_EXPORT(target);

void limit_simd(Simd widest) {
    // Highway gives wider targets lower bits.
    switch (widest) {
    case Simd::scalar:
        return hwy::DisableTargets(HWY_EMU128 - 1);
    case Simd::sse4:
        return hwy::DisableTargets(HWY_SSE4 - 1);
    case Simd::avx2:
        return hwy::DisableTargets(HWY_AVX2 - 1);
    case Simd::avx512:
        return hwy::DisableTargets(0);
    }
}

#ifdef __x86_64__
bool may_use_avx2() {
    return HWY_DYNAMIC_DISPATCH(target)() <= HWY_AVX2;
}
#endif

std::string_view simd_in_use() {
    return hwy::TargetName(HWY_DYNAMIC_DISPATCH(target)());
}

} // namespace cratona
#endif
