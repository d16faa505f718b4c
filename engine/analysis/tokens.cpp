#include "engine/analysis/tokens.h"

#include "engine/language/fields.h"
#include "engine/language/words.h"
#include "engine/random/distributions.h"

#include <QRegularExpression>

namespace gpss {
namespace {

class Tokeniser {
public:
    using Role = Token::Role;

    Tokeniser(const QString& line, Dialect dialect)
        : line_(withPlainPunctuation(line)), size_(static_cast<int>(line.size())), dialect_(dialect) {}

    void readStatement(int operandColumn) {
        const Fields fields = splitFields(line_, dialect_, operandColumn);
        add(fields.number, Role::Number);
        add(fields.label, Role::Label);
        if (fields.verb != nullptr && fields.verb->isIn(dialect_))
            add(fields.verbWord, fields.verb->isBlock() ? Role::Block : Role::Command);
        add(fields.condition, Role::Keyword);
        for (std::size_t index = 0; index < fields.operands.size(); ++index) {
            const Field& operand = fields.operands[index];
            const bool isKnown = fields.verb != nullptr && index < fields.verb->operands.size();
            if (isKnown && listed(Key(operand.in(line_)), fields.verb->operands[index].keywords))
                add(operand, Role::Keyword);
            else
                readTerms(operand.start, operand.end());
        }
        addComment(fields.comment);
    }

    void readPoints() {
        const int comment = line_.contains(';') ? static_cast<int>(line_.indexOf(';')) : size_;
        readTerms(0, comment);
        addComment({comment, size_ - comment});
    }

    void readPlus(bool& inComment) {
        isPlus_ = true;
        for (int position = 0; position < size_;) {
            const int open = inComment ? position : static_cast<int>(line_.indexOf("/*", position));
            readTerms(position, open < 0 ? size_ : open);
            if (open < 0)
                return;
            const auto close = static_cast<int>(line_.indexOf("*/", inComment ? open : open + 2));
            inComment = close < 0;
            position = inComment ? size_ : close + 2;
            add({open, position - open}, Role::Comment);
        }
    }

    std::vector<Token> take() { return std::move(tokens_); }

private:
    void add(const Field& field, Role role) {
        if (!field.isEmpty())
            tokens_.push_back({field.start, field.length, role});
    }

    void addComment(const Field& comment) {
        const auto directive = static_cast<int>(comment.in(line_).indexOf(u";@"));
        add({comment.start, directive < 0 ? comment.length : directive}, Role::Comment);
        if (directive >= 0)
            add({comment.start + directive, comment.length - directive}, Role::Directive);
    }

    void readTerms(int start, int end) {
        static const QRegularExpression kTerm(
            R"(("[^"]*"?)|('[^']*')|((?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?)|([&$]?\p{L}[\p{L}\d_]*))");
        for (const QRegularExpressionMatch& match : kTerm.globalMatch(line_.mid(start, end - start))) {
            const Field field{start + static_cast<int>(match.capturedStart()),
                              static_cast<int>(match.capturedLength())};
            const int group = match.lastCapturedIndex();
            if (group == 1)
                add(field, Role::String);
            else if (group == 2)
                add(field, isQuotedOperator(field.in(line_)) ? Role::Keyword : Role::String);
            else if (group == 3)
                add(field, Role::Number);
            else
                readWord(field);
        }
    }

    static bool isQuotedOperator(QStringView word) {
        return listed(Key(word.mid(1).chopped(1)), "E NE G GE L LE AND OR NOT");
    }

    void readWord(const Field& word) {
        const Key key(word.in(line_));
        const QChar next = word.end() < size_ ? line_[word.end()] : QChar();
        if (isPlus_ && listed(key, "PROCEDURE EXPERIMENT"))
            add(word, Role::Command);
        else if (isPlus_ && listed(key, kPlusKeywords))
            add(word, Role::Keyword);
        else if (isAttributeWord(word.in(line_), next, dialect_))
            add(word, Role::Attribute);
        else if (next == '(' && procedureNames(dialect_).contains(word.in(line_), Qt::CaseInsensitive))
            add(word, Role::Procedure);
    }

    QString line_;
    int size_;
    Dialect dialect_;
    bool isPlus_ = false;
    std::vector<Token> tokens_;
};

} // namespace

std::vector<Token> tokensOf(const QString& line, Dialect dialect, LineKind kind, bool& inPlusComment,
                            int operandColumn) {
    Tokeniser tokeniser(line, dialect);
    inPlusComment = inPlusComment && kind != LineKind::Statement;
    if (kind == LineKind::Plus || inPlusComment)
        tokeniser.readPlus(inPlusComment);
    else if (kind == LineKind::FunctionPoints)
        tokeniser.readPoints();
    else if (kind != LineKind::Verbatim)
        tokeniser.readStatement(operandColumn);
    return tokeniser.take();
}

bool isAttributeWord(QStringView word, QChar next, Dialect dialect) {
    const Key key(word);
    const bool takesSpecifier = isOneOf(next, rulesOf(dialect).cardSyntax ? u"$*(" : u"$*");
    return snaSpelledBy(key, dialect) != nullptr || (takesSpecifier && snaNamed(key, dialect) != nullptr);
}

QStringList procedureNames(Dialect dialect) {
    static const auto kNames = [] {
        std::array<QStringList, kDialects.size()> names;
        for (const Dialect each : kDialects) {
            QStringList& list = names[static_cast<std::size_t>(each)];
            for (const Distribution& distribution : distributions()) {
                if (distribution.isGpssH ? rulesOf(each).hasGpssHStreams : rulesOf(each).hasPlus)
                    list << toText(distribution.name);
            }
            for (const ProcedureInfo& procedure : libraryProcedures()) {
                if ((procedure.dialects & setOf(each)) != 0)
                    list << toText(procedure.name);
            }
        }
        return names;
    }();
    return kNames[static_cast<std::size_t>(dialect)];
}

} // namespace gpss
