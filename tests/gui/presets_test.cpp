// The choices that a world starts from: presets, seeds and sizes.
#include "window_test.hpp"

#include <QComboBox>
#include <QLabel>
#include <QListView>
#include <QMenu>

namespace cratona::test {
namespace {

class Starting : public WindowTest {
protected:
    static QModelIndex item_of(const QAbstractItemView& shelf, const QString& text) {
        return shelf.model()
            ->match(shelf.model()->index(0, 0), Qt::DisplayRole, text, 1, Qt::MatchExactly)
            .at(0);
    }
    static QImage picture_of(const QModelIndex& item) {
        return item.data(Qt::DecorationRole).value<QIcon>().pixmap(200).toImage();
    }
    static bool is_blank(const QImage& picture) {
        return picture.pixelColor(picture.rect().center()).alpha() < 255;
    }
    static void expect_all_in_view(const QAbstractItemView& shelf) {
        for (int row = 0; row < shelf.model()->rowCount(); ++row)
            EXPECT_TRUE(
                shelf.viewport()->rect().contains(shelf.visualRect(shelf.model()->index(row, 0))))
                << row;
    }

    void take(const QAbstractItemView& shelf, const QModelIndex& item) {
        QTest::mouseClick(shelf.viewport(), Qt::LeftButton, {}, shelf.visualRect(item).center());
        settle();
    }
    /// The lines of the menu of sizes, which it leaves open.
    std::vector<std::string> offered_sizes() {
        click("usual_sizes_button");
        std::vector<std::string> lines;
        for (const QAction* action : find<QMenu>("usual_sizes").actions())
            lines.push_back(action->text().toStdString());
        return lines;
    }
};

TEST_F(Starting, PresetsDropDownAsLandAndPlanetsAndArePicturedOnlyThen) {
    auto& chooser = find<QComboBox>("preset");
    QAbstractItemView& shelf = *chooser.view();
    EXPECT_TRUE(is_blank(picture_of(item_of(shelf, "Plasma"))));
    click("preset");
    expect_all_in_view(shelf);
    QString heading;
    for (int row = 0; row < chooser.count(); ++row) {
        const QModelIndex item = shelf.model()->index(row, 0);
        const std::string name = item.data(Qt::UserRole).toString().toStdString();
        if (name.empty()) {
            heading = item.data(Qt::AccessibleTextRole).toString();
            continue;
        }
        EXPECT_EQ(heading, document_of(name).world().is_planet() ? "Planets" : "Land") << name;
        EXPECT_FALSE(is_blank(picture_of(item))) << name;
    }
    EXPECT_EQ(chooser.count(), presets().size() + 2);
    QTest::keyClick(&shelf, Qt::Key_Right);
    QTest::keyClick(&shelf, Qt::Key_Return);
    EXPECT_EQ(window.editor().source(), "simplex");
}

TEST_F(Starting, TheGalleryShowsPresetsAndTwelveSeedsAndAClickTakesOne) {
    click("gallery_button");
    const auto& shelf = find<QListView>("gallery_presets");
    expect_all_in_view(shelf);
    take(shelf, item_of(shelf, "Island"));
    EXPECT_EQ(window.editor().source(), "island");
    const auto& seeds = find<QListView>("gallery_seeds");
    expect_all_in_view(seeds);
    const QModelIndex last = seeds.model()->index(12, 0);
    ASSERT_TRUE(last.isValid());
    const QImage thumbnail = picture_of(last);
    const std::string seed = last.data().toString().toStdString();
    take(seeds, last);
    EXPECT_EQ(text_of("world.seed"), seed);

    const auto reds = [](const QImage& picture) {
        const QImage small =
            picture.scaled(20, 20, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        std::vector<float> values(400);
        for (int i = 0; i < 400; ++i) values[i] = qRed(small.pixel(i % 20, i / 20));
        return values;
    };
    EXPECT_GT(correlation(reds(thumbnail), reds(window.preview().frame()->pictures[0])), 0.98);
}

TEST_F(Starting, TheGallerySaysInFullWhyAnImportedPlanetHasNoOtherSeeds) {
    project_of("planet", {"world.size=64"})
        .write({.outputs = {folder / "map.png"}, .maps = {"height"}});
    window.open(QString::fromStdString(folder / "map.png"), true);
    settle();
    begin_click("gallery_button");
    const auto& note = find<QLabel>("unseeded");
    ASSERT_TRUE(note.isVisible());
    EXPECT_GE(note.height(), note.heightForWidth(note.width()));
    EXPECT_FALSE(find("more_seeds").isEnabled());
}

TEST_F(Starting, SizeOffersWhatEnginesTakeAndStillTakesAnyOther) {
    EXPECT_THAT(
        offered_sizes(),
        testing::IsSupersetOf({"513 for Unity\tcells of 3 m", "1009 for Unreal\tcells of 1.52 m",
                               "2048 for Godot (Terrain3D)\tcells of 0.75 m"}));
    auto& menu = find<QMenu>("usual_sizes");
    menu.close();
    QTest::keyClick(&find("world.size"), Qt::Key_Down);
    ASSERT_TRUE(menu.isVisible());
    for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Down, Qt::Key_Return})
        QTest::keyClick(&menu, key);
    EXPECT_EQ(text_of("world.size"), "513");

    type("world.size", "101x51");
    EXPECT_THAT(offered_sizes().front(), testing::StartsWith("257x129\t"));
    menu.close();
    choose("world.shape", "Planet");
    EXPECT_THAT(offered_sizes().back(), testing::StartsWith("16384\t"));
}

} // namespace
} // namespace cratona::test
