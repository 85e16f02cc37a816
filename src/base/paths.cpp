#include "base/paths.hpp"

#include <algorithm>
#include <limits>

namespace cratona {
namespace fs = std::filesystem;

fs::path with_links_followed(const fs::path& path) {
    constexpr int most_links = 40;
    std::error_code error;
    fs::path real = fs::weakly_canonical(path, error);
    // That stops at a link whose target does not exist yet.
    std::error_code absent;
    for (int links = 0; links < most_links && !error && fs::is_symlink(real, absent); ++links)
        real = fs::weakly_canonical(real.parent_path() / fs::read_symlink(real), error);
    return error ? path : real;
}

fs::path plain_path(const fs::path& path) {
    fs::path plain;
    for (const fs::path& part : fs::absolute(path)) {
        if (part == "..") {
            plain = with_links_followed(plain).parent_path();
        } else if (part != "." && !part.empty()) {
            plain /= part;
        }
    }
    return plain;
}

fs::path folder_holding(const fs::path& file) {
    const fs::path plain = plain_path(file);
    std::error_code absent;
    return (fs::is_symlink(plain, absent) ? with_links_followed(plain) : plain).parent_path();
}

fs::path path_from(const fs::path& folder, const fs::path& path) {
    const fs::path start = with_links_followed(folder);
    fs::path best = path;
    std::ptrdiff_t fewest_climbs = std::numeric_limits<std::ptrdiff_t>::max();
    // From the file up, so that of equal ways the one with the most of its own names wins.
    for (fs::path above = path; above != above.root_path();) {
        above = above.parent_path();
        const fs::path way = with_links_followed(above).lexically_relative(start);
        const auto climbs = std::count(way.begin(), way.end(), "..");
        if (way.empty() || climbs > fewest_climbs) continue;
        fewest_climbs = climbs;
        best = (way / path.lexically_relative(above)).lexically_normal();
    }
    return best;
}

std::vector<fs::path> paths_in(std::string_view value) {
    std::vector<fs::path> paths;
    for (auto end = value.find("\n/"); end != std::string_view::npos; end = value.find("\n/")) {
        paths.emplace_back(value.substr(0, end));
        value.remove_prefix(end + 1);
    }
    paths.emplace_back(value);
    return paths;
}

std::string value_of_paths(const std::vector<fs::path>& paths) {
    std::string value;
    for (const fs::path& path : paths)
        value.append(value.empty() ? "" : "\n").append(plain_path(path).string());
    return value;
}

} // namespace cratona
