#pragma once

#include "ui/editor/model_editor.h"

#include <QApplication>
#include <QLabel>
#include <QPlainTextEdit>
#include <QTest>

namespace gpss::test {

inline constexpr const char* kDeskModel = "; a desk\n"
                                          "        GENERATE   10,2\n"
                                          "Again   SEIZE      Desk\n"
                                          "        ADVANCE    4\n"
                                          "        RELEASE    Desk\n"
                                          "        TRANSFER   .2,,Again\n"
                                          "        TERMINATE  1\n"
                                          "        START      5\n";

/// An editor in an active window, worked by real key presses.
struct Desk {
    explicit Desk(const QString& text = kDeskModel) {
        editor.resize(800, 400);
        editor.setText(text);
        editor.show();
        editor.activateWindow();
        if (!QTest::qWaitForWindowActive(&editor))
            qFatal("The editor's window did not become active.");
        editor.setFocus();
        editor.freshAnalysis();
    }

    void put(int line, int column) { editor.goTo({0, line, column, 0}); }
    void press(const char* keys) const { QTest::keySequence(editor.focusWidget(), QKeySequence(keys)); }
    void type(const QString& text) const {
        for (const QChar character : text)
            QTest::keyClick(editor.focusWidget(), character == '\n' ? '\r' : character.toLatin1());
    }
    [[nodiscard]] QString line(int number) const {
        return editor.text().section('\n', number - 1, number - 1);
    }
    [[nodiscard]] bool shows(const QString& text) const {
        return std::ranges::any_of(editor.findChildren<QLabel*>(), [&](const QLabel* label) {
            return label->isVisible() && label->text().contains(text);
        });
    }

    ui::ModelText model;
    ui::ModelEditor editor{&model};
};

} // namespace gpss::test
