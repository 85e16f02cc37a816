#include "base/memory.hpp"

#include "base/error.hpp"
#include "base/text.hpp"

#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>
#include <memory>

namespace cratona {

double memory_limit() {
    double limit =
        static_cast<double>(sysconf(_SC_PHYS_PAGES)) * static_cast<double>(sysconf(_SC_PAGESIZE));
    for (const auto resource : {RLIMIT_AS, RLIMIT_DATA}) {
        if (rlimit cap{}; getrlimit(resource, &cap) == 0) {
            limit = std::min(limit, static_cast<double>(cap.rlim_cur));
        }
    }
    if (std::uint64_t cap = 0; std::ifstream("/sys/fs/cgroup/memory.max") >> cap) {
        limit = std::min(limit, static_cast<double>(cap));
    }
    return limit;
}

void require_memory(double bytes, std::string_view task) {
    const double limit = memory_limit();
    if (bytes > limit) {
        fail("{} needs about {} of memory, but only {} can be had. Choose a smaller size.", task,
             format_bytes(bytes), format_bytes(limit));
    }
}

void prefer_huge_pages(void* memory, std::size_t bytes) {
    constexpr std::size_t huge_page = 2 << 20;
    if (std::align(huge_page, huge_page, memory, bytes) == nullptr) return;
    madvise(memory, bytes / huge_page * huge_page, MADV_HUGEPAGE);
}

} // namespace cratona
