#include "formats/reading/tiff_orientation.hpp"

#include <tiffio.h>

#include <cstdarg>

namespace cratona {
namespace {

VSILFILE* stream_of(thandle_t handle) {
    return static_cast<VSILFILE*>(handle);
}

} // namespace

int tiff_orientation(const InputFile& input) {
    const std::unique_ptr<TIFFOpenOptions, decltype(&TIFFOpenOptionsFree)> quiet(
        TIFFOpenOptionsAlloc(), TIFFOpenOptionsFree);
    const TIFFErrorHandlerExtR swallow = [](TIFF*, void*, const char*, const char*, va_list) {
        return 1;
    };
    TIFFOpenOptionsSetErrorHandlerExtR(quiet.get(), swallow, nullptr);
    TIFFOpenOptionsSetWarningHandlerExtR(quiet.get(), swallow, nullptr);

    const TIFFReadWriteProc read = [](thandle_t handle, void* bytes, tmsize_t count) {
        return static_cast<tmsize_t>(VSIFReadL(bytes, 1, count, stream_of(handle)));
    };
    const TIFFSeekProc seek = [](thandle_t handle, toff_t offset, int from) -> toff_t {
        VSIFSeekL(stream_of(handle), offset, from);
        return VSIFTellL(stream_of(handle));
    };
    const TIFFSizeProc length = [](thandle_t) { return std::numeric_limits<toff_t>::max() / 2; };
    const InputStream stream = input.open();
    const std::unique_ptr<TIFF, decltype(&TIFFCleanup)> tiff(
        TIFFClientOpenExt(
            "", "rmO", stream.get(), read, read, seek, [](thandle_t) { return 0; }, length, nullptr,
            nullptr, quiet.get()),
        TIFFCleanup);
    std::uint16_t orientation = ORIENTATION_TOPLEFT;
    if (tiff) TIFFGetField(tiff.get(), TIFFTAG_ORIENTATION, &orientation);
    return orientation;
}

} // namespace cratona
