#include "base/memory.hpp"

#include "base/error.hpp"
#include "base/system.hpp"
#include "base/text.hpp"

namespace cratona {

void require_memory(double bytes, std::string_view task) {
    const double limit = memory_limit();
    if (bytes > limit) {
        fail("{} needs about {} of memory, but only {} can be had. Choose a smaller size.",
             translated(task), format_bytes(bytes), format_bytes(limit));
    }
}

} // namespace cratona
