#include "support/files.hpp"

#include <QApplication>
#include <QLocale>
#include <gtest/gtest.h>

#ifdef CRATONA_SANITIZED
// The OpenGL driver stays loaded, or what its globals point to would count as leaked.
extern "C" int dlclose(void* /*library*/) {
    return 0;
}
#endif

int main(int argc, char** argv) {
    testing::InitGoogleTest(&argc, argv);
    // The user's own settings stay out of it.
    const cratona::test::Scratch home;
    // A child that a test kills shares its parent's, and leaves its own scratch folders there.
    if (qEnvironmentVariableIsEmpty("CRATONA_TEST_HOME")) {
        for (const char* folder : {"CRATONA_TEST_HOME", "TMPDIR", "XDG_CACHE_HOME",
                                   "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"}) {
            qputenv(folder, home.path().c_str());
        }
    }
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        qputenv("QT_QPA_PLATFORM", qEnvironmentVariableIsEmpty("DISPLAY") ? "offscreen" : "xcb");
    }
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Cratona");
    // Numbers are expected as in English, but by the tests that bring a locale along.
    if (qEnvironmentVariableIsEmpty("LOCPATH")) QLocale::setDefault(QLocale("en_US"));
    return RUN_ALL_TESTS();
}
