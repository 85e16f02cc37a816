#include "formats/reading/tiff_tags.hpp"

#include <tiffio.h>

#include <cstdarg>

namespace cratona {
namespace {

VSILFILE* stream_of(thandle_t handle) {
    return static_cast<VSILFILE*>(handle);
}

} // namespace

TiffTags tags_of_tiff(const InputFile& input) {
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
    if (!tiff) return {};
    TIFFGetField(tiff.get(), TIFFTAG_ORIENTATION, &orientation);
    // The mask comes before or after the overviews, of which there are never so many.
    constexpr int most_directories = 32;
    for (int directory = 2; directory < most_directories && TIFFReadDirectory(tiff.get()) != 0;
         ++directory) {
        std::uint32_t kind = 0;
        TIFFGetField(tiff.get(), TIFFTAG_SUBFILETYPE, &kind);
        if (kind == FILETYPE_MASK) return {orientation, directory};
    }
    return {orientation};
}

} // namespace cratona
