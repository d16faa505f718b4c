#include "engine/language/directives.h"

#include "engine/language/expression_reader.h"
#include "engine/language/spelling.h"
#include "engine/language/words.h"

namespace gpss {
namespace {

/// Gives the choice in lower case.
std::string readChoice(Cursor& cursor, const QString& directive, std::string_view choices) {
    cursor.skipBlanks();
    const Span span = cursor.spanAhead(cursor.peekWord().size());
    const QString word = cursor.takeWord().toString().toLower();
    if (listed(word.toStdString(), choices))
        return word.toStdString();
    Message message = say("bad-directive", ";@%1 must be followed by one of: %2").arg(directive).arg(choices);
    if (const QString nearest = nearestWord(word, wordsIn(choices)); !nearest.isEmpty())
        fail(span, std::move(message), nearest);
    fail(span, std::move(message));
}

void readDraws(const Line& line, Cursor& cursor, const Span& span, Statement* statement) {
    if (!statement || (statement->verb != Verb::Generate && statement->verb != Verb::Advance))
        fail(span, say("bad-directive", ";@draws must stand on the line of a GENERATE or an ADVANCE"));
    ExpressionReader reader(cursor, line.dialect, line.diagnostics);
    do {
        const Expression draw = reader.readSignedNumber();
        if (draw.number < 0)
            fail(draw.span, say("bad-directive", "an interval in ;@draws cannot be negative"));
        statement->draws.push_back(draw.number);
    } while (cursor.take(','));
    cursor.skipBlanks();
    if (isDigit(cursor.peek()))
        cursor.failOnUnexpected(",");
}

template <class Value>
void settle(std::optional<Value>& setting, Value value, const QString& directive, const Span& span) {
    if (setting && *setting != value)
        fail(span, say("bad-directive", "this ;@%1 contradicts an earlier one\nKeep only one of them.")
                       .arg(directive));
    setting = value;
}

void readDirective(const Line& line, Cursor& cursor, Directives& directives, Statement* statement) {
    const Span span = cursor.spanAhead(cursor.peekWord().size());
    const QString name = cursor.takeWord().toString().toLower();
    if (name == "dialect") {
        settle(directives.dialect, *dialectNamed(readChoice(cursor, name, "world pc classic h")), name, span);
    } else if (name == "scheduler") {
        settle(directives.scheduler, *schedulerNamed(readChoice(cursor, name, "scan chains")), name, span);
    } else if (name == "generator") {
        settle(directives.modernGenerator, readChoice(cursor, name, "world modern") == "modern", name, span);
    } else if (name == "data") {
        settle(directives.readsDataAsWorld, readChoice(cursor, name, "world plain") == "world", name, span);
    } else if (name == "ties") {
        readChoice(cursor, name, "fifo");
        directives.fifoTies = true;
    } else if (name == "draws") {
        readDraws(line, cursor, span, statement);
    } else if (!name.isEmpty()) {
        const QStringList known{"dialect", "scheduler", "generator", "data", "ties", "draws"};
        const QString nearest = nearestWord(name, known);
        line.diagnostics.push_back(
            {Severity::Warning, span,
             say("unknown-directive", ";@%1 is not a directive, and has no effect\nThe directives are: %2.")
                 .arg(name)
                 .arg(known.join(", ")),
             nearest.isEmpty() ? std::nullopt : std::optional(Fix{span, nearest.toStdString()})});
    }
}

} // namespace

void readDirectives(const Line& line, Directives& directives, Statement* statement) {
    const Field& comment = line.fields.comment;
    if (comment.isEmpty())
        return;
    // A line gets one message at most.
    const std::size_t known = line.diagnostics.size();
    for (qsizetype at = line.text.indexOf(u";@", comment.start); at >= 0 && line.diagnostics.size() == known;
         at = line.text.indexOf(u";@", at + 2)) {
        Cursor cursor(line.text, static_cast<int>(at) + 2, comment.end(), line.origin);
        try {
            readDirective(line, cursor, directives, statement);
        } catch (SyntaxError& error) {
            line.diagnostics.push_back(std::move(error.diagnostic));
        }
    }
}

QString proseOf(QStringView comment) {
    QString prose;
    for (qsizetype at = comment.indexOf(u";@"); at >= 0; at = comment.indexOf(u";@")) {
        prose += comment.first(at);
        const qsizetype next = comment.indexOf(';', at + 1);
        comment = next < 0 ? QStringView() : comment.mid(next);
    }
    prose += comment;
    qsizetype start = 0;
    while (start < prose.size() && isOneOf(prose.at(start), u";* \t"))
        ++start;
    return prose.mid(start).trimmed();
}

} // namespace gpss
