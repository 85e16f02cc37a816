#include "base/system.hpp"
#include "gui/window/language.hpp"
#include "gui/window/main_window.hpp"

#include <QApplication>
#include <QCommandLineParser>

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Cratona");
    QApplication::setApplicationName("Cratona");
    QApplication::setApplicationVersion(CRATONA_VERSION);
    QApplication::setDesktopFileName("cratona");
    const cratona::gui::Language language{QLocale()};

    QCommandLineParser parser;
    parser.setApplicationDescription(QApplication::tr("An editor for terrains and planets."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("source", QApplication::tr("A preset, project or height file."),
                                 "[source]");
    const QCommandLineOption as_planet("planet",
                                       QApplication::tr("Read a 2:1 map or a cross as a planet."));
    parser.addOption(as_planet);
    parser.process(application);

    cratona::gui::MainWindow window;
    window.show();
    window.end_on(cratona::set_up_process());
    if (!parser.positionalArguments().isEmpty()) {
        window.open(parser.positionalArguments().constFirst(), parser.isSet(as_planet));
    }
    return QApplication::exec();
}
