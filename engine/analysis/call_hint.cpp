#include "engine/analysis/call_hint.h"

#include "engine/analysis/manual.h"
#include "engine/analysis/references.h"
#include "engine/analysis/tokens.h"
#include "engine/language/fields.h"
#include "engine/source/message_text.h"

#include <QRegularExpression>

#include <algorithm>

namespace gpss {
namespace {

struct OpenBracket {
    QString wordBefore;
    int commas = 0;
};

/// The innermost comes last.
std::vector<OpenBracket> bracketsOpenAfter(QStringView head) {
    std::vector<OpenBracket> brackets;
    bool isInString = false;
    for (qsizetype index = 0; index < head.size(); ++index) {
        const QChar character = head[index];
        isInString = isInString != (character == '"');
        if (isInString)
            continue;
        if (character == '(' || character == '[') {
            qsizetype start = index;
            // With its `$` or `&`, the matrix in `MX$Gamma(1,2)` is not taken for the procedure.
            while (start > 0 && (isNamePart(head[start - 1]) || QStringView(u"$&").contains(head[start - 1])))
                --start;
            brackets.push_back({character == '(' ? head.mid(start, index - start).toString() : QString()});
        } else if (!brackets.empty() && (character == ')' || character == ']')) {
            brackets.pop_back();
        } else if (!brackets.empty() && character == ',') {
            ++brackets.back().commas;
        }
    }
    return brackets;
}

/// The reference names arguments in English in every language. This puts those names into the user's.
QString withLocalArgumentNames(const QString& text) {
    static const std::vector<Message> kNames{
        say("argument", "stream"),    say("argument", "locate"), say("argument", "scale"),
        say("argument", "shape"),     say("argument", "min"),    say("argument", "max"),
        say("argument", "mode"),      say("argument", "mean"),   say("argument", "deviation"),
        say("argument", "trials"),    say("argument", "matrix"), say("argument", "relation"),
        say("argument", "successes"), say("argument", "text")};
    static const QRegularExpression kWord("[a-z]+");
    QString local;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& word : kWord.globalMatch(text)) {
        const auto name = std::ranges::find_if(
            kNames, [&](const Message& each) { return word.capturedView() == QLatin1String(each.text); });
        if (name != kNames.end()) {
            local += text.mid(done, word.capturedStart() - done) + causeOf(*name);
            done = word.capturedEnd();
        }
    }
    return local + text.mid(done);
}

std::optional<CallHint> libraryCall(const OpenBracket& bracket, Dialect dialect) {
    const auto page = std::ranges::find(manualPages(), bracket.wordBefore.toUpper(), &ManualPage::key);
    if (page == manualPages().end() || page->signature.isEmpty() ||
        !procedureNames(dialect).contains(page->key, Qt::CaseInsensitive))
        return std::nullopt;
    CallHint hint{bracket.wordBefore, withLocalArgumentNames(page->signature.mid(1).chopped(1)).split(", "),
                  bracket.commas, withLocalArgumentNames(page->text()).remove('`')};
    if (hint.arguments.last() == u"…")
        hint.current = std::min(hint.current, static_cast<int>(hint.arguments.size()) - 1);
    return hint;
}

std::optional<CallHint> ownCall(const OpenBracket& bracket, const ParsedModel& model) {
    const QString name = bracket.wordBefore.toUpper();
    for (const Statement& statement : model.statements) {
        if (!statement.isPlus() || statement.label.text != name)
            continue;
        const TypedText text(model);
        CallHint hint{bracket.wordBefore, {}, bracket.commas, {}};
        for (const Operand& argument : statement.operands)
            hint.arguments << text.spellingOf(argument.span, argument.value.text);
        return hint;
    }
    return std::nullopt;
}

} // namespace

std::optional<CallHint> callHintAt(const QString& line, int position, Dialect dialect,
                                   const ParsedModel* model) {
    const QString head = withPlainPunctuation(line).left(position);
    for (auto brackets = bracketsOpenAfter(head); !brackets.empty(); brackets.pop_back()) {
        if (brackets.back().wordBefore.isEmpty())
            continue;
        if (auto hint = model != nullptr ? ownCall(brackets.back(), *model) : std::nullopt)
            return hint;
        if (auto hint = libraryCall(brackets.back(), dialect))
            return hint;
    }
    return std::nullopt;
}

} // namespace gpss
