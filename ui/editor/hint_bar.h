#pragma once

#include "engine/analysis/call_hint.h"
#include "engine/analysis/completion.h"

#include <QLabel>

namespace gpss::ui {

/// The line under the text. It tells which operand or argument the cursor is in, or why a command did
/// nothing. It wraps, so that a narrow editor cuts nothing off.
class HintBar : public QLabel {
    Q_OBJECT

public:
    explicit HintBar(QWidget* parent);

    void describe(const Caret& caret, Dialect dialect);
    void describe(const CallHint& call);
    void showMessage(const QString& message);
    /// Adds a line for a problem that has no room beside its own line. An empty text takes it away.
    void setProblem(const QString& problem, const QColor& colour);

private:
    void setHint(const QString& html);

    QString hint_;
    QString problem_; ///< rich text, like the hint
};

} // namespace gpss::ui
