#pragma once

#include "engine/analysis/completion.h"
#include "ui/model/analysis.h"

#include <QTreeWidget>

class QTextCursor;

namespace gpss::ui {

class CodeView;

Caret caretOf(const QTextCursor& cursor, Dialect dialect);

/// The list of completions under the cursor. It never takes the focus: it watches the view's keys.
class Completer : public QTreeWidget {
    Q_OBJECT

public:
    Completer(CodeView* view, std::function<AnalysisPtr()> analysis);

    /// Opens the list because the user asked for it.
    void complete();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void followTyping(const QString& text);
    void offer(const Caret& caret);
    void place(const Caret& caret);
    bool takeKey(const QKeyEvent& event);
    void accept(const QTreeWidgetItem* item);

    CodeView* view_;
    std::function<AnalysisPtr()> analysis_;
    bool wasAskedFor_ = false;
    int wordPosition_ = 0;
};

} // namespace gpss::ui
