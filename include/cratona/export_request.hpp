#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace cratona {

/// What to write. Each member does what the option of `cratona-cli render` with its name does.
struct ExportRequest {
    /// The extension picks the format. `{map}` and `{face}` in a name are filled in.
    std::vector<std::filesystem::path> outputs;
    /// If empty: `height`, but pictures follow the document's display.
    std::vector<std::string> maps;
    /// For a planet: `equirect` (also if empty), `cross` or `faces`.
    std::string layout;
    /// 8 or 16, for integer heights.
    std::optional<int> depth;
    /// The metres of black and white, for integer heights.
    std::optional<std::pair<double, double>> range;
    /// The classic VRML scene, with whole heights from 0 to 255.
    bool classic = false;
};

} // namespace cratona
