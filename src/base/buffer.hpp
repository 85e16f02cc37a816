#pragma once

#include "base/system.hpp"

#include <memory>

namespace cratona {

/// A large array whose values start undefined, which spares a pass over its memory.
template <class T>
class Buffer {
public:
    explicit Buffer(std::size_t size) : values_(std::make_unique_for_overwrite<T[]>(size)) {
        prepare_array(values_.get(), size * sizeof(T));
    }

    [[nodiscard]] T* data() { return values_.get(); }
    [[nodiscard]] const T* data() const { return values_.get(); }
    [[nodiscard]] T& operator[](std::ptrdiff_t index) { return values_.get()[index]; }
    [[nodiscard]] const T& operator[](std::ptrdiff_t index) const { return values_.get()[index]; }

private:
    std::unique_ptr<T[]> values_;
};

} // namespace cratona
