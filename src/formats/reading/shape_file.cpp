#include "formats/reading/shape_file.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "formats/reading/input_file.hpp"

namespace cratona {

void check_point_count(std::size_t count) {
    if (count > most_shape_file_points)
        fail("a file of shapes can have at most {} points", most_shape_file_points);
}

void FileShape::add_line(DrawnLine points, bool is_closed) {
    const auto is_same_place = [](const DrawnPoint& a, const DrawnPoint& b) {
        return a[0] == b[0] && a[1] == b[1];
    };
    points.erase(std::unique(points.begin(), points.end(), is_same_place), points.end());
    if (points.size() > 1 && is_same_place(points.front(), points.back())) {
        points.pop_back();
        is_closed = true;
    }
    is_closed = is_closed && points.size() > 2;
    if (!points.empty()) lines.push_back({std::move(points), is_closed});
}

ShapeFile read_shape_file(const Job& job, const std::filesystem::path& path) {
    const InputFile input = InputFile::on_disk(path);
    const std::string extension = extension_of(path);
    if (extension != ".svg" && extension != ".geojson" && extension != ".json")
        input.refuse(say("shapes come from a .geojson, .json or .svg file"));
    std::error_code absent;
    if (!std::filesystem::is_regular_file(path, absent))
        input.refuse(absent ? absent.message() : say("it is not a file"));
    if (static_cast<double>(input.length()) > most_shape_file_bytes)
        input.refuse(
            say("a file of shapes can hold at most {}", format_bytes(most_shape_file_bytes)));

    const std::string text = input.bytes(job);
    ShapeFile file;
    try {
        file = extension == ".svg" ? shapes_in_svg(job, text) : shapes_in_geojson(job, text);
    } catch (const Error& cause) {
        job.throw_if_cancelled();
        input.refuse(cause.what());
    }
    file.path = path;
    if (file.shapes.empty())
        input.refuse(file.is_own
                         ? say("it holds only the waters that Cratona found, and no drawn shape")
                         : say("it holds no point, line or outline"));
    return file;
}

} // namespace cratona
