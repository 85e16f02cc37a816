#pragma once

#include "base/job.hpp"
#include "formats/gdal_scope.hpp"

#include <cpl_vsi.h>

#include <filesystem>
#include <memory>
#include <optional>
#include <string>

namespace cratona {

struct CloseStream {
    void operator()(VSILFILE* stream) const { VSIFCloseL(stream); }
};
using InputStream = std::unique_ptr<VSILFILE, CloseStream>;

/// A file on disk or in an archive, read through GDAL's virtual file system.
struct InputFile {
    std::string gdal_path;
    std::filesystem::path shown; ///< In messages. Its extension says what it holds.

    /// An absolute path to a real file cannot be one of GDAL's virtual or network paths.
    [[nodiscard]] static InputFile on_disk(const std::filesystem::path& path);
    [[nodiscard]] bool is_on_disk() const { return !gdal_path.starts_with("/vsi"); }
    /// What it holds, if it is gzip.
    [[nodiscard]] InputFile gunzipped() const;
    /// The file beside it with this extension, in small or capital letters.
    [[nodiscard]] std::optional<InputFile> sibling(std::string_view extension) const;
    /// The same for an ending that follows its whole name, as `.msk` does.
    [[nodiscard]] std::optional<InputFile> sidecar(std::string_view ending) const;

    [[nodiscard]] std::string name() const { return shown.filename().string(); }
    /// In lower case, and without a last `.gz`.
    [[nodiscard]] std::string extension() const;
    [[nodiscard]] std::uint64_t length() const;
    [[nodiscard]] InputStream open() const;
    /// Up to so many of its first bytes.
    [[nodiscard]] std::string start(std::size_t count) const;
    /// All of it, unless that is more than the limit for text.
    [[nodiscard]] std::string bytes(const Job& job) const;

    /// Throws an Error that names the file. `cause` completes "Cannot read the file: ".
    [[noreturn]] void refuse(std::string_view cause) const;
    /// `detail` is a library's own message, if there is one.
    [[noreturn]] void refuse_as_damaged(std::string_view detail = {}) const;
};

/// Bytes under a name in GDAL's virtual file system, for as long as this lives.
class MemoryFile {
public:
    MemoryFile(std::string bytes, const std::filesystem::path& shown, std::string_view extension);

    [[nodiscard]] const InputFile& file() const { return file_; }

private:
    std::string bytes_;
    MemoryFolder folder_;
    InputFile file_;
};

} // namespace cratona
