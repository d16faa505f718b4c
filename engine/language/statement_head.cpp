// What stands before the operands: number, label, verb and condition.

#include "engine/language/line.h"
#include "engine/language/spelling.h"
#include "engine/language/words.h"

namespace gpss {
namespace {

QString nearestVerb(QStringView word, Dialect dialect) {
    QStringList names;
    for (const VerbInfo& verb : verbs()) {
        if (verb.isIn(dialect))
            names << toText(verb.name);
    }
    const QString latin = withLatinLookalikes(word.toString().toUpper());
    QStringList begun;
    for (const QString& name : std::as_const(names)) {
        if (latin.startsWith(name) && isDigits(QStringView(latin).mid(name.size())))
            return name + ' ' + latin.mid(name.size());
        if (latin.size() >= 3 && name.startsWith(latin))
            begun << name;
    }
    return begun.size() == 1 ? begun.front() : nearestWord(latin, names);
}

/// `Again:` on a line of its own, or `Again:SEIZE`, as other languages write a label.
void refuseColon(const Line& line) {
    const Field& word = line.fields.verbWord;
    const QStringView after = line.text.mid(word.end());
    if (!line.fields.label.isEmpty() || !after.startsWith(':') || !isName(word.in(line.text)))
        return;
    const Fields rest = splitFields(after.mid(1), line.dialect);
    if (rest.verb != nullptr)
        fail(line.span({word.end(), 1}), say("bad-label", "a label takes no colon"), " ");
    if (rest.verbWord.isEmpty())
        fail(line.span({word.start, word.length + 1}),
             say("lone-label", "a label has no colon, and stands on the line of its block\n"
                               "Write %1 in front of that block, with no colon.")
                 .arg(line.typed(word)));
}

void refuseIfKnown(const Line& line, const Field& field) {
    const QString word = line.typed(field).toUpper();
    const Key key(word);
    if (isLeftOut(key, line.dialect))
        fail(line.span(field), leftOut(word));
    if (const VerbInfo* verb = verbNamed(key); verb && !verb->isIn(line.dialect))
        fail(line.span(field), ofAnotherDialect(word, verb->dialects, line.dialect));
    if (isScreenCommand(key))
        fail(line.span(field), ofAnotherDialect(word, kPc, line.dialect));
    if (matchVerb(word, Dialect::Classic).way == VerbMatch::Way::WithCondition)
        fail(line.span(field), ofAnotherDialect(word, kClassic, line.dialect));
}

[[noreturn]] void refuseVerb(const Line& line) {
    const Fields& fields = line.fields;
    const QString word = line.typed(fields.verbWord);
    refuseColon(line);
    refuseIfKnown(line, fields.verbWord);
    if (word.startsWith('@'))
        fail(line.span(fields.verbWord), ofAnotherDialect(word, kPc, line.dialect));

    // With no verb to go by, a label cannot be told from a verb, nor a verb from its operand.
    const Field operand =
        fields.label.isEmpty() && !fields.operands.empty() ? fields.operands.front() : Field{};
    for (const Field& field : {fields.verbWord, fields.label, operand}) {
        if (const QString nearest = nearestVerb(field.in(line.text), line.dialect); !nearest.isEmpty())
            fail(line.span(field),
                 say("unknown-verb", "%1 is not a block or a command\nDid you mean %2?")
                     .arg(line.typed(field))
                     .arg(nearest),
                 nearest);
    }
    if (isDigit(word.front()) || word.front() == '.' || (!fields.number.isEmpty() && word.front() == ','))
        fail(line.span(fields.verbWord),
             say("stray-points",
                 "this line starts like the points of a function, but no FUNCTION stands before it"));
    if (isName(word) && fields.label.isEmpty() && fields.operands.empty() &&
        (!line.isCard() || fields.comment.isEmpty()))
        fail(line.span(fields.verbWord),
             say("lone-label", "%1 is not a block or a command\nA label must stand on the line of its block. "
                               "A comment starts with ;.")
                 .arg(word));
    fail(line.span(fields.verbWord),
         say("unknown-verb", "%1 is not a block or a command\nIf this line is a comment, start it with ;.")
             .arg(word.left(40)));
}

void checkSpelling(const Line& line, const VerbInfo& verb) {
    const Field& field = line.fields.verbWord;
    const QStringView word = field.in(line.text);
    if (Key(word) == verb.name || word.contains('*'))
        return;
    const VerbMatch::Way way = matchVerb(word, line.dialect).way;
    const Fix fix{line.span(field), std::string(verb.name)};
    if (way == VerbMatch::Way::Lookalike) {
        // GPSS/H reads only the first letters of a verb, so models that ran there may have a Cyrillic letter
        // in the rest.
        line.diagnostics.push_back({line.rules().toleratesMisspeltVerbs ? Severity::Warning : Severity::Error,
                                    fix.span, cyrillicInKeyword(word, toText(verb.name)), fix});
    } else if (way == VerbMatch::Way::Misspelt) {
        line.diagnostics.push_back({Severity::Warning, fix.span,
                                    say("misspelt-verb", "%1 is taken for %2, by its first letters")
                                        .arg(word.toString())
                                        .arg(verb.name),
                                    fix});
    }
}

void readLabel(const Line& line, Statement& statement) {
    const Fields& fields = line.fields;
    const VerbInfo& verb = statement.info();
    const QStringView number = fields.number.in(line.text);
    if (fields.label.isEmpty() && line.isCard() && verb.defines != Kind::None && isDigits(number)) {
        statement.label = {number.toString(), line.span(fields.number)};
        return;
    }
    if (!number.isEmpty())
        statement.lineNumber = number.toDouble();

    const QStringView label = fields.label.in(line.text);
    const Span span = line.span(fields.label);
    if (label.isEmpty()) {
        if (verb.label != LabelUse::Required || listsTargets(line, statement))
            return;
        if (verb.defines != Kind::None && isDigits(number))
            fail(line.span(fields.number),
                 ofAnotherDialect(number.toString() + " " + toText(verb.name), kCards, line.dialect));
        fail(statement.span,
             say("missing-label", "%1 needs a name\nWrite the name before the word %1.").arg(verb.name));
    }
    if (label.endsWith(':') && isName(label.chopped(1))) {
        statement.label = {label.chopped(1).toString().toUpper(), span};
        fail(span, say("bad-label", "a label takes no colon"), label.chopped(1).toString());
    }
    if (!isName(label))
        fail(span,
             say("bad-label",
                 "%1 cannot be a label\nA name starts with a letter, and has only letters, digits and _.")
                 .arg(label.toString()));
    statement.label = {label.toString().toUpper(), span};
    if (snaSpelledBy(Key(label), line.dialect))
        fail(span, attributeAsName(label));
    if (verb.label == LabelUse::Forbidden && !line.isCard())
        fail(span,
             say("needless-label", "%1 takes no label\nRemove %2.").arg(verb.name).arg(label.toString()));
}

QString conditionForSign(const QString& sign) {
    static const QStringList kPairs{"=", "E", "==", "E", "EQ", "E",  "!=", "NE", "/=", "NE", "<>", "NE",
                                    ">", "G", "GT", "G", ">=", "GE", "<",  "L",  "LT", "L",  "<=", "LE"};
    const qsizetype found = kPairs.indexOf(sign);
    return found >= 0 && found % 2 == 0 ? kPairs[found + 1] : QString();
}

void readCondition(const Line& line, Statement& statement) {
    const VerbInfo& verb = statement.info();
    const Field& field = line.fields.condition;
    if (field.isEmpty()) {
        if (verb.needsCondition)
            fail(statement.span,
                 say("missing-condition", "%1 needs a condition before its operands\nWrite one of: %2.")
                     .arg(verb.name)
                     .arg(verb.conditions));
        return;
    }
    if (const ConditionInfo* condition = conditionNamed(Key(field.in(line.text)), verb)) {
        statement.condition = condition->condition;
        return;
    }
    const QString word = line.typed(field).toUpper();
    if (const QString latin = withLatinLookalikes(word); conditionNamed(Key(latin), verb))
        fail(line.span(field), cyrillicInKeyword(field.in(line.text), latin), latin);
    Message message = say("bad-condition", "%1 is not a condition of %2\nWrite one of: %3.")
                          .arg(word)
                          .arg(verb.name)
                          .arg(verb.conditions);
    if (const QString cure = conditionForSign(word); conditionNamed(Key(cure), verb))
        fail(line.span(field), std::move(message), cure);
    fail(line.span(field), std::move(message));
}

} // namespace

std::optional<Statement> readHead(const Line& line) {
    const VerbInfo* verb = line.fields.verb;
    Statement statement{.span = line.span(line.fields.verbWord), .lastLine = line.origin.line};
    const int end =
        line.fields.comment.isEmpty() ? static_cast<int>(line.text.size()) : line.fields.comment.start;
    const auto undecoded = static_cast<int>(line.text.first(end).indexOf(QChar::ReplacementCharacter));
    const bool isPlus = verb && (verb->verb == Verb::Procedure || verb->verb == Verb::Experiment);
    if (undecoded >= 0 && !isPlus) {
        line.diagnostics.push_back({Severity::Error, line.origin.span(undecoded, 1), undecodedText()});
        return std::nullopt;
    }
    if (!verb || !verb->isIn(line.dialect)) {
        line.attempt(statement, [&] { refuseVerb(line); });
        return std::nullopt;
    }
    statement.verb = verb->verb;
    checkSpelling(line, *verb);
    line.attempt(statement, [&] { readLabel(line, statement); });
    line.attempt(statement, [&] { readCondition(line, statement); });
    return statement;
}

} // namespace gpss
