// Working by keyboard, and keys that have nothing to do.
#include "window_test.hpp"

#include <QLineEdit>
#include <QStatusBar>
#include <QTreeWidget>

namespace cratona::test {
namespace {

using testing::HasSubstr;

class Keys : public WindowTest {
protected:
    /// What the status bar says to it.
    std::string answer_to(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        window.statusBar()->clearMessage();
        press(key, modifiers);
        return window.statusBar()->currentMessage().toStdString();
    }
};

TEST_F(Keys, OneThatDoesNothingHereSaysWhy) {
    const Document before = document();
    EXPECT_THAT(answer_to(Qt::Key_T), HasSubstr("Steer plates: Only a planet"));
    EXPECT_THAT(answer_to(Qt::Key_9), HasSubstr("Paint term"));
    EXPECT_THAT(answer_to(Qt::Key_BracketRight), HasSubstr("Take a brush"));
    EXPECT_THAT(answer_to(Qt::Key_6, Qt::ControlModifier), HasSubstr("Globe: Only a planet"));
    EXPECT_THAT(answer_to(Qt::Key_9, Qt::ControlModifier), HasSubstr("Explore first"));
    EXPECT_THAT(answer_to(Qt::Key_Z, Qt::ControlModifier), HasSubstr("no earlier step"));
    EXPECT_EQ(answer_to(Qt::Key_1), "");
    EXPECT_THAT(answer_to(Qt::Key_Delete), HasSubstr("Pick a shape"));
    EXPECT_TRUE(document() == before);

    choose("world.shape", "Planet");
    EXPECT_EQ(answer_to(Qt::Key_6, Qt::ControlModifier), "");
    EXPECT_THAT(answer_to(Qt::Key_L, Qt::ControlModifier), HasSubstr("The globe has none"));
    EXPECT_THAT(answer_to(Qt::Key_7, Qt::ControlModifier), HasSubstr("switch on Explore"));
    click("clear_button");
    EXPECT_THAT(answer_to(Qt::Key_E, Qt::ControlModifier), HasSubstr("Export: There is no land"));
}

TEST_F(Keys, TheKeyOfADisabledToolIsStillTypedIntoAField) {
    auto& seed = find<QLineEdit>("world.seed");
    seed.setFocus();
    seed.selectAll();
    EXPECT_EQ(answer_to(Qt::Key_T), "");
    EXPECT_EQ(seed.text(), "t");
}

TEST_F(Keys, SpaceAfterAToolsKeyUsesTheToolAndDoesNotGenerate) {
    find("generate_button").setFocus();
    press(Qt::Key_3, {});
    press(Qt::Key_Space, {});
    EXPECT_EQ(text_of("world.seed"), "4821");
    EXPECT_THAT(titles(), testing::ElementsAre("Sculpt", "Plasma"));
}

TEST_F(Keys, F6GoesFromPanelToPanel) {
    find("generate_button").setFocus();
    for (const char* name : {"layer_kinds", "move_button", "map_view", "plasma.method"}) {
        press(Qt::Key_F6, {});
        EXPECT_TRUE(find(name).hasFocus()) << name;
    }
    press(Qt::Key_F6, Qt::ShiftModifier);
    EXPECT_TRUE(find("map_view").hasFocus());
}

TEST_F(Keys, TakingABrushLeavesTheListOfLayersAndTheGroundInPlace) {
    const QRect list = find("layers").geometry();
    const QRect ground = find("map_view").geometry();
    press(Qt::Key_3, {});
    EXPECT_TRUE(find("brush_size").isVisible());
    EXPECT_EQ(find("layers").geometry(), list);
    EXPECT_EQ(find("map_view").geometry(), ground);
    EXPECT_GE(list.height(), 5 * find<QTreeWidget>("layers").sizeHintForRow(0));
}

} // namespace
} // namespace cratona::test
