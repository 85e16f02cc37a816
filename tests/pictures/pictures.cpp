// Redraws every picture of the manual, by working the real window and the real command line.
#include "../gui/drawing_test.hpp"
#include "gui/scene/scene_view.hpp"
#include "support/drawn_map.hpp"

#include <QAction>
#include <QPainter>
#include <QRandomGenerator>
#include <QTabBar>

namespace cratona::test {
namespace {

class Pictures : public DrawingTest {
protected:
    void SetUp() override {
        WindowTest::SetUp();
        gui::seed_source().seed(1);
        window.resize(1440, 880);
    }

    static void save(const QImage& image, const char* name) {
        const fs::path file = source_folder() / "docs/pictures" / name;
        EXPECT_TRUE(image.save(QString::fromStdString(file), nullptr, 88));
    }

    gui::SceneView& scene() { return find<gui::SceneView>("scene_view"); }

    /// The 3D view sharpens once it has been still for a moment.
    void let_it_sharpen() {
        QTest::qWait(3000);
        settle();
        wait_until([&] { return !scene().isVisible() || !scene().is_refining(); });
    }

    void save_screen(QWidget& widget, const char* name) {
        let_it_sharpen();
        save(widget.grab().toImage(), name);
    }

    /// Each is what follows `cratona-cli render`.
    void save_row(const std::vector<std::string>& renders, const char* name) {
        constexpr int side = 520;
        constexpr int gap = 8;
        QImage row(static_cast<int>(renders.size()) * (side + gap) - gap, side,
                   QImage::Format_RGB32);
        row.fill(QColor(0x141519));
        QPainter painter(&row);
        int left = 0;
        for (const std::string& arguments : renders) {
            ASSERT_EQ(run_shell(folder.path(), "cratona-cli render -o a.png " + arguments).status,
                      0);
            const QImage image(QString::fromStdString(folder / "a.png"));
            painter.drawImage(
                left, 0, image.scaled(side, side, Qt::KeepAspectRatio, Qt::SmoothTransformation));
            left += side + gap;
        }
        save(row, name);
    }
};

TEST_F(Pictures, OfTheLand) {
    save_row({"fjords", "canyon", "moon --layout orthographic"}, "presets.jpg");
}

/// One zoom in Explore, without a cut, onto one place.
TEST_F(Pictures, OfTheDescent) {
    constexpr QSize cut(392, 300);
    constexpr int gap = 8;
    // Wooded hills, between a range and its river.
    const LatLon goal{-8.243 * radians_per_degree, -69.572 * radians_per_degree};
    QImage sheet(4 * cut.width() + 3 * gap, 3 * cut.height() + 2 * gap, QImage::Format_RGB32);
    sheet.fill(QColor(0x141519));
    QPainter painter(&sheet);
    const auto draw_view = [&](QPoint corner, QSize size) {
        let_it_sharpen();
        painter.drawImage(corner, scene().picture(2 * size).scaledToWidth(
                                      size.width(), Qt::SmoothTransformation));
    };
    choose("preset", "Earthlike");
    click("scene_button");
    scene().look_at({direction_of(goal), scene().focus().value().width});
    click("explore_button");
    const QPoint middle = scene().rect().center();
    for (int step = 0; step < 8; ++step) {
        draw_view({step % 4 * (cut.width() + gap), step / 4 * (cut.height() + gap)}, cut);
        for (int notch = 0; notch < (step == 0 ? 9 : step < 7 ? 6 : 0); ++notch) scene().zoom_in();
        let_it_sharpen();
        if (step >= 2 && step < 6)
            drag("scene_view", {middle, middle - QPoint(0, 72)}, Qt::RightButton);
        scene().look_at({direction_of(goal), scene().focus().value().width});
    }
    click("walk_button");
    draw_view({0, 2 * (cut.height() + gap)}, {sheet.width(), cut.height()});
    save(sheet, "descent.jpg");
}

TEST_F(Pictures, OfPlanets) {
    write_drawn_map(folder / "map.ppm", 900, 450, false);
    window.open(QString::fromStdString(folder / "map.ppm"), true);
    settle();
    save_screen(find("my_map_dialog"), "my-map.jpg");
    find("my_map_dialog").close();

    constexpr int side = 520;
    QImage row(3 * side, side, QImage::Format_RGB32);
    QPainter painter(&row);
    click("scene_button");
    for (int left = 0; const char* preset : {"Earthlike", "Ice", "Martian"}) {
        choose("preset", preset);
        let_it_sharpen();
        painter.drawImage(
            left, 0,
            scene().picture({2 * side, 2 * side}).scaledToWidth(side, Qt::SmoothTransformation));
        left += side;
    }
    save(row, "planets.jpg");
}

TEST_F(Pictures, OfTheWalk) {
    choose("preset", "Level");
    click("scene_button");
    scene().show_view({.is_walking = true,
                       .place = {1010, 6},
                       .heading = 322,
                       .pitch = 2,
                       .sun_bearing = 222,
                       .sun_height = 25});
    save(scene().picture({3200, 1500}).scaledToWidth(1600, Qt::SmoothTransformation), "walk.jpg");
}

TEST_F(Pictures, OfTheMaterials) {
    find<QAction>("dark").trigger();
    choose("preset", "Level");
    find<QTabBar>("layer_kinds").setCurrentIndex(1);
    click("make_editable");
    click_layer("rock");
    click("both_button");
    scene().show_view({.is_walking = true,
                       .place = {300, -100},
                       .heading = 320,
                       .sun_bearing = 215,
                       .sun_height = 24});
    save_screen(window, "materials.jpg");
    find<QAction>("light").trigger();
}

TEST_F(Pictures, OfTheGround) {
    struct Shot {
        const char* preset;
        QPoint orbit; ///< In pixels.
        int zoom;
    };
    constexpr std::array shots{Shot{"Alpine", {-330, -70}, 5}, Shot{"Buttes", {-120, -80}, 6},
                               Shot{"Hills", {60, -60}, 6}, Shot{"Erg", {-200, -60}, 7}};
    constexpr QSize cut(790, 470);
    constexpr int gap = 8;
    QImage sheet(2 * cut + QSize(gap, gap), QImage::Format_RGB32);
    sheet.fill(QColor(0x141519));
    QPainter painter(&sheet);
    click("scene_button");
    for (int number = 0; const Shot& shot : shots) {
        choose("preset", shot.preset);
        type("world.size", "2049");
        QWidget& view = find("scene_view");
        const QPoint middle = view.rect().center();
        drag("scene_view", {middle, middle + shot.orbit});
        scroll("scene_view", middle, shot.zoom);
        let_it_sharpen();
        painter.drawImage(
            number % 2 * (cut.width() + gap), number / 2 * (cut.height() + gap),
            view.grab({middle - QPoint(cut.width(), cut.height()) / 2, cut}).toImage());
        scroll("scene_view", middle, -shot.zoom);
        drag("scene_view", {middle, middle - shot.orbit});
        ++number;
    }
    save(sheet, "ground.jpg");
}

TEST_F(Pictures, OfTheLevel) {
    choose("preset", "Level");
    click_layer("Weathering");
    click("both_button");
    scroll("scene_view", find("scene_view").rect().center(), 3);
    save_screen(window, "level.jpg");
}

TEST_F(Pictures, OfTheFirstSteps) {
    click("clear_button");
    click("draw_coast_button");
    type("world.extent", "4 km");
    draw("coast", {{-1700, -1500},
                   {-350, -1850},
                   {1400, -1750},
                   {1800, -400},
                   {1650, 1300},
                   {900, 1550},
                   {370, 950},
                   {-220, 1050},
                   {-700, 1650},
                   {-1650, 1470},
                   {-1850, 0}});
    draw("mountain", {{-1100, -750}, {-100, -1000}, {950, -700}});
    type("mountain.width", "1900");
    save_screen(window, "drawing.jpg");
    draw("lake", {{530, -130}, {1030, -190}, {1240, 180}, {840, 430}, {470, 270}});
    draw("river", {{720, 300}, {430, 620}, {150, 1200}});
    draw("cliff", {{-1650, 1320}, {-1200, 1490}, {-750, 1500}});
    draw("site", {{-710, 350}, {-340, 290}, {-280, 630}, {-650, 700}});
    draw("road", {{800, 1120}, {-500, 490}, {-620, -900}});
    add_layer("erosion");
    click_layer("Road");
    click("scene_button");
    scroll("scene_view", find("scene_view").rect().center(), 3);
    save_screen(window, "road.jpg");
}

TEST_F(Pictures, OfLayersAndBrushes) {
    choose("preset", "Island");
    click("gallery_button");
    save_screen(find("gallery_dialog"), "gallery.jpg");
    find("gallery_dialog").close();

    click_layer("Falloff");
    add_layer("terrace");
    add_term("height");
    add_term("slope");
    save_screen(window, "layers.jpg");
    click("show_tint");
    click("ridge_button");
    const double step = document().world().extent / 20;
    drag("map_view", {on_map({2 * step, 2 * step, 0}), on_map({5 * step, 4 * step, 0}),
                      on_map({7 * step, 7 * step, 0})});
    click("both_button");
    save_screen(window, "sculpt.jpg");
}

} // namespace
} // namespace cratona::test
