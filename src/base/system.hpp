// All that Cratona asks of the operating system. A port is one more file beside system_linux.cpp.
#pragma once

#include <cstddef>
#include <cstdio>
#include <filesystem>
#include <memory>

namespace cratona {

class Job;

/// The most that this process could hold: the machine's memory, or a lower cap set on the process.
[[nodiscard]] double memory_limit();

/// Call it before an array is first touched. It asks for huge pages, which spare most page faults.
/// If the array is too large to be made of memory that was freed, that goes back to the system.
void prepare_array(void* memory, std::size_t bytes);

[[nodiscard]] bool is_terminal(std::FILE* stream);

/// These two set `errno` when they say no.
[[nodiscard]] bool may_write(const std::filesystem::path& file);
[[nodiscard]] bool put_on_disk(std::FILE* stream);

/// A file with no name in its folder, of which nothing is left however the program ends.
class UnnamedFile {
public:
    /// Null where the file system has no such files, or too many are open.
    [[nodiscard]] static std::unique_ptr<UnnamedFile> make_in(const std::filesystem::path& folder);
    explicit UnnamedFile(int handle) : handle_(handle) {}
    UnnamedFile(const UnnamedFile&) = delete;
    UnnamedFile& operator=(const UnnamedFile&) = delete;
    ~UnnamedFile();

    /// Where this process, and no other, can open it.
    [[nodiscard]] std::filesystem::path path() const;
    /// Fails, and sets `errno`, if the name is taken.
    [[nodiscard]] bool name_as(const std::filesystem::path& name) const;

private:
    int handle_;
};

/// Sets up the process of one of Cratona's own programs. From now on Ctrl+C and its kin only cancel
/// the job that this returns, so that work can tidy up.
[[nodiscard]] const Job& set_up_process();

/// Ends the program by the signal that came, if one did. The shell must see it, or a script would
/// go on to its next command.
void end_if_signalled();

} // namespace cratona
