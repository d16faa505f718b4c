#include "ui/editor/hover.h"

#include "engine/analysis/manual.h"
#include "engine/language/words.h"
#include "engine/source/message_text.h"
#include "ui/editor/code_view.h"
#include "ui/editor/completer.h"

#include <QTextBlock>
#include <QToolTip>

namespace gpss::ui {
namespace {

QString entryOf(const QString& word, const QString& meaning) {
    return "<nobr><b>" + word.toHtmlEscaped() + "</b> — " + meaning.toHtmlEscaped() + "</nobr>";
}

/// A use of a name may not tell what it names. Its definition does.
const Occurrence& meaningOfName(const Occurrence& name, const NameIndex& names) {
    const Occurrence& definition = names.definitionOf(name);
    return name.kind == Kind::None || definition.kind == name.kind ? definition : name;
}

} // namespace

QString stateExpressionAt(const QTextCursor& cursor, const Analysis& analysis) {
    const Caret caret = caretOf(cursor, analysis.translation->parsed.dialect);
    if (caret.sna != nullptr)
        return caret.attribute;
    const Occurrence* name = analysis.names->at(cursor.blockNumber() + 1, cursor.positionInBlock() + 1);
    return name != nullptr ? stateExpressionOf(meaningOfName(*name, *analysis.names)) : QString();
}

QString Hover::show(const QTextCursor& character, const QPoint& globalPosition, const AnalysisPtr& analysis) {
    const Caret caret = caretOf(character, view_.dialect());
    const QString topic = helpWordAt(caret, view_.dialect());
    position_ = globalPosition;
    expression_.clear();
    html_.clear();
    if (caret.sna != nullptr) {
        expression_ = caret.attribute;
        html_ = entryOf(caret.attribute, causeOf(meaningOf(*caret.sna)));
    } else if (analysis) {
        html_ = describeName(*analysis, character);
    }
    if (html_.isEmpty() && !topic.isEmpty() && caret.part != Caret::Part::Nowhere &&
        topic == caret.word.toUpper())
        html_ = entryOf(topic, summaryOf(topic)) + "<br>" + tr("F1 opens the reference.");
    QToolTip::showText(position_, html_, view_.viewport());
    return expression_;
}

QString Hover::describeName(const Analysis& analysis, const QTextCursor& character) {
    const Occurrence* name = analysis.names->at(character.blockNumber() + 1, character.positionInBlock() + 1);
    if (name == nullptr)
        return {};
    const Occurrence& definition = analysis.names->definitionOf(*name);
    const Occurrence& meant = meaningOfName(*name, *analysis.names);
    expression_ = stateExpressionOf(meant);
    QString html = entryOf(name->typed, causeOf(nounOf(meant.kind)));
    if (definition.isDefinition && &definition != name && definition.span.file == 0) {
        const QString line =
            view_.document()->findBlockByNumber(definition.span.line - 1).text().simplified();
        html += "<br><nobr>" + tr("Line %1:").arg(definition.span.line) + " <code>" +
                line.left(100).toHtmlEscaped() + "</code></nobr>";
    }
    return html;
}

void Hover::addValue(const QString& expression, const QString& value) {
    if (expression == expression_ && QToolTip::isVisible() && QToolTip::text() == html_) {
        QToolTip::showText(position_,
                           html_ + "<br><code>" + expression.toHtmlEscaped() + " = <b>" +
                               value.toHtmlEscaped() + "</b></code>",
                           view_.viewport());
    }
}

} // namespace gpss::ui
