#include "app/workbench/export_commands.h"
#include "engine/source/message_text.h"
#include "engine/source/standard_output.h"
#include "ui/diagram/diagram_export.h"
#include "ui/network/network_export.h"
#include "ui/results/lab_choices.h"
#include "ui/shell/file_inbox.h"
#include "ui/shell/main_window.h"
#include "ui/shell/model_page.h"
#include "ui/shell/settings.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QOperatingSystemVersion>
#include <QStringDecoder>

#include <span>

namespace gpss::ui {
namespace {

constexpr bool kIsWindows = QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows;

int printAndEnd(const QString& text) {
    std::optional<Message> problem = writeStandardOutput(text);
    if (!problem)
        problem = flushStandardOutput();
    return problem ? fail(WrongUsage, causeOf(*problem)) : Done;
}

class Launcher {
    Q_DECLARE_TR_FUNCTIONS(Launcher)

public:
    Launcher() {
        parser_.setApplicationDescription(tr("Edits and runs GPSS models, and steps through their phases."));
        parser_.addPositionalArgument("MODEL", tr("A model or an experiment to open."), "[MODEL...]");
        parser_.addOptions({
            {{"h", "help"}, tr("Prints this help.")},
            {{"v", "version"}, tr("Prints the version.")},
            {"dialect", tr("Reads MODEL as world, pc, classic or h."), "NAME"},
            {"encoding", tr("The encoding of MODEL, if it is not UTF-8."), "NAME"},
            {"example", tr("Opens an example of the gallery, such as one-server."), "NAME"},
            {"new-tab", tr("Opens MODEL in the window that is already running, if there is one.")},
            {"export-diagram", tr("Writes MODEL's block diagram as SVG, PNG or PDF, and opens no window."),
             "FILE"},
            {"export-network", tr("Writes MODEL's queueing network as SVG, PNG or PDF, and opens no window."),
             "FILE"},
            {"export-report",
             tr("Runs MODEL, or an experiment, and writes the lab report as DOCX, PDF or HTML, or its tables "
                "as XLSX. Opens no window."),
             "FILE"},
        });
    }

    int run(Settings settings) {
        if (!parser_.parse(QApplication::arguments()))
            return fail(WrongUsage, parser_.errorText());
        if (parser_.isSet("help"))
            return printAndEnd(parser_.helpText());
        if (parser_.isSet("version"))
            return printAndEnd(QApplication::applicationName() + ' ' + QApplication::applicationVersion() +
                               '\n');
        options_.encoding = parser_.value("encoding");
        options_.dialect = dialectNamed(parser_.value("dialect").toStdString());
        if (parser_.isSet("dialect") && !options_.dialect)
            return fail(
                WrongUsage,
                tr("There is no dialect %1. Use world, pc, classic or h.").arg(parser_.value("dialect")));
        if (parser_.isSet("encoding") && !QStringDecoder(qPrintable(options_.encoding)).isValid())
            return fail(WrongUsage, tr("There is no encoding %1.").arg(options_.encoding));
        QStringList exports = parser_.optionNames().filter("export-");
        exports.removeDuplicates();
        if (exports.isEmpty())
            return openWindow(std::move(settings));
        for (const QString& option : std::as_const(exports)) {
            if (const ExitStatus status = exportFor(option, settings); status != Done)
                return status;
        }
        return Done;
    }

private:
    [[nodiscard]] ExitStatus exportFor(const QString& option, const Settings& settings) const {
        if (parser_.positionalArguments().size() != 1)
            return fail(WrongUsage, tr("--%1 needs one model, after the file to write.").arg(option));
        const ExportRequest request{parser_.value(option), parser_.positionalArguments().first(), options_};
        if (option == "export-report")
            return writeLabReport(request, LabChoices::fromMap(settings.labReport));
        return writePicture(request, [&option](const ParsedModel& model, const QString& path) {
            return option == "export-network" ? exportNetwork(model, path) : exportDiagram(model, path);
        });
    }

    /// On Windows, "Open with" starts a program with nothing but the file's name.
    [[nodiscard]] bool wantsRunningWindow() const {
        QStringList options = parser_.optionNames();
        const bool isAsked = options.removeAll("new-tab") > 0 || kIsWindows;
        return isAsked && options.isEmpty() && !parser_.positionalArguments().isEmpty();
    }

    int openWindow(Settings settings) const {
        FileInbox inbox;
        if (wantsRunningWindow() && inbox.handOver(parser_.positionalArguments()))
            return 0;
        applyTheme(settings.theme);
        MainWindow window(std::move(settings));
        const QString example = parser_.value("example");
        if (!example.isEmpty() && !window.openExample(example + ".gps"))
            return fail(WrongUsage, tr("There is no example %1.").arg(example));
        window.show();
        for (const QString& path : parser_.positionalArguments()) {
            ModelPage* page = window.openFile(path, options_.encoding);
            if (page != nullptr && options_.dialect)
                page->model().text().setDialect(options_.dialect);
        }
        inbox.deliverTo([&window](const QString& path) {
            window.setWindowState(window.windowState() & ~Qt::WindowMinimized);
            window.raise();
            window.activateWindow();
            window.openFile(path);
        });
        window.offerRecovery();
        return QApplication::exec();
    }

    QCommandLineParser parser_;
    ModelOptions options_;
};

/// Qt must know this before it reads the arguments itself.
bool needsDisplay(std::span<char*> arguments) {
    return std::ranges::none_of(arguments, [](std::string_view argument) {
        return argument.starts_with("--export-") || argument == "--help" || argument == "-h" ||
               argument == "--version" || argument == "-v";
    });
}

} // namespace
} // namespace gpss::ui

int main(int argc, char** argv) {
    // Windows draws without a display, and Qt's offscreen platform has no fonts there.
    if (!gpss::ui::kIsWindows && !gpss::ui::needsDisplay({argv, argv + argc}))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    gpss::prepareOutput();
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("gpss-workbench");
    QApplication::setApplicationName("gpss-workbench");
    QApplication::setApplicationDisplayName("GPSS Workbench");
    QApplication::setApplicationVersion(GPSS_VERSION);
    QApplication::setDesktopFileName("gpss-workbench");
    gpss::ui::Settings settings = gpss::ui::Settings::load();
    gpss::installTranslations(settings.language);
    return gpss::ui::Launcher().run(std::move(settings));
}
