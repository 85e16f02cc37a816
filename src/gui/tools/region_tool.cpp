#include "api/region_edits.hpp"
#include "gui/controls/buttons.hpp"
#include "gui/model/qt_text.hpp"
#include "gui/tools/tool.hpp"

#include <QCoreApplication>
#include <QMenu>

namespace cratona::gui {

namespace {

/// Cuts a region, by a drag from corner to corner or a click on its middle. It also slides regions
/// by their outlines, and goes from one to another.
class RegionTool : public DragTool {
    Q_DECLARE_TR_FUNCTIONS(RegionTool)

public:
    explicit RegionTool(const Workbench& bench)
        : DragTool(bench,
                   {.name = "cut_region",
                    .label = tr("C&ut Region"),
                    .keys = tr("Ctrl+R"),
                    .help = tr("Drag a square to get that place in far more detail"),
                    .hint = tr("Drag a square, or click its middle. Drag a region's outline to "
                               "move it. Escape leaves."),
                    .icon = {{{4, 1}, {4, 12}, {15, 12}}, {{1, 4}, {12, 4}, {12, 15}}},
                    .shelf = ToolShelf::world}),
          list_(new QMenu(tr("Re&gions"), &bench.canvas)),
          to_parent_(make_action(this, "to_parent", tr("Back to &Parent"), tr("Ctrl+Shift+P"),
                                 tr("Show what this region is cut from"))),
          remove_(make_action(this, "remove_region", tr("Re&move Region"), {},
                              tr("Drop this region with its layers and its own regions"))) {
        list_->setObjectName("region_list");
        list_->menuAction()->setObjectName("regions");
        explain(*list_->menuAction(), tr("Open the whole world, or one of its regions"));
        for (QAction* command : {to_parent_, remove_}) command->setPriority(QAction::LowPriority);
        connect(action(), &QAction::toggled, this, [this] { corners_.reset(); });
        connect(list_, &QMenu::aboutToShow, this, &RegionTool::fill_list);
        connect(to_parent_, &QAction::triggered, &editor(), &Editor::open_parent);
        connect(remove_, &QAction::triggered, &editor(), &Editor::remove_region);
        connect(&editor(), &Editor::changed, this, &RegionTool::enable_commands);
        enable_commands();
    }

    [[nodiscard]] Obstacles obstacles() const override {
        return {no_land(editor()), no_room_for_a_region(editor())};
    }

    [[nodiscard]] QString hint() const override {
        return corners_ ? tr("%1 across").arg(length_text(1000 * square(*corners_).span))
                        : Tool::hint();
    }

    [[nodiscard]] QList<QAction*> commands() const override {
        return {list_->menuAction(), to_parent_, remove_};
    }

    /// The outlines of the document's own regions.
    [[nodiscard]] std::vector<Outline> marks() const override {
        const World world = editor().world();
        const Grid grid = world.grid();
        std::vector<Outline> all;
        for (const Nested& region : editor().document().regions) {
            const RegionSquare cut = square_of(*region.document);
            all.push_back(
                {.places = outline_of(cut, world), .label = to_qt(region_name(*region.document))});
            // A ring leads the eye to a square that is too small to see.
            const double least = world.span() / 50;
            if (1000 * cut.span < least)
                all.push_back(
                    {ring_around(grid, {cut.footprint_in(world).centre(), least}).places, true});
        }
        return all;
    }

    bool press(const Touch& touch) override {
        for (const Nested& region : editor().document().regions) {
            if (!touch.nearest_reached(outline_of(square_of(*region.document), editor().world())))
                continue;
            grip(tr("Move Region"), touch,
                 [name = region_name(*region.document), from = touch.place](Document& document,
                                                                            const Direction& to) {
                     slide_region(document, name, from, to);
                 });
            return true;
        }
        corners_ = {touch.place, touch.place};
        return true;
    }

    void drag(const Touch& touch) override {
        DragTool::drag(touch);
        if (corners_) corners_->back() = touch.place;
        emit hint_changed();
    }

    void release() override {
        DragTool::release();
        if (const auto corners = std::exchange(corners_, std::nullopt)) {
            editor().cut_region(square(*corners));
            emit finished();
        }
    }

    void cancel() override {
        corners_.reset();
        DragTool::cancel();
        emit finished();
    }

    [[nodiscard]] std::vector<Outline> outlines(std::optional<Direction> pointer) const override {
        if (corners_) return {{outline_of(square(*corners_), editor().world())}};
        if (!pointer || editor().session().is_in_a_gesture()) return {};
        return {{outline_of(square({*pointer, *pointer}), editor().world()), true}};
    }

private:
    using Corners = std::array<Direction, 2>;

    [[nodiscard]] RegionSquare square(const Corners& corners) const {
        return square_between(editor().world(), corners.front(), corners.back());
    }

    void enable_commands() {
        const bool is_a_region = region_depth(editor().document()) > 0;
        list_->menuAction()->setEnabled(is_a_region || !editor().document().regions.empty());
        for (QAction* command : {to_parent_, remove_})
            enable_unless(*command, {{!is_a_region, tr("This is the whole world, not a region.")}});
    }

    void fill_list() {
        list_->clear();
        const Document& document = editor().document();
        const std::string open = open_name(document);
        const auto add = [&](const QString& text, const std::string& name) {
            QAction* item = list_->addAction(text);
            item->setCheckable(true);
            item->setChecked(name == open);
            if (name != open)
                connect(item, &QAction::triggered, this, [=, this] { editor().open_region(name); });
        };
        add(tr("The Whole World"), "");
        for (const ListedRegion& region : regions_in(document)) {
            // A menu would take an ampersand for a key, and a tab for the start of a shortcut.
            const QString name = to_qt(region.name).simplified().replace('&', "&&");
            add(QString(qsizetype{4} * region.depth, ' ') + name + '\t' +
                    length_text(1000 * region.span),
                region.name);
        }
        list_->addSeparator();
        list_->addActions({to_parent_, remove_});
    }

    QMenu* list_;
    QAction* to_parent_;
    QAction* remove_;
    std::optional<Corners> corners_;
};

} // namespace

ToolMaker region_tool() {
    return make_tool<RegionTool>;
}

} // namespace cratona::gui
