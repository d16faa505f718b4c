// The typed lines that GPSS World would refuse, though their syntax tree is sound.

#include "engine/analysis/strict_checks.h"
#include "engine/analysis/tokens.h"
#include "engine/language/fields.h"
#include "engine/language/words.h"
#include "engine/source/limits.h"

#include <QRegularExpression>

#include <map>

namespace gpss {
namespace {

constexpr int kLongestStatementOfWorld = 250;
constexpr int kDeepestIncludeOfWorld = 5;

class StrictLineReader {
public:
    explicit StrictLineReader(const ParsedModel& model) : model_(model) {
        for (const Statement& statement : model.statements) {
            const bool isPlus = statement.verb == Verb::Procedure || statement.verb == Verb::Experiment;
            for (int line = statement.span.line + (isPlus ? 0 : 1); line <= statement.lastLine; ++line)
                kinds_[{statement.span.file, line}] = isPlus ? LineKind::Plus : LineKind::FunctionPoints;
        }
    }

    std::vector<Diagnostic> read() && {
        readFile(0);
        return std::move(found_);
    }

private:
    /// Each INCLUDE takes the next number, so the files come in the order of a walk in depth.
    void readFile(int depth) {
        Span place{nextFile_++};
        bool inPlusComment = false;
        for (const QString& line : model_.files[place.file].text.split(u'\n')) {
            ++place.line;
            if (line.size() > kMaxLineLength)
                continue;
            const auto known = kinds_.find({place.file, place.line});
            const LineKind kind = known != kinds_.end() ? known->second : LineKind::Statement;
            const QString plain = withPlainPunctuation(line);
            if (kind == LineKind::Plus || inPlusComment || plain.trimmed().startsWith(u"/*")) {
                checkCharacters(withoutPlusComments(line, inPlusComment), place);
                continue;
            }
            const Fields fields = splitFields(plain, Dialect::World);
            const int end = fields.comment.isEmpty() ? static_cast<int>(line.size()) : fields.comment.start;
            checkDirectives(line, end, place);
            if (fields.verbWord.isEmpty() && kind == LineKind::Statement)
                continue;
            checkCharacters(QStringView(line).first(end), place);
            if (kind == LineKind::FunctionPoints)
                checkLineOfPoints(plain.left(end), place);
            else
                checkStatement(plain.left(end), fields, place);
            if (fields.verb != nullptr && fields.verb->verb == Verb::Include && !fields.operands.empty())
                followInclude(plain, fields.operands.front(), place, depth + 1);
        }
    }

    void warn(Span place, qsizetype start, qsizetype length, Message message, const char* cure = nullptr) {
        place.column = static_cast<int>(start) + 1;
        place.length = static_cast<int>(length);
        found_.push_back({Severity::Warning, place, std::move(message),
                          cure != nullptr ? std::optional(Fix{place, cure}) : std::nullopt});
    }

    /// The comments become blanks.
    static QString withoutPlusComments(QString line, bool& inComment) {
        for (const Token& token : tokensOf(line, Dialect::World, LineKind::Plus, inComment)) {
            if (token.role == Token::Role::Comment)
                line.replace(token.start, token.length, QString(token.length, u' '));
        }
        return line;
    }

    /// Letters are left to the check of names.
    void checkCharacters(QStringView code, const Span& place) {
        bool inString = false;
        for (qsizetype at = 0; at < code.size(); ++at) {
            const QChar character = code[at];
            inString = inString != (character == u'"');
            if (inString || character.isLetter() || character == u'\t' ||
                (character.unicode() >= ' ' && character.unicode() < 127))
                continue;
            const QString plain = withPlainPunctuation(character);
            const bool isCured = plain != character && plain != u"\"";
            warn(place, at, 1,
                 say("not-gpss-world",
                     "GPSS World refuses the character “%1” (%2), which word processors put in\n"
                     "Retype it.")
                     .arg(QString(character))
                     .arg(QString::asprintf("U+%04X", character.unicode())),
                 isCured ? plain.toLatin1().constData() : nullptr);
            return;
        }
    }

    void checkDirectives(const QString& line, int comment, const Span& place) {
        static const QRegularExpression kChangesFigures(
            R"(;@(?:draws\b|ties\s+fifo|scheduler\s+scan|generator\s+modern))",
            QRegularExpression::CaseInsensitiveOption);
        for (const QRegularExpressionMatch& match : kChangesFigures.globalMatch(line, comment)) {
            warn(place, match.capturedStart(), match.capturedLength(),
                 say("not-gpss-world", "GPSS World takes %1 for a comment, so its figures will differ")
                     .arg(match.captured()));
        }
    }

    void checkLineOfPoints(const QString& code, const Span& place) {
        static const QRegularExpression kOuterSlash(R"(^\s*+\K/|/(?=\s*+$))");
        if (const QRegularExpressionMatch match = kOuterSlash.match(code); match.hasMatch()) {
            warn(place, match.capturedStart(), 1,
                 say("not-gpss-world", "GPSS World takes / only between two points of one line\nRemove it."),
                 "");
        }
    }

    void checkStatement(const QString& code, const Fields& fields, const Span& place) {
        if (code.trimmed().size() > kLongestStatementOfWorld) {
            warn(place, fields.verbWord.start, fields.verbWord.length,
                 say("not-gpss-world", "GPSS World refuses a statement of more than %1 characters\n"
                                       "Move a part of it into a VARIABLE.")
                     .arg(kLongestStatementOfWorld));
        }
        if (!fields.number.isEmpty() && (fields.number.start > 0 || !isDigits(fields.number.in(code)))) {
            warn(place, fields.number.start, fields.number.length,
                 say("not-gpss-world", "GPSS World takes only a whole line number that starts in the first "
                                       "column\nRemove the number: it has no effect."),
                 "");
        }
    }

    void followInclude(const QString& line, const Field& name, const Span& place, int depth) {
        if (!name.in(line).endsWith(u".txt\"", Qt::CaseInsensitive)) {
            warn(place, name.start, name.length,
                 say("not-gpss-world", "GPSS World includes only plain text whose name ends in .txt\n"
                                       "Save that file as text, under such a name."));
        } else if (depth == kDeepestIncludeOfWorld + 1) {
            warn(place, name.start, name.length,
                 say("not-gpss-world", "GPSS World allows only %1 levels of INCLUDE")
                     .arg(kDeepestIncludeOfWorld));
        }
        // An INCLUDE that failed took no number.
        if (!hasErrors(model_.diagnostics) && nextFile_ < std::ssize(model_.files))
            readFile(depth);
    }

    const ParsedModel& model_;
    std::map<std::pair<int, int>, LineKind> kinds_; ///< by file and line; of PLUS text and points only
    int nextFile_ = 0;
    std::vector<Diagnostic> found_;
};

} // namespace

std::vector<Diagnostic> findLinesForeignToWorld(const ParsedModel& model) {
    return StrictLineReader(model).read();
}

} // namespace gpss
