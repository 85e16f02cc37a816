#include "base/cache.hpp"

#include <algorithm>

namespace cratona {

std::size_t Cache::bytes_held() const {
    const std::scoped_lock lock(mutex_);
    std::size_t total = 0;
    for (const Entry& entry : entries_) total += entry.held ? entry.bytes : 0;
    return total;
}

std::shared_ptr<const void> Cache::find(std::uint64_t key) {
    const std::scoped_lock lock(mutex_);
    const auto entry = std::ranges::find(entries_, key, &Entry::key);
    if (entry == entries_.end()) return outer_ != nullptr ? outer_->find(key) : nullptr;
    auto value = entry->known.lock();
    entry->held = value;
    entries_.splice(entries_.begin(), entries_, entry);
    enforce_budget();
    return value;
}

void Cache::insert(std::uint64_t key, const std::shared_ptr<const void>& value, std::size_t bytes) {
    // A floor on the size keeps the list short enough to search.
    const std::size_t counted = std::max(bytes, byte_budget_ / 4096);
    const std::scoped_lock lock(mutex_);
    entries_.remove_if([&](const Entry& entry) { return entry.key == key; });
    entries_.push_front({key, counted, value, value});
    enforce_budget();
}

void Cache::enforce_budget() {
    std::size_t room = byte_budget_;
    for (Entry& entry : entries_) {
        if (entry.bytes > room) entry.held.reset();
        if (entry.held) room -= entry.bytes;
    }
    entries_.remove_if([](const Entry& entry) { return entry.known.expired(); });
}

} // namespace cratona
