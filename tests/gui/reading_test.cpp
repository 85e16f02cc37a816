#include "window_test.hpp"

#include <QApplication>
#include <QDropEvent>
#include <QFileDialog>
#include <QMimeData>

namespace cratona::test {
namespace {

using testing::HasSubstr;
using ReadingFiles = WindowTest;

TEST_F(ReadingFiles, TheLayerSaysHowItsFileWasUnderstoodAndTheWorldFollowsAnOverruling) {
    write_raster(folder / "a.tif",
                 {2, 2, {100, 200, 300, 400}, {{10, 0.001, 0, 0.001, 0, -0.001}}});
    open(folder / "a.tif");
    EXPECT_THAT(text_of("import_reading"),
                HasSubstr("GeoTIFF, heights in metres, cells of 111.3 by 110.6 m"));
    EXPECT_THAT(text_of("banner_text"), HasSubstr("import.map_unit"));
    click("advanced_fold");
    choose("import.unit", "Feet");
    EXPECT_THAT(text_of("import_reading"), HasSubstr("heights in feet"));
    choose("import.orientation", "As it is stored");
    choose("import.map_unit", "Metres");
    wait_until([&] { return document().world().extent < 2; });
}

TEST_F(ReadingFiles, SeveralTilesDroppedOnTheWindowAreOneTerrain) {
    QList<QUrl> urls;
    for (int i = 0; i < 3; ++i) {
        const fs::path tile = folder / (std::to_string(i) + ".tif");
        write_raster(tile, {2, 2, {1, 2, 3, 4}, {{5000.0 + 60 * i, 30, 0, 9000, 0, -30}}});
        if (i < 2) urls << QUrl::fromLocalFile(QString::fromStdString(tile));
    }
    QMimeData data;
    data.setUrls(urls);
    QT_IGNORE_DEPRECATIONS(
        QDragEnterEvent enter(QPoint(9, 9), Qt::CopyAction, &data, Qt::LeftButton, {});)
    QDropEvent drop({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&window, &enter);
    QApplication::sendEvent(&window, &drop);
    settle();
    EXPECT_THAT(heights_of(document()), testing::ElementsAre(1, 2, 1, 2, 3, 4, 3, 4));
    EXPECT_THAT(text_of("import_reading"), HasSubstr("2 tiles"));
    open(folder.path());
    EXPECT_EQ(document().world().size, (Size{6, 2}));
}

TEST_F(ReadingFiles, TheOpenDialogOffersWhatCanBeRead) {
    press(Qt::Key_O);
    const std::string filter = find<QFileDialog>({}).nameFilters().front().toStdString();
    for (const char* pattern : {"*.cratona", "*.csv", "*.zip", "*.lbl", "*.gif"})
        EXPECT_THAT(filter, HasSubstr(pattern));
}

} // namespace
} // namespace cratona::test
