#pragma once

#include <bit>
#include <span>
#include <string_view>

namespace cratona {

/// Numbers as the little-endian bytes that RAW, glTF and STL files hold.
template <class List>
std::string_view little_endian(const List& numbers) {
    static_assert(std::endian::native == std::endian::little);
    return {reinterpret_cast<const char*>(std::data(numbers)), std::span(numbers).size_bytes()};
}

} // namespace cratona
