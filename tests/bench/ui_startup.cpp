// How long the window takes to open on a model: from starting a process until the text is painted.

#include "engine/source/message_text.h"
#include "ui/editor/model_editor.h"
#include "ui/shell/main_window.h"
#include "ui/shell/model_page.h"
#include "ui/shell/model_tabs.h"
#include "ui/shell/settings.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QPlainTextEdit>
#include <QProcess>
#include <QTimer>

#include <algorithm>
#include <cstdio>
#include <ctime>

namespace {

constexpr int kStarts = 7;

/// Prints the processor time so far, in milliseconds, after the first painting, and ends the process.
class FirstPainting : public QObject {
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Paint) {
            QTimer::singleShot(0, this, [] {
                std::printf("%f", 1000.0 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC);
                std::fflush(stdout);
                std::_Exit(0);
            });
        }
        return false;
    }
};

int openOneWindow() {
    gpss::installTranslations("ru");
    gpss::ui::applyTheme(gpss::ui::Theme::System);
    gpss::ui::MainWindow window({.areNewer = true}); // Such settings are never written.
    window.openExample("one-server.gps");
    FirstPainting painting;
    window.tabs()->front()->editor()->textEdit()->viewport()->installEventFilter(&painting);
    window.show();
    return QApplication::exec();
}

double medianOf(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

} // namespace

int main(int argc, char** argv) {
    if (!qEnvironmentVariableIsSet("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    if (QApplication::arguments().contains("--one-window"))
        return openOneWindow();

    std::vector<double> elapsed;
    std::vector<double> processor;
    for (int start = 0; start < kStarts; ++start) {
        QElapsedTimer timer;
        timer.start();
        QProcess process;
        process.start(QApplication::applicationFilePath(), {"--one-window"});
        if (!process.waitForFinished() || process.exitStatus() != QProcess::NormalExit ||
            process.exitCode() != 0)
            return 1;
        elapsed.push_back(static_cast<double>(timer.elapsed()));
        processor.push_back(process.readAllStandardOutput().toDouble());
    }
    std::printf("window opens: %.0f ms (target: under 500)\n", medianOf(elapsed));
    std::printf("window opens, processor time: %.0f ms (target: under 500)\n", medianOf(processor));
    return 0;
}
