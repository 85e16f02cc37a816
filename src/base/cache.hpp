#pragma once

#include <cstddef>
#include <cstdint>
#include <list>
#include <memory>
#include <mutex>

namespace cratona {

/// Immutable results by key, shared between threads. It keeps the most recently used ones alive
/// within a byte budget, and finds the others for as long as somebody else holds them.
class Cache {
public:
    /// It also finds what `outer` knows, which must outlive it.
    explicit Cache(std::size_t byte_budget, Cache* outer = nullptr)
        : byte_budget_(byte_budget), outer_(outer) {}

    /// The result under `key`, from `make()` if need be. If `make` throws, nothing is stored.
    /// `T` has `byte_size()`, and a key always stands for the same `T`.
    template <class T, class Make>
    std::shared_ptr<const T> obtain(std::uint64_t key, const Make& make) {
        if (auto found = find(key)) return std::static_pointer_cast<const T>(found);
        auto made = std::make_shared<const T>(make());
        insert(key, made, made->byte_size());
        return made;
    }

    [[nodiscard]] bool holds(std::uint64_t key) { return find(key) != nullptr; }
    /// Null if it is not there.
    template <class T>
    [[nodiscard]] std::shared_ptr<const T> peek(std::uint64_t key) {
        return std::static_pointer_cast<const T>(find(key));
    }

    [[nodiscard]] std::size_t byte_budget() const { return byte_budget_; }
    [[nodiscard]] std::size_t bytes_held() const;

private:
    struct Entry {
        std::uint64_t key;
        std::size_t bytes;
        std::shared_ptr<const void> held;
        std::weak_ptr<const void> known;
    };

    std::shared_ptr<const void> find(std::uint64_t key);
    void insert(std::uint64_t key, const std::shared_ptr<const void>& value, std::size_t bytes);
    void enforce_budget();

    std::size_t byte_budget_;
    Cache* outer_;
    mutable std::mutex mutex_;
    std::list<Entry> entries_; ///< The most recently used first.
};

} // namespace cratona
