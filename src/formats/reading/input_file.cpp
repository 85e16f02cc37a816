#include "formats/reading/input_file.hpp"

#include "base/error.hpp"
#include "base/system.hpp"
#include "base/text.hpp"
#include "formats/gdal_scope.hpp"

#include <array>

namespace cratona {
namespace {

/// Gzip can make a thousand bytes of each, so the limit is on what comes out.
constexpr double most_text_bytes = 2e9;

} // namespace

InputFile InputFile::on_disk(const std::filesystem::path& path) {
    const std::string absolute = std::filesystem::absolute(path).string();
    return {absolute.starts_with("/vsi") ? "/." + absolute : absolute, path};
}

InputFile InputFile::gunzipped() const {
    return {"/vsigzip/" + gdal_path, shown};
}

std::optional<InputFile> InputFile::sibling(std::string_view extension) const {
    const bool is_gzip = gdal_path.starts_with("/vsigzip/");
    std::filesystem::path path = gdal_path.substr(is_gzip ? std::strlen("/vsigzip/") : 0);
    if (extension_of(path) == ".gz") path.replace_extension();
    const std::string stem = path.stem().string();
    const CPLString as_typed(stem + std::string(extension));
    for (const std::string& name :
         std::array<std::string, 4>{as_typed, stem + CPLString(std::string(extension)).toupper(),
                                    CPLString(as_typed).tolower(), CPLString(as_typed).toupper()}) {
        path.replace_filename(name);
        if (VSIStatBufL facts; VSIStatL(path.c_str(), &facts) == 0 && VSI_ISREG(facts.st_mode))
            return InputFile{path.string(), shown.parent_path() / name};
    }
    return std::nullopt;
}

std::optional<InputFile> InputFile::sidecar(std::string_view ending) const {
    return InputFile{gdal_path + ".x", shown}.sibling(ending);
}

std::string InputFile::extension() const {
    return extension_of(extension_of(shown) == ".gz" ? shown.stem() : shown);
}

std::uint64_t InputFile::length() const {
    VSIStatBufL facts;
    if (VSIStatL(gdal_path.c_str(), &facts) != 0) refuse_as_damaged();
    return facts.st_size;
}

InputStream InputFile::open() const {
    errno = 0;
    InputStream stream(VSIFOpenL(gdal_path.c_str(), "rb"));
    if (!stream && is_on_disk()) refuse(std::generic_category().message(errno));
    if (!stream) refuse_as_damaged();
    return stream;
}

std::string InputFile::start(std::size_t count) const {
    std::string text(count, '\0');
    text.resize(VSIFReadL(text.data(), 1, count, open().get()));
    return text;
}

std::string InputFile::bytes(const Job& job) const {
    const double most = std::min(most_text_bytes, memory_limit() / 6);
    const std::uint64_t known = is_on_disk() ? length() : 0;
    const GdalErrors errors;
    const InputStream stream = open();
    std::string text;
    std::array<char, 1 << 16> piece;
    while (const std::size_t count = VSIFReadL(piece.data(), 1, piece.size(), stream.get())) {
        job.throw_if_cancelled();
        if (static_cast<double>(std::max<std::uint64_t>(text.size(), known)) > most)
            refuse(say("it holds more than {}", format_bytes(most)));
        if (text.empty()) text.reserve(known);
        text.append(piece.data(), count);
    }
    if (errors.failed()) refuse_as_damaged();
    return text;
}

void InputFile::refuse(std::string_view cause) const {
    fail("Cannot read \"{}\": {}.", shown.string(), translated(cause));
}

void InputFile::refuse_as_damaged(std::string_view detail) const {
    refuse(detail.empty() ? say("the file is truncated or damaged")
                          : say("the file is truncated or damaged ({})", detail));
}

MemoryFile::MemoryFile(std::string bytes, const std::filesystem::path& shown,
                       std::string_view extension)
    : bytes_(std::move(bytes)), file_{folder_.path_of(fmt::format("input{}", extension)), shown} {
    VSIFCloseL(VSIFileFromMemBuffer(file_.gdal_path.c_str(),
                                    reinterpret_cast<GByte*>(bytes_.data()), bytes_.size(), FALSE));
}

} // namespace cratona
