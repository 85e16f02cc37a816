// Deflate in pieces that are compressed apart, on any thread, and then joined into one stream.
#pragma once

#include <string>
#include <string_view>

namespace cratona {

/// Raw deflate blocks that end on a byte and do not end the stream.
[[nodiscard]] std::string deflate_piece(std::string_view bytes);

/// The same, for the filtered rows of a terrain's picture.
[[nodiscard]] std::string deflate_residuals(std::string_view bytes);

/// An empty last block, to follow the pieces.
inline constexpr std::string_view deflate_end{"\x03\x00", 2};

} // namespace cratona
