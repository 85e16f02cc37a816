#include "base/job.hpp"
#include "base/system.hpp"

#include <fcntl.h>
#include <malloc.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <fstream>
#include <limits>

namespace cratona {
namespace {

/// A larger block gets a mapping of its own. glibc allows no higher bound.
constexpr int largest_reused_bytes = 32 << 20;

const Job signalled_job;
std::atomic<int> received_signal = 0;

/// The lowest cap of the process's control group and those above it.
double control_group_limit() {
    double limit = std::numeric_limits<double>::infinity();
    std::ifstream groups("/proc/self/cgroup");
    for (std::string line; std::getline(groups, line);) {
        if (!line.starts_with("0::")) continue;
        for (std::string group = line.substr(3) + "/"; !group.empty();) {
            group.erase(group.rfind('/'));
            if (std::uint64_t cap = 0;
                std::ifstream("/sys/fs/cgroup" + group + "/memory.max") >> cap)
                limit = std::min(limit, static_cast<double>(cap));
        }
    }
    return limit;
}

} // namespace

double memory_limit() {
    double limit =
        static_cast<double>(sysconf(_SC_PHYS_PAGES)) * static_cast<double>(sysconf(_SC_PAGESIZE));
    // The libraries and the threads' stacks take address space that is no memory.
    for (const auto& [resource, taken] : {std::pair{RLIMIT_AS, 250e6}, {RLIMIT_DATA, 0.0}}) {
        if (rlimit cap{}; getrlimit(resource, &cap) == 0)
            limit = std::min(limit, std::max(0.0, static_cast<double>(cap.rlim_cur) - taken));
    }
    return std::min(limit, control_group_limit());
}

void prepare_array(void* memory, std::size_t bytes) {
#ifdef __GLIBC__
    if (bytes > largest_reused_bytes) malloc_trim(0);
#endif
    constexpr std::size_t huge_page = 2 << 20;
    if (std::align(huge_page, huge_page, memory, bytes) == nullptr) return;
    madvise(memory, bytes / huge_page * huge_page, MADV_HUGEPAGE);
}

bool is_terminal(std::FILE* stream) {
    return isatty(fileno(stream)) != 0;
}

bool may_write(const std::filesystem::path& file) {
    return access(file.c_str(), W_OK) == 0;
}

bool put_on_disk(std::FILE* stream) {
    return std::fflush(stream) == 0 && fsync(fileno(stream)) == 0;
}

std::unique_ptr<UnnamedFile> UnnamedFile::make_in(const std::filesystem::path& folder) {
    constexpr mode_t as_the_umask_allows = 0666;
    const int handle = open(folder.c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, as_the_umask_allows);
    if (handle < 0) return nullptr;
    auto file = std::make_unique<UnnamedFile>(handle);
    // Handles are dealt from the lowest up, so this leaves half of them for all other work.
    const bool leaves_room = handle < sysconf(_SC_OPEN_MAX) / 2;
    return leaves_room && may_write(file->path()) ? std::move(file) : nullptr;
}

UnnamedFile::~UnnamedFile() {
    close(handle_);
}

std::filesystem::path UnnamedFile::path() const {
    return "/proc/self/fd/" + std::to_string(handle_);
}

bool UnnamedFile::name_as(const std::filesystem::path& name) const {
    return linkat(AT_FDCWD, path().c_str(), AT_FDCWD, name.c_str(), AT_SYMLINK_FOLLOW) == 0;
}

const Job& set_up_process() {
    for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
        const auto earlier = std::signal(number, [](int received) {
            received_signal = received;
            signalled_job.cancel();
        });
        if (earlier == SIG_IGN) std::signal(number, SIG_IGN);
    }
    // Reaching a limit on file size is then an ordinary write error.
    std::signal(SIGXFSZ, SIG_IGN);
    // Every file of an export stays open, unnamed, until the last is whole.
    if (rlimit files{}; getrlimit(RLIMIT_NOFILE, &files) == 0) {
        files.rlim_cur = files.rlim_max;
        setrlimit(RLIMIT_NOFILE, &files);
    }
#ifdef __GLIBC__
    // Fields come and go by the dozen, and the kernel would clear the pages of each anew.
    constexpr int most_kept_bytes = 256 << 20;
    mallopt(M_MMAP_THRESHOLD, largest_reused_bytes);
    mallopt(M_TRIM_THRESHOLD, most_kept_bytes);
#endif
    return signalled_job;
}

void end_if_signalled() {
    if (received_signal == 0) return;
    std::signal(received_signal, SIG_DFL);
    std::raise(received_signal);
}

} // namespace cratona
