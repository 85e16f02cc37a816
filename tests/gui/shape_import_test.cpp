#include "window_test.hpp"

#include <QAbstractButton>
#include <QAction>
#include <QInputDialog>

namespace cratona::test {
namespace {

using testing::ElementsAre;

class ImportingWindow : public WindowTest {
protected:
    void import_svg(const std::string& elements) {
        write_file(folder / "plan.svg", R"(<svg viewBox="0 0 10 10">)" + elements + "</svg>");
        find<QAction>("import_shapes").trigger();
        pick_file(folder / "plan.svg");
    }
};

TEST_F(ImportingWindow, AFilesShapesAreOneStepAndItAsksForTheKindThatTheFileDoesNotSay) {
    const Document before = document();
    import_svg(
        R"(<rect id="site" x="2" y="2" width="2" height="1"/><path id="Avon" d="M1 8 9 7"/>)");
    EXPECT_TRUE(document() == before);
    auto& question = find<QInputDialog>("shape_kind");
    EXPECT_EQ(question.textValue(), "Leave them out");
    question.setTextValue("River");
    question.accept();
    settle();
    EXPECT_THAT(titles(), ElementsAre("Avon", "Site", "Plasma"));
    EXPECT_EQ(window.editor().selected()->type->name, "river");
    press(Qt::Key_Z);
    EXPECT_TRUE(document() == before);
}

TEST_F(ImportingWindow, ABadFileSaysWhyAndChangesNothing) {
    const Document before = document();
    import_svg(R"(<path id="lake" d="M1 1h4"/>)");
    EXPECT_THAT(text_of("banner_text"), testing::HasSubstr("too few points"));
    EXPECT_TRUE(document() == before);
}

TEST_F(ImportingWindow, AMaskOffersTheShapesBelowIt) {
    import_svg(
        R"(<rect id="site" x="4" y="4" width="2" height="2"/><path id="river" d="M1 8 9 7"/>)");
    add_layer("terrace");
    add_term("site.shape");
    type("terrace.masks.1.soft", "12");
    EXPECT_EQ(document().value("terrace.masks.1.soft"), Value(12.0));
    EXPECT_EQ(format_value(document().value("terrace.masks.1.of")), "site");
    click("terrace.masks.1.by");
    find<QAction>("by_river.shape").trigger();
    settle();
    EXPECT_THAT(find<QAbstractButton>("terrace.masks.1.by").text().toStdString(),
                testing::HasSubstr("River"));
}

} // namespace
} // namespace cratona::test
