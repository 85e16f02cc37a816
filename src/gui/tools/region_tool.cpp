#include "api/world_edits.hpp"
#include "grid/footprint.hpp"
#include "gui/controls/buttons.hpp"
#include "gui/model/qt_text.hpp"
#include "gui/tools/tool.hpp"

#include <QAction>
#include <QCoreApplication>

namespace cratona::gui {
namespace {

Outline outline_of(const RegionSquare& square, const World& world) {
    constexpr int steps = 16;
    const Footprint footprint(square.latitude, square.longitude, world.radius);
    const std::array<Direction, 5> corners{{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}}};
    Outline outline;
    for (int step = 0; step <= 4 * steps; ++step) {
        const int side = std::min(step / steps, 3);
        const Direction local =
            corners[side] + (corners[side + 1] - corners[side]) * (1.0 * step / steps - side);
        outline.places.push_back(footprint.on_planet(local * (500 * square.span)));
    }
    return outline;
}

/// Cuts a region from a planet, by a drag from corner to corner or a click on its middle, and goes
/// back and forth between the two.
class RegionTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(RegionTool)

public:
    explicit RegionTool(const Workbench& bench)
        : Tool(bench, {.name = "cut_region",
                       .label = tr("C&ut Region"),
                       .keys = tr("Ctrl+R"),
                       .help = tr("Drag a square on the planet to get that place as flat land, in "
                                  "far more detail"),
                       .hint = tr("Drag a square, or click its middle. Escape leaves."),
                       .icon = {{{4, 1}, {4, 12}, {15, 12}}, {{1, 4}, {12, 4}, {12, 15}}},
                       .shelf = ToolShelf::world}),
          to_region_(make_action(this, "to_region", tr("Back to Regi&on"), tr("Ctrl+Shift+R"),
                                 tr("Open the outlined region again"))),
          to_planet_(make_action(this, "to_planet", tr("Back to &Planet"), tr("Ctrl+Shift+P"),
                                 tr("Show the planet, with this region outlined on it"))),
          forget_(make_action(this, "forget_region", tr("&Forget Region"), {},
                              tr("Keep the planet alone, without the region and its layers"))) {
        to_region_->setIconText(tr("To Region"));
        forget_->setPriority(QAction::LowPriority);
        connect(action(), &QAction::toggled, this, [this] { corners_.reset(); });
        connect(to_region_, &QAction::triggered, this,
                [this] { editor().cut_region(square_of(*earlier())); });
        connect(to_planet_, &QAction::triggered, &editor(), &Editor::visit_planet);
        connect(forget_, &QAction::triggered, &editor(), &Editor::forget_region);
        connect(&editor(), &Editor::changed, this, &RegionTool::enable_commands);
        enable_commands();
    }

    [[nodiscard]] bool applies() const override {
        return can_cut_a_region(editor().world()) && !editor().session().cleared();
    }

    [[nodiscard]] QString hint() const override {
        return corners_ ? tr("%1 across").arg(length_text(1000 * square(*corners_).span))
                        : Tool::hint();
    }

    [[nodiscard]] QList<QAction*> commands() const override {
        return {to_region_, to_planet_, forget_};
    }

    /// The outline of the region that the planet was reached from.
    [[nodiscard]] std::vector<Outline> marks() const override {
        if (earlier() == nullptr) return {};
        const RegionSquare cut = square_of(*earlier());
        // A ring leads the eye to a square that is too small to see.
        const Grid grid = editor().world().grid();
        const Disc around{place_of(grid, {cut.longitude, cut.latitude}),
                          std::max(grid.radius / 15, 1000 * cut.span)};
        return {outline_of(cut, editor().world()), {ring_around(grid, around).places, true}};
    }

    bool press(const Touch& touch) override {
        corners_ = {touch.place, touch.place};
        return true;
    }

    void drag(const Touch& touch) override {
        if (corners_) corners_->back() = touch.place;
        emit hint_changed();
    }

    void release() override {
        if (const auto corners = std::exchange(corners_, std::nullopt))
            editor().cut_region(square(*corners));
    }

    void cancel() override { emit finished(); }

    [[nodiscard]] std::vector<Outline> outlines(std::optional<Direction> pointer) const override {
        if (corners_) return {outline_of(square(*corners_), editor().world())};
        if (!pointer) return {};
        return {{outline_of(square({*pointer, *pointer}), editor().world()).places, true}};
    }

private:
    using Corners = std::array<Direction, 2>;

    [[nodiscard]] const Document* earlier() const { return editor().session().visited_from(); }

    [[nodiscard]] RegionSquare square(const Corners& corners) const {
        return square_between(editor().world(), earlier(), corners.front(), corners.back());
    }

    void enable_commands() {
        to_region_->setEnabled(earlier() != nullptr);
        forget_->setEnabled(earlier() != nullptr);
        to_planet_->setEnabled(region_layer_of(editor().document()) != nullptr);
    }

    QAction* to_region_;
    QAction* to_planet_;
    QAction* forget_;
    std::optional<Corners> corners_;
};

} // namespace

ToolMaker region_tool() {
    return make_tool<RegionTool>;
}

} // namespace cratona::gui
