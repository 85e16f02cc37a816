#include "export/tables.hpp"

#include "base/text.hpp"
#include "cover/objects.hpp"
#include "export/feature_drawing.hpp"
#include "export/water_drawing.hpp"
#include "formats/csv.hpp"

#include <fmt/format.h>

namespace cratona {
namespace {

constexpr int metre_decimals = 3;
constexpr int degree_decimals = 9; ///< Of longitude and latitude: under a millimetre on Earth.

/// Writes places as a shape's points are, or as an engine has them.
class TableAxes {
public:
    explicit TableAxes(const ExportPlan& plan) : grid_(plan.grid) {
        for (const PlannedFile& file : plan.files) {
            if (file.holds_heights() && file.range) ground_ = *file.range;
        }
        if (plan.engine == nullptr || grid_.is_planet()) return;
        axes_ = plan.engine->axes;
        const Size samples{grid_.width, grid_.height};
        const Size tile = plan.engine->tile_size != nullptr
                              ? plan.engine->tile_size(samples, plan.tiles)
                              : samples;
        if (axes_->origin != nullptr)
            origin_ = axes_->origin(plan.engine_import({}).value_or(
                EngineImport{samples, plan.tiles, tile, grid_.cell_x, grid_.cell_y}));
        if (axes_->has_square_cells) axes_->south = axes_->south * (grid_.cell_x / grid_.cell_y);
        unit_ = length_of(axes_->up);
    }

    [[nodiscard]] std::string_view place_columns() const {
        return axes_               ? "x,y,z"
               : grid_.is_planet() ? "longitude,latitude,height"
                                   : "east,south,height";
    }
    [[nodiscard]] std::string object_columns() const {
        return fmt::format("name,{},rotation,scale{}\n", place_columns(), axes_ ? ",tilt" : "");
    }

    /// An engine's scripts find its assets by this.
    [[nodiscard]] std::string name_of(const ObjectKind& kind) const {
        return axes_ ? file_safe_name(kind.name) : csv_text(kind.name);
    }

    void append_length(std::string& row, double length) const {
        append_csv_number(row, length * unit_, decimals());
    }

    void append_place(std::string& row, const Direction& place, double height) const {
        if (axes_) {
            for (const double coordinate : axes_->east*(place[0] - origin_[0]) +
                                               axes_->south * (place[1] - origin_[1]) +
                                               axes_->up * height)
                append_csv_number(row, coordinate, decimals());
            return;
        }
        const PathPoint point = path_point_at(grid_, place);
        for (const double coordinate : {point.x, point.y})
            append_csv_number(row, coordinate,
                              grid_.is_planet() ? degree_decimals : metre_decimals);
        append_csv_number(row, height, metre_decimals);
    }

    void append_object(std::string& row, const Object& object) const {
        append_place(row, object.place,
                     std::clamp<double>(object.height, ground_.low, ground_.high));
        const double yaw =
            axes_ ? axes_->yaw_of_north + axes_->yaw_per_degree * object.rotation : object.rotation;
        append_csv_number(row, std::fmod(std::round(10 * yaw) + 3600, 3600) / 10, 1);
        append_csv_number(row, object.scale, 3);
        if (axes_) append_csv_number(row, axes_->pitch_per_degree * object.tilt, 1);
        row += '\n';
    }

private:
    [[nodiscard]] int decimals() const { return unit_ == 1 ? metre_decimals : 1; }

    Grid grid_;
    Range ground_{-HUGE_VAL, HUGE_VAL}; ///< What the exported heights are clipped to.
    std::optional<EngineAxes> axes_;
    std::array<double, 2> origin_{};
    double unit_ = 1; ///< How many of its lengths make a metre.
};

/// Tiles part the objects at the samples that they share.
Box box_of(const PlannedFile& file, const Grid& grid, Box whole) {
    if (grid.is_planet()) return whole;
    const SampleRect& window = file.window;
    const auto edge = [](int sample, int count, double from, double to) {
        return sample == count - 1 ? to : from + (to - from) * sample / (count - 1);
    };
    return {edge(window.left, grid.width, whole.left, whole.right),
            edge(window.top, grid.height, whole.top, whole.bottom),
            edge(window.right - 1, grid.width, whole.left, whole.right),
            edge(window.bottom - 1, grid.height, whole.top, whole.bottom)};
}

void write_objects(const Job& job, const Surface& surface, const TableAxes& axes,
                   const PlannedFile& planned, StagedFile& file) {
    const Scatterer scatterer(job.silent(), surface);
    std::vector<std::string> names;
    for (const ObjectKind& kind : scatterer.kinds()) names.push_back(axes.name_of(kind));
    const std::vector<Plot> plots =
        scatterer.plots_in(box_of(planned, surface.grid(), scatterer.bounds()));
    file.write(axes.object_columns());
    stream_bands(job, {static_cast<int>(plots.size()), 1}, [&](Band band) {
        std::string rows;
        for (Object object : scatterer.objects_in(plots[band.index], 0, names.size())) {
            object.place =
                object.place + Direction{surface.grid().shift_x, surface.grid().shift_y, 0};
            axes.append_object(rows += names[object.kind], object);
        }
        return [&file, rows = std::move(rows)] { file.write(rows); };
    });
}

/// Lines and outlines, with one row for each of their points.
class LineTable {
public:
    LineTable(const Grid& grid, const TableAxes& axes)
        : grid_(grid),
          axes_(axes),
          rows_(fmt::format("name,kind,line,{},width\n", axes.place_columns())) {}

    void add(std::string_view name, std::string_view kind, const DrawnLine& line, double width) {
        ++lines_;
        for (const DrawnPoint& point : line) {
            rows_ += fmt::format("{},{},{}", csv_text(name), kind, lines_);
            axes_.append_place(rows_,
                               {(point[0] - grid_.width / 2.0) * grid_.cell_x,
                                (point[1] - grid_.height / 2.0) * grid_.cell_y, 0},
                               point[2]);
            axes_.append_length(rows_, width);
            rows_ += '\n';
        }
    }

    void add_shapes(const Surface& surface, std::initializer_list<FeatureKind> kinds) {
        Drawing drawing;
        draw_features(surface.document(), surface, std::nullopt, drawing);
        for (const DrawnFeature& feature : drawing.features) {
            if (std::ranges::none_of(
                    kinds, [&](FeatureKind kind) { return name_of(kind) == feature.kind; }))
                continue;
            for (const DrawnLine& line :
                 feature.ring.empty() ? feature.lines : std::vector<DrawnLine>{feature.ring})
                add(feature.id, feature.kind, line, feature.pixels_wide * grid_.cell_x);
        }
    }

    void add_waters(const Job& job, const Surface& surface) {
        if (const auto sea = surface.world().sea_level; sea && surface.range().low < *sea) {
            const double right = grid_.width - 0.5;
            const double bottom = grid_.height - 0.5;
            add("sea", "sea",
                {{0.5, 0.5, *sea},
                 {right, 0.5, *sea},
                 {right, bottom, *sea},
                 {0.5, bottom, *sea},
                 {0.5, 0.5, *sea}},
                0);
        }
        add_shapes(surface, {FeatureKind::lake, FeatureKind::river});
        if (!surface.world().shows_water) return;
        const Drawing drawing = water_drawing(job, surface, std::nullopt);
        for (DrawnShape& lake : lakes_of(job, drawing)) {
            const double level = level_of_lake(drawing, lake.front());
            for (DrawnPoint& point : lake.front()) point[2] = level;
            add("", "lake", lake.front(), 0);
        }
        for (const DrawnRiver& river : drawing.rivers)
            add("", "stream", river.course, river.true_width);
    }

    [[nodiscard]] const std::string& rows() const { return rows_; }

private:
    Grid grid_;
    const TableAxes& axes_;
    std::string rows_;
    int lines_ = 0;
};

} // namespace

std::function<void(const Job&, StagedFile&)> table_writer(const Surface& surface,
                                                          const ExportPlan& plan,
                                                          const PlannedFile& file) {
    return [&surface, &file, axes = TableAxes(plan)](const Job& job, StagedFile& staged) {
        if (file.holding == Holding::objects)
            return write_objects(job, surface, axes, file, staged);
        LineTable table(surface.grid(), axes);
        if (file.holding == Holding::waters) {
            table.add_waters(job.silent(), surface);
        } else {
            table.add_shapes(surface, {FeatureKind::road, FeatureKind::bridge, FeatureKind::culvert,
                                       FeatureKind::site});
        }
        staged.write(table.rows());
    };
}

} // namespace cratona
