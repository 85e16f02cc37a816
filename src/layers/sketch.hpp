#pragma once

#include "base/cache.hpp"
#include "formats/reading/height_file.hpp"
#include "grid/resample.hpp"

namespace cratona {

/// A picture or a survey of a planet, read as land and sea.
class Sketch {
public:
    /// Blue is sea in a coloured picture, the darker half in any other, and what lies below 0 m in
    /// a survey that has a sea.
    Sketch(const Job& job, Cache& cache, const std::string& path);

    /// Positive on land, with the ghosts filled.
    [[nodiscard]] Field on(const Job& job, const Grid& grid) const;
    [[nodiscard]] std::size_t byte_size() const { return file_->byte_size(); }

    /// Where it could be read in another way: how it was, for the user.
    std::vector<std::string> notes;

private:
    [[nodiscard]] bool is_land(int x, int y) const;

    std::shared_ptr<const HeightFile> file_;
    PlanetPicture kind_;
    float shore_ = 0;
    float towards_land_ = 1; ///< -1 if land has the lower samples.
};

} // namespace cratona
