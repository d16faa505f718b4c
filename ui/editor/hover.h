#pragma once

#include "ui/model/analysis.h"

#include <QCoreApplication>
#include <QPoint>

class QTextCursor;

namespace gpss::ui {

class CodeView;

/// The expression that gives the present value of the SNA or the name at `cursor`. It may be empty.
QString stateExpressionAt(const QTextCursor& cursor, const Analysis& analysis);

/// The tooltip over a word: what it is and, during a run, its value.
class Hover {
    Q_DECLARE_TR_FUNCTIONS(gpss::ui::Hover)

public:
    explicit Hover(CodeView& view) : view_(view) {}

    /// Returns the expression whose value would complete the tooltip, if any.
    /// `analysis` is null unless it is of the present text.
    QString show(const QTextCursor& character, const QPoint& globalPosition, const AnalysisPtr& analysis);
    void addValue(const QString& expression, const QString& value);

private:
    QString describeName(const Analysis& analysis, const QTextCursor& character);

    CodeView& view_;
    QString html_;
    QString expression_;
    QPoint position_;
};

} // namespace gpss::ui
