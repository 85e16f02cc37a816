#pragma once

#include "base/system.hpp"

#include <cstdio>
#include <filesystem>
#include <string_view>

namespace cratona {

/// Replaces a file whole or not at all. Bytes go to an unnamed file in the target's folder, which
/// `commit` puts in place. Where there can be none, a hidden file serves, which a kill would leave.
class StagedFile {
public:
    /// Throws at once if the target could not be written.
    explicit StagedFile(std::filesystem::path target);
    StagedFile(const StagedFile&) = delete;
    StagedFile& operator=(const StagedFile&) = delete;
    ~StagedFile();

    void write(std::string_view bytes);

    /// Puts the bytes on the disk and closes the file, so that only the renaming is left to fail.
    void finish();
    void commit();

    [[nodiscard]] const std::filesystem::path& target() const { return target_; }
    /// For libraries that open the file themselves.
    [[nodiscard]] const std::filesystem::path& staging_path() const { return staging_; }

    [[noreturn]] void fail_because(std::string_view cause) const;

private:
    [[noreturn]] void fail_with_errno() const;
    [[nodiscard]] std::filesystem::path new_hidden_name() const;
    [[nodiscard]] std::FILE* stream();

    std::filesystem::path target_;
    std::filesystem::path destination_; ///< The target with links followed.
    std::filesystem::path staging_;
    std::filesystem::path hidden_; ///< Its name on the way to the destination, while it has one.
    std::unique_ptr<UnnamedFile> unnamed_;
    std::FILE* stream_ = nullptr;
    bool is_finished_ = false;
};

} // namespace cratona
