// How soon the editor answers a key in a model of 5,000 lines.

#include "ui/editor/model_editor.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QEventLoop>
#include <QKeyEvent>
#include <QPlainTextEdit>

#include <algorithm>
#include <cstdio>
#include <ctime>

namespace {

using gpss::ui::ModelEditor;
using gpss::ui::ModelText;

/// Five hundred stations of ten lines each.
QString largeModel() {
    QString text;
    for (int station = 1; station <= 500; ++station) {
        text += QString("; Station %1\n"
                        "        GENERATE   (Exponential(1,0,10))\n"
                        "Back%1  QUEUE      Line%1      ; waits\n"
                        "        SEIZE      Desk%1\n"
                        "        DEPART     Line%1\n"
                        "        ADVANCE    6,2         ; is served\n"
                        "        RELEASE    Desk%1\n"
                        "        TRANSFER   .1,,Back%1\n"
                        "        SAVEVALUE  Stay%1+,M1\n"
                        "        TERMINATE  1\n")
                    .arg(station);
    }
    return text;
}

struct Samples {
    std::vector<double> painted;
    std::vector<double> diagnosed;
    std::vector<double> processor;
};

void pressKey(ModelEditor& editor, QChar character, Samples& samples) {
    const int key = character == '\r' ? int{Qt::Key_Return} : character.toUpper().unicode();
    QKeyEvent press(QEvent::KeyPress, key, Qt::NoModifier, character);
    const std::clock_t start = std::clock();
    QElapsedTimer timer;
    timer.start();
    QApplication::sendEvent(editor.textEdit(), &press);
    QApplication::processEvents();
    samples.painted.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);

    QEventLoop loop;
    QObject::connect(&editor, &ModelEditor::analysed, &loop, &QEventLoop::quit);
    if (!editor.isAnalysisFresh())
        loop.exec();
    QApplication::processEvents();
    samples.diagnosed.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
    samples.processor.push_back(1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
}

void print(const char* name, std::vector<double> values, const char* target) {
    std::ranges::sort(values);
    std::printf("%s, median: %.1f ms%s\n", name, values[values.size() / 2], target);
    std::printf("%s, 95th percentile: %.1f ms%s\n", name, values[values.size() * 95 / 100], target);
}

} // namespace

int main(int argc, char** argv) {
    if (!qEnvironmentVariableIsSet("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    ModelText edited;
    ModelEditor editor(&edited);
    editor.resize(1000, 900);
    editor.setText(largeModel());
    editor.show();
    editor.freshAnalysis();
    editor.goTo({0, 2506, 99, 0});
    QApplication::processEvents();

    Samples samples;
    for (const QChar character :
         QString("\rQUEUE Line250\rADVANCE (Q$Line251#2),1 ; again\rDEPART Line250").repeated(2))
        pressKey(editor, character, samples);
    print("keystroke painted, 5000 lines", samples.painted, " (target: 16 ms)");
    print("diagnostics shown, 5000 lines", samples.diagnosed, " (target: 200 ms)");
    print("processor time per keystroke, with its analysis", samples.processor, "");
}
