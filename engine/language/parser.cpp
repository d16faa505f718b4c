// Walks the lines of a model, its INCLUDEs and its macros, and hands each part to its reader.

#include "engine/language/parser.h"

#include "engine/language/blank_after_comma.h"
#include "engine/language/budget.h"
#include "engine/language/card_columns.h"
#include "engine/language/detection.h"
#include "engine/language/directives.h"
#include "engine/language/expression_reader.h"
#include "engine/language/finishing.h"
#include "engine/language/function_points.h"
#include "engine/language/pasted_text.h"
#include "engine/language/plus_reader.h"
#include "engine/language/words.h"
#include "engine/source/limits.h"

#include <QHash>
#include <QStringList>

#include <algorithm>

namespace gpss {
namespace {

/// A text that is being read: a file, or what a macro expands to.
struct Input {
    Input(const QString& source, int fileNumber, int nesting, const std::optional<Span>& call = std::nullopt)
        : text(withPlainPunctuation(withoutWordProcessing(source))),
          margin(call ? 0 : blankListingNumbers(text)), file(fileNumber), depth(nesting), pinned(call) {
        for (const QStringView line : QStringView(text).tokenize(u'\n'))
            lines.push_back(line);
        kinds.resize(lines.size(), LineKind::Comment);
    }
    Q_DISABLE_COPY_MOVE(Input)
    ~Input() = default;

    [[nodiscard]] bool hasMore() const { return next < lines.size(); }
    [[nodiscard]] Origin originOfLast() const {
        return {file, pinned ? pinned->line : static_cast<int>(next), pinned};
    }

    QStringView take(LineKind kind) {
        kinds[next] = kind;
        return lines[next++];
    }

    QString text;
    int margin; ///< the columns that the line numbers of a listing took
    int file;
    int depth;
    std::optional<Span> pinned;
    std::vector<QStringView> lines;
    std::vector<LineKind> kinds;
    std::size_t next = 0;
};

class Parser {
public:
    Parser(const SourceFile& source, const ParseOptions& options) : options_(options) {
        model_.files.push_back(source);
    }

    ParsedModel run() && {
        Input input(model_.files.front().text, 0, 0);
        chooseDialect(input);
        model_.statements.reserve(std::min<std::size_t>(input.lines.size(), kMaxStatements / 4));
        try {
            readInput(input);
        } catch (GiveUp& limit) {
            model_.diagnostics.push_back({Severity::Error, limit.span, std::move(limit.message)});
        }
        model_.lineKinds = std::move(input.kinds);
        model_.scheduler = options_.scheduler.value_or(
            model_.directives.scheduler.value_or(rulesOf(model_.dialect).scheduler));
        model_.modernGenerator =
            options_.modernGenerator ? options_.modernGenerator : model_.directives.modernGenerator;
        numberBlocks(model_);
        if (rulesOf(model_.dialect).cardSyntax)
            resolveConstants(model_);
        else
            refuseSwitchedSigns(model_);
        return std::move(model_);
    }

private:
    void chooseDialect(const Input& input) {
        // Errors in directives are reported later, when their lines are read in order.
        std::vector<Diagnostic> ignored;
        Directives directives;
        for (const QStringView text : input.lines) {
            if (text.size() > kMaxLineLength || !text.contains(u";@"))
                continue;
            readDirectives({text, {}, splitFields(text, Dialect::World), Dialect::World, ignored}, directives,
                           nullptr);
            ignored.clear();
        }
        if (options_.dialect || directives.dialect) {
            model_.dialect = options_.dialect ? *options_.dialect : *directives.dialect;
        } else if (!model_.files.front().fromContainer) {
            Detection detection = detectDialect(input.lines);
            model_.dialect = detection.dialect;
            if (detection.note)
                model_.diagnostics.push_back(std::move(*detection.note));
        }
    }

    Line lineOf(QStringView text, const Origin& origin, int margin = 0) {
        return {text, origin, splitFields(text, model_.dialect, operandColumn_ + margin), model_.dialect,
                model_.diagnostics};
    }

    void report(Severity severity, const Span& span, Message message) {
        model_.diagnostics.push_back({severity, span, std::move(message)});
    }

    void checkLimits(const Input& input) { budget_.check(model_, input.originOfLast().span(0, 0)); }

    void readInput(Input& input) {
        while (input.hasMore() && !hasEnded_) {
            readLine(input);
            checkLimits(input);
        }
    }

    void readLine(Input& input) {
        const QStringView text = input.take(LineKind::Statement);
        Budget::checkLength(text, input.originOfLast().span(0, 0));
        const Line line = lineOf(text, input.originOfLast(), input.margin);
        const Fields& fields = line.fields;
        if (fields.verbWord.isEmpty()) {
            input.kinds[input.next - 1] = text.trimmed().isEmpty() ? LineKind::Blank : LineKind::Comment;
            readDirectives(line, model_.directives, nullptr);
        } else if (rulesOf(model_.dialect).hasPlus && text.trimmed().startsWith(u"/*")) {
            skipPlusComment(input);
        } else if (rulesOf(model_.dialect).hasScreenCommands && readPcOnlyLine(input, line)) {
            return;
        } else if (rulesOf(model_.dialect).underscoreContinuesLine &&
                   line.allOperands().in(text).endsWith('_') && input.hasMore()) {
            readContinued(input, line);
        } else {
            readStatement(input, line);
        }
    }

    /// In GPSS/H, `_` continues the operands on the next line.
    void readContinued(Input& input, const Line& first) {
        QString joined = first.text.first(first.allOperands().end()).toString();
        while (joined.endsWith('_') && input.hasMore()) {
            joined.chop(1);
            const QStringView more = input.take(LineKind::Verbatim).trimmed();
            joined += more.first(std::ranges::find_if(more, [](QChar each) { return each.isSpace(); }) -
                                 more.begin());
        }
        Origin origin = first.origin;
        origin.pinned = first.span(first.fields.verbWord);
        Budget::checkLength(joined, *origin.pinned);
        readStatement(input, lineOf(joined, origin));
    }

    bool readPcOnlyLine(Input& input, const Line& line) {
        const Fields& fields = line.fields;
        const QString word = line.typed(fields.verbWord);
        if (word.startsWith('@')) {
            include(input, line.span(fields.verbWord), word.mid(1));
            return true;
        }
        const bool isReport = fields.verb && fields.verb->verb == Verb::Report &&
                              !line.allOperands().isEmpty() && !fields.operands.front().isEmpty();
        if (!isReport && !isScreenCommand(Key(word)))
            return false;
        report(
            Severity::Note, line.span(fields.verbWord),
            say("skipped-command", "%1 is skipped, because it has no effect on the run").arg(word.toUpper()));
        return true;
    }

    static Cursor plusCursor(const Input& input, int column) {
        const auto lineStart = static_cast<int>(input.lines[input.next - 1].data() - input.text.constData());
        return {input.text, {lineStart + column, static_cast<int>(input.next), lineStart}, input.file};
    }

    static void takeLinesUpTo(Input& input, int lastLine, LineKind kind) {
        input.kinds[input.next - 1] = kind;
        while (input.hasMore() && std::cmp_less(input.next, lastLine))
            input.take(kind);
    }

    /// A PLUS comment outside any procedure.
    void skipPlusComment(Input& input) {
        const Origin origin = input.originOfLast();
        QStringView text = input.lines[input.next - 1];
        input.kinds[input.next - 1] = LineKind::Plus;
        while (!text.contains(u"*/") && input.hasMore())
            text = input.take(LineKind::Plus);
        const qsizetype end = text.lastIndexOf(u"*/");
        if (end < 0) {
            report(Severity::Error, origin.span(0, 2),
                   say("unclosed-comment", "this comment is never closed\nEnd it with */."));
            return;
        }
        const QString rest = QString(end + 2, ' ') + text.mid(end + 2).toString();
        if (const Line line = lineOf(rest, input.originOfLast()); !line.fields.verbWord.isEmpty())
            readStatement(input, line);
    }

    void readStatement(Input& input, const Line& line) {
        std::optional<Statement> head = readHead(line);
        if (!head) {
            // If the FUNCTION itself could not be read, its points get no further messages.
            while (input.hasMore() && (looksLikePoints(input.lines[input.next], model_.dialect) ||
                                       (line.text.contains(u"FUN", Qt::CaseInsensitive) &&
                                        startsWithComputedX(input.lines[input.next]))))
                input.take(LineKind::FunctionPoints);
            return;
        }
        Statement& statement = *head;
        if (statement.isPlus()) {
            readProcedure(input, line, std::move(statement));
            return;
        }
        if (!line.fields.comment.isEmpty()) {
            statement.comment = proseOf(line.fields.comment.in(line.text));
            readDirectives(line, model_.directives, &statement);
            warnOfOperandsAsComment(line, operandColumn_ + input.margin);
        }
        if (listsTargets(line, statement)) {
            std::ranges::move(readTargetList(line, statement), std::back_inserter(model_.statements));
        } else if (statement.verb == Verb::Startmacro) {
            defineMacro(input, statement);
        } else if (statement.verb == Verb::Macro) {
            expandMacro(input, line, statement);
        } else {
            if (statement.info().syntax == OperandSyntax::Special)
                readPicture(input, statement, readControlOperands(line, statement));
            else
                readOperandsMindingBlanks(line, statement, model_.files[input.file].fromContainer);
            finishStatement(input, line, std::move(statement));
        }
    }

    void finishStatement(Input& input, const Line& line, Statement statement) {
        switch (statement.verb) {
        case Verb::Function: readFunction(input, line, statement); break;
        case Verb::End: hasEnded_ = true; break;
        case Verb::Opercol:
            operandColumn_ = operandColumnAfter(line.text, model_.dialect, operandColumn_);
            return;
        case Verb::Endmacro:
            report(Severity::Error, statement.span, say("bad-macro", "this ENDMACRO has no STARTMACRO"));
            return;
        case Verb::Include:
            if (statement.operand(0).form == Expression::Form::String)
                include(input, statement.operands.front().span, statement.operand(0).text);
            else if (!statement.isBroken)
                report(Severity::Error, statement.operands.front().span,
                       say("bad-include", "the name of the file must stand in double quotes"));
            return;
        default: break;
        }
        model_.statements.push_back(std::move(statement));
    }

    void readProcedure(Input& input, const Line& line, Statement definition) {
        Cursor cursor = plusCursor(input, line.fields.verbWord.end());
        while (true) {
            readPlusDefinition(cursor, definition, model_.diagnostics);
            definition.lastLine = cursor.mark().line;
            model_.statements.push_back(std::move(definition));
            // Another definition may start on the same line. Anything else there is a comment.
            while (isOneOf(cursor.peek(), u" \t"))
                cursor.advance();
            const Key word(cursor.peekWord());
            if (!listed(word, "PROCEDURE EXPERIMENT"))
                break;
            definition = {.verb = verbNamed(word)->verb, .span = cursor.spanAhead(cursor.peekWord().size())};
            cursor.takeWord();
        }
        takeLinesUpTo(input, cursor.mark().line, LineKind::Plus);
    }

    void readFunction(Input& input, const Line& line, Statement& function) {
        for (std::size_t ahead = input.next; ahead < input.lines.size(); ++ahead) {
            const QStringView text = input.lines[ahead];
            const std::optional<int> start = startOfPoints(text, line, function);
            if (!start) {
                if (splitFields(text, model_.dialect).verbWord.isEmpty())
                    continue;
                break;
            }
            while (input.next < ahead)
                readLine(input);
            input.take(LineKind::FunctionPoints);
            function.lastLine = input.originOfLast().line;
            Budget::checkLength(text, input.originOfLast().span(0, 0));
            if (std::ssize(function.points) > kMaxTerms)
                throw GiveUp{function.span, tooManyTerms()};
            if (!function.isBroken)
                readPoints({text, input.originOfLast(), {}, model_.dialect, model_.diagnostics}, *start,
                           function);
        }
        checkPoints(line, function);
    }

    void readPicture(Input& input, Statement& statement, int count) {
        for (; count > 0 && input.hasMore(); --count) {
            const QStringView text = input.take(LineKind::Verbatim);
            statement.picture.push_back(
                text.mid(text.left(input.margin).trimmed().isEmpty() ? input.margin : 0).toString());
            statement.lastLine = input.originOfLast().line;
            if (const auto at = static_cast<int>(text.indexOf(QChar::ReplacementCharacter)); at >= 0)
                report(Severity::Warning, input.originOfLast().span(at, 1), undecodedText());
        }
        if (count > 0)
            report(Severity::Error, statement.span,
                   say("short-picture", "the file ends before this picture does\n"
                                        "Check the number after LINES=."));
    }

    void include(const Input& outer, const Span& span, const QString& name) {
        if (!options_.readInclude) {
            report(Severity::Error, span,
                   say("bad-include", "no file can be included here\nSave the model first."));
            return;
        }
        try {
            SourceFile file = options_.readInclude(name, model_.files[static_cast<std::size_t>(outer.file)]);
            budget_.allowNested(outer.depth, span, file.text.size());
            Input input(file.text, static_cast<int>(model_.files.size()), outer.depth + 1);
            model_.files.push_back(std::move(file));
            readInput(input);
        } catch (SourceError& error) {
            report(Severity::Error, span, std::move(error.message));
        }
    }

    void defineMacro(Input& input, const Statement& head) {
        QStringList body;
        while (input.hasMore()) {
            const QStringView text = input.take(LineKind::Verbatim);
            if (const VerbInfo* verb = splitFields(text, model_.dialect).verb;
                verb && verb->verb == Verb::Endmacro) {
                input.kinds[input.next - 1] = LineKind::Statement;
                macros_.insert(head.label.text, body.join('\n'));
                return;
            }
            body << text.toString();
        }
        report(Severity::Error, head.span, say("bad-macro", "this STARTMACRO has no ENDMACRO"));
    }

    void expandMacro(const Input& outer, const Line& line, const Statement& call) {
        const auto macro = macros_.constFind(call.label.text);
        if (macro == macros_.constEnd()) {
            if (!call.isBroken)
                report(Severity::Error, call.label.span,
                       say("bad-macro",
                           "the macro %1 is not defined\nDefine it above, with STARTMACRO and ENDMACRO.")
                           .arg(call.label.text));
            return;
        }
        const QString& body = *macro;
        const std::vector<Field>& arguments = line.fields.operands;
        QString text;
        for (qsizetype at = 0; at < body.size() && text.size() <= kMaxFileBytes; ++at) {
            const int index =
                at + 1 < body.size() && body[at] == '#' ? body[at + 1].toUpper().unicode() - 'A' : -1;
            if (index < 0 || index > 'J' - 'A') {
                text += body[at];
                continue;
            }
            if (index < std::ssize(arguments))
                text += arguments[static_cast<std::size_t>(index)].in(line.text);
            ++at;
        }
        budget_.allowNested(outer.depth, call.span, std::max(text.size(), body.size()));
        Input input(text, outer.file, outer.depth + 1, call.span);
        readInput(input);
    }

    const ParseOptions& options_;
    ParsedModel model_;
    QHash<QString, QString> macros_;
    int operandColumn_ = kDefaultOperandColumn;
    bool hasEnded_ = false;
    Budget budget_;
};

} // namespace

ParsedModel parse(const SourceFile& source, const ParseOptions& options) {
    return Parser(source, options).run();
}

Expression parseExpression(const QString& text, Dialect dialect, std::vector<Diagnostic>& diagnostics) {
    const QString plain = withPlainPunctuation(withoutWordProcessing(text));
    Cursor cursor(plain, 0, static_cast<int>(plain.size()), {0, 1});
    try {
        Expression expression = ExpressionReader(cursor, dialect, diagnostics).read();
        cursor.expectEnd();
        return expression;
    } catch (SyntaxError& error) {
        diagnostics.push_back(std::move(error.diagnostic));
        return {};
    }
}

} // namespace gpss
