#include "base/staged_file.hpp"

#include "base/error.hpp"
#include "base/paths.hpp"
#include "base/translation.hpp"

#include <atomic>
#include <cerrno>
#include <random>

namespace cratona {

namespace fs = std::filesystem;

StagedFile::StagedFile(fs::path target) : target_(std::move(target)) {
    std::error_code error;
    destination_ = fs::weakly_canonical(with_links_followed(fs::absolute(target_)), error);
    if (error) fail_because(error.message());

    const fs::path folder = destination_.parent_path();
    if (!fs::is_directory(folder, error)) {
        fail_because(say("the folder \"{}\" does not exist", folder.string()));
    }
    const fs::file_status earlier = fs::status(destination_, error);
    if (fs::is_directory(earlier)) fail_because("a folder has that name");
    if (fs::exists(earlier)) {
        if (!fs::is_regular_file(earlier)) fail_because("it is not an ordinary file");
        // Renaming would replace even a write-protected file.
        if (!may_write(destination_)) fail_with_errno();
    }

    unnamed_ = UnnamedFile::make_in(folder);
    if (unnamed_) {
        staging_ = unnamed_->path();
        return;
    }
    staging_ = hidden_ = new_hidden_name();
    // Closed until it is written, since an export may have more files than a process can keep open.
    std::FILE* const made = std::fopen(staging_.c_str(), "wbx");
    if (made == nullptr) {
        fail_because(say("no file can be made in the folder \"{}\" ({})", folder.string(),
                         std::generic_category().message(errno)));
    }
    std::fclose(made);
}

fs::path StagedFile::new_hidden_name() const {
    static const unsigned program_mark = std::random_device()();
    static std::atomic<std::uint64_t> names_made = 0;
    return destination_.parent_path() /
           fmt::format(".cratona-{:08x}-{}.part", program_mark, names_made++);
}

std::FILE* StagedFile::stream() {
    if (stream_ == nullptr) stream_ = std::fopen(staging_.c_str(), "ab");
    if (stream_ == nullptr) fail_with_errno();
    return stream_;
}

StagedFile::~StagedFile() {
    if (stream_ != nullptr) std::fclose(stream_);
    std::error_code ignored;
    if (!hidden_.empty()) fs::remove(hidden_, ignored);
}

void StagedFile::write(std::string_view bytes) {
    if (std::fwrite(bytes.data(), 1, bytes.size(), stream()) != bytes.size()) fail_with_errno();
}

void StagedFile::finish() {
    if (is_finished_) return;
    if (!put_on_disk(stream())) fail_with_errno();
    if (std::fclose(std::exchange(stream_, nullptr)) != 0) fail_with_errno();
    is_finished_ = true;
}

void StagedFile::commit() {
    finish();
    std::error_code error;
    if (const fs::file_status earlier = fs::status(destination_, error); fs::exists(earlier)) {
        fs::permissions(staging_, earlier.permissions(), error);
    }
    if (unnamed_) {
        if (unnamed_->name_as(destination_)) return;
        // Only a renaming replaces a file in one step.
        hidden_ = new_hidden_name();
        if (!unnamed_->name_as(hidden_)) fail_with_errno();
    }
    fs::rename(hidden_, destination_, error);
    if (error) fail_because(error.message());
    hidden_.clear();
}

void StagedFile::fail_because(std::string_view cause) const {
    fail("Cannot write \"{}\": {}.", target_.string(), translated(cause));
}

void StagedFile::fail_with_errno() const {
    fail_because(std::generic_category().message(errno));
}

} // namespace cratona
