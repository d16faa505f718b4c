#include "engine/driver/model_host.h"
#include "engine/source/message_text.h"
#include "engine/source/standard_output.h"
#include "ui/diagram/diagram_export.h"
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

constexpr int kNotTranslated = 1;
constexpr int kWrongUsage = 2;
constexpr bool kIsWindows = QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows;

int fail(int status, const QString& text) {
    writeStandardError(text + '\n');
    return status;
}

int printAndEnd(const QString& text) {
    std::optional<Message> problem = writeStandardOutput(text);
    if (!problem)
        problem = flushStandardOutput();
    return problem ? fail(kWrongUsage, causeOf(*problem)) : 0;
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
        });
    }

    int run(Settings settings) {
        if (!parser_.parse(QApplication::arguments()))
            return fail(kWrongUsage, parser_.errorText());
        if (parser_.isSet("help"))
            return printAndEnd(parser_.helpText());
        if (parser_.isSet("version"))
            return printAndEnd(QApplication::applicationName() + ' ' + QApplication::applicationVersion() +
                               '\n');
        options_.encoding = parser_.value("encoding");
        options_.dialect = dialectNamed(parser_.value("dialect").toStdString());
        if (parser_.isSet("dialect") && !options_.dialect)
            return fail(
                kWrongUsage,
                tr("There is no dialect %1. Use world, pc, classic or h.").arg(parser_.value("dialect")));
        if (parser_.isSet("encoding") && !QStringDecoder(qPrintable(options_.encoding)).isValid())
            return fail(kWrongUsage, tr("There is no encoding %1.").arg(options_.encoding));
        return parser_.isSet("export-diagram") ? writeDiagram() : openWindow(std::move(settings));
    }

private:
    int writeDiagram() const {
        const QString target = parser_.value("export-diagram");
        if (parser_.positionalArguments().size() != 1)
            return fail(kWrongUsage, tr("--export-diagram needs one model, after the file to write."));
        if (!isDiagramFileName(target))
            return fail(kWrongUsage,
                        tr("The name of the diagram must end in .svg, .png or .pdf: %1").arg(target));
        try {
            const Translation translation = translateModel(
                readSource(parser_.positionalArguments().first(), options_.encoding), options_);
            for (const Diagnostic& diagnostic : translation.diagnostics) {
                if (diagnostic.severity == Severity::Error)
                    fail(kNotTranslated, formatDiagnostic(diagnostic, translation.parsed.files));
            }
            if (!translation.program)
                return kNotTranslated;
            const QString problem = exportDiagram(translation.parsed, target);
            return problem.isEmpty() ? 0 : fail(kWrongUsage, problem);
        } catch (const SourceError& error) {
            return fail(kWrongUsage, (causeOf(error.message) + '\n' + adviceOf(error.message)).trimmed());
        }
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
            return fail(kWrongUsage, tr("There is no example %1.").arg(example));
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
        return argument.starts_with("--export-diagram") || argument == "--help" || argument == "-h" ||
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
