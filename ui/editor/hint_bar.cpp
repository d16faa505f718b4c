#include "ui/editor/hint_bar.h"

#include "engine/analysis/manual.h"
#include "engine/language/words.h"
#include "engine/source/message_text.h"

namespace gpss::ui {
namespace {

QString emphasised(const QString& html, bool isCurrent) {
    return isCurrent ? "<b><u>" + html + "</u></b>" : html;
}

} // namespace

HintBar::HintBar(QWidget* parent) : QLabel(parent) {
    setTextFormat(Qt::RichText);
    setContentsMargins(8, 3, 8, 3);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setWordWrap(true);
    setHint({});
}

void HintBar::setHint(const QString& html) {
    hint_ = html;
    setText(problem_ + (hint_.isEmpty() ? QString("&nbsp;") : hint_));
}

void HintBar::setProblem(const QString& problem, const QColor& colour) {
    problem_ = problem.isEmpty()
                   ? QString()
                   : "<span style='color:" + colour.name() + "'>" + problem.toHtmlEscaped() + "</span><br>";
    setHint(hint_);
}

void HintBar::describe(const CallHint& call) {
    QStringList arguments;
    for (const QString& argument : call.arguments)
        arguments << emphasised(argument.toHtmlEscaped(), arguments.size() == call.current);
    setHint(call.procedure.toHtmlEscaped() + '(' + arguments.join(", ") + ')' +
            (call.description.isEmpty() ? QString() : "&nbsp; — &nbsp;" + call.description.toHtmlEscaped()));
}

void HintBar::describe(const Caret& caret, Dialect dialect) {
    if (caret.verb == nullptr)
        return setHint({});
    const VerbInfo& verb = *caret.verb;
    const auto count = static_cast<int>(verb.operandCount(dialect));
    const bool repeats = (verb.repeatsLast & setOf(dialect)) != 0 || verb.syntax == OperandSyntax::Special;
    const int current = repeats ? std::min(caret.operand, count - 1) : caret.operand;

    QStringList letters;
    for (int index = 0; index < count; ++index) {
        const QString letter = emphasised(QChar('A' + index), index == current);
        letters << (verb.operands[index].required ? letter : '[' + letter + ']');
    }
    QString html = toText(verb.name);
    if (!verb.conditions.empty())
        html += ' ' + emphasised(verb.needsCondition ? "O" : "[O]", caret.part == Caret::Part::Condition);
    html += "&nbsp; " + letters.join(',') + "&nbsp; — &nbsp;";

    if (caret.part == Caret::Part::Condition) {
        const ConditionInfo* condition = conditionNamed(Key(caret.word), verb);
        html += condition != nullptr
                    ? "<b>" + toText(condition->name) + "</b>: " + causeOf(meaningOf(condition->condition))
                    : toText(verb.conditions);
    } else if (current >= 0 && current < count) {
        html += QString("<b>%1</b>: ").arg(QChar('A' + current)) +
                causeOf(meaningOf(verb.operands[current])).toHtmlEscaped();
    } else {
        html += summaryOf(toText(verb.name)).toHtmlEscaped();
    }
    if (caret.sna != nullptr)
        html += "&nbsp; · &nbsp;<b>" + toText(caret.sna->name) +
                "</b>: " + causeOf(meaningOf(*caret.sna)).toHtmlEscaped();
    setHint(html);
}

void HintBar::showMessage(const QString& message) {
    problem_.clear();
    setHint("<b>" + message.toHtmlEscaped() + "</b>");
}

} // namespace gpss::ui
