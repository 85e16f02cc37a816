#pragma once

#include <cratona/error.hpp>
#include <cratona/export_request.hpp>

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace cratona {

/// Heights in metres, row by row from the north-west. A planet gives its equirectangular map.
struct Heightmap {
    int width = 0;
    int height = 0;
    double cell_x = 0; ///< Metres between samples; on a planet, at the equator.
    double cell_y = 0;
    std::vector<float> heights;
};

/// A recipe for a terrain or a planet. Every function throws Error, UsageError or std::bad_alloc on
/// failure, and then leaves the project and any existing file as they were.
class Project {
public:
    /// Level ground with no layers.
    Project();
    /// `source` is a preset's name, a `.cratona` file or a height file. With `as_planet`, a 2:1 map
    /// or a 4:3 cross is read as a planet.
    explicit Project(const std::string& source, bool as_planet = false);

    Project(Project&& other) noexcept;
    Project& operator=(Project&& other) noexcept;
    ~Project();

    /// Puts a layer on top as `--add` does, and returns its id.
    std::string add_layer(std::string_view type);

    /// Goes to a new region of it. The middle is at these degrees north and east on a planet, and
    /// at these metres east and south of the centre on flat land.
    void cut_region(double latitude_or_east, double longitude_or_south, double kilometres);
    /// Go to the project's region of that name, and to the world that all are cut from.
    void open_region(std::string_view name);
    void open_parent();

    /// `address` is `ID.PARAM`, and the value is text, both as for `cratona-cli render --set`.
    void set(std::string_view address, std::string_view value);
    [[nodiscard]] std::string get(std::string_view address) const;

    [[nodiscard]] Heightmap render() const;

    /// Writes all the files or none; a `.cratona` file saves the project. Returns warnings.
    // NOLINTNEXTLINE(modernize-use-nodiscard)
    std::vector<std::string> write(const ExportRequest& request) const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace cratona
