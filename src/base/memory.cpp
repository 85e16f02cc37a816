#include "base/memory.hpp"

#include "base/error.hpp"
#include "base/text.hpp"

#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>
#include <limits>
#include <memory>

namespace cratona {
namespace {

/// On Linux, the lowest cap of the process's control group and those above it.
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

void require_memory(double bytes, std::string_view task) {
    const double limit = memory_limit();
    if (bytes > limit) {
        fail("{} needs about {} of memory, but only {} can be had. Choose a smaller size.",
             translated(task), format_bytes(bytes), format_bytes(limit));
    }
}

void prefer_huge_pages([[maybe_unused]] void* memory, [[maybe_unused]] std::size_t bytes) {
#ifdef MADV_HUGEPAGE
    constexpr std::size_t huge_page = 2 << 20;
    if (std::align(huge_page, huge_page, memory, bytes) == nullptr) return;
    madvise(memory, bytes / huge_page * huge_page, MADV_HUGEPAGE);
#endif
}

} // namespace cratona
