#pragma once

#include "ui/editor/inline_bar.h"

#include <QList>
#include <QRegularExpression>

class QLabel;
class QLineEdit;

namespace gpss::ui {

class CodeView;

class FindBar : public InlineBar {
    Q_OBJECT

public:
    FindBar(CodeView* view, QWidget* parent);

    void open(bool withReplace);
    void findNext() { find(Direction::Forwards); }
    void findPrevious() { find(Direction::Backwards); }

protected:
    void hideEvent(QHideEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum class Direction : std::uint8_t { Here, Forwards, Backwards };

    [[nodiscard]] QRegularExpression pattern() const;
    /// Where each match starts. All are as long as the sought text.
    [[nodiscard]] QList<int> matches() const;
    void retranslate();
    void find(Direction direction);
    void select(int position);
    void showCount();
    void replaceOne();
    void replaceAll();

    CodeView* view_;
    QLineEdit* sought_;
    QLineEdit* replacement_;
    QToolButton* matchCase_;
    QToolButton* wholeWords_;
    QToolButton* previous_;
    QToolButton* next_;
    QToolButton* replace_;
    QToolButton* replaceAll_;
    QLabel* count_;
};

} // namespace gpss::ui
