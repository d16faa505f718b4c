#include "ui/editor/highlighter.h"

#include "engine/language/card_columns.h"
#include "ui/editor/line_facts.h"

#include <QTextDocument>

#include <algorithm>

namespace gpss::ui {
namespace {

int startOfComment(const std::vector<Token>& tokens) {
    const auto comment = std::ranges::find(tokens, Token::Role::Comment, &Token::role);
    return comment == tokens.end() ? -1 : comment->start;
}

} // namespace

Highlighter::Highlighter(QTextDocument* document, const EditorColours& colours, Dialect dialect)
    : QSyntaxHighlighter(document), colours_(colours), dialect_(dialect),
      definition_(SyntaxDefinition::load(dialect)) {
    // Until its first pass, which would otherwise be queued, it ignores edits.
    rehighlight();
}

void Highlighter::setColours(const EditorColours& colours) {
    if (std::exchange(colours_, colours).isDark != colours.isDark)
        rehighlight();
}

void Highlighter::setDialect(Dialect dialect) {
    if (std::exchange(dialect_, dialect) != dialect) {
        definition_ = SyntaxDefinition::load(dialect);
        rehighlight();
    }
}

LineKind Highlighter::colouredAs(LineKind kind) const {
    const bool matters = kind == LineKind::Verbatim || kind == LineKind::FunctionPoints ||
                         (definition_ == nullptr && kind == LineKind::Plus);
    return matters ? kind : LineKind::Statement;
}

void Highlighter::learnFrom(const ParsedModel& model) {
    std::vector<int> blockNumbers(document()->blockCount() + 1);
    for (const Statement& statement : model.statements) {
        const Span& span = statement.span;
        if (span.file == 0 && span.line < std::ssize(blockNumbers) && blockNumbers[span.line] == 0)
            blockNumbers[span.line] = statement.blockNumber;
    }
    QList<QTextBlock> changed;
    std::size_t index = 0;
    int operandColumn = kDefaultOperandColumn;
    for (QTextBlock line = document()->begin(); line.isValid(); line = line.next(), ++index) {
        if (line.userData() == nullptr)
            line.setUserData(new LineFacts);
        auto& facts = *static_cast<LineFacts*>(line.userData());
        const LineKind kind = index < model.lineKinds.size() ? model.lineKinds[index] : LineKind::Blank;
        if (colouredAs(kind) != colouredAs(facts.kind) || operandColumn != facts.operandColumn)
            changed << line;
        facts.operandColumn = operandColumn;
        if (kind == LineKind::Statement && rulesOf(model.dialect).cardSyntax)
            operandColumn = operandColumnAfter(line.text(), model.dialect, operandColumn);
        facts.kind = kind;
        facts.blockNumber = blockNumbers[index + 1];
        facts.linesInFold = 0;
    }
    if (model.dialect != dialect_)
        return setDialect(model.dialect);
    for (const QTextBlock& line : std::as_const(changed))
        rehighlightBlock(line);
}

void Highlighter::highlightBlock(const QString& text) {
    // A longer line is no statement, and laying it out in colour would take seconds.
    constexpr int kLongestColouredLine = 4000;
    const LineKind kind = colouredAs(LineFacts::of(currentBlock()).kind);
    int state = std::max(0, previousBlockState());
    std::vector<Token> tokens;
    if (kind != LineKind::Verbatim && text.size() <= kLongestColouredLine) {
        bool inComment = state != 0;
        tokens = tokensOf(text, dialect_, kind, inComment, LineFacts::of(currentBlock()).operandColumn);
        if (!definition_) {
            state = inComment ? 1 : 0;
        } else if (std::vector<Token> defined = definition_->tokensOf(text, state);
                   kind != LineKind::FunctionPoints &&
                   (!rulesOf(dialect_).cardSyntax || startOfComment(defined) == startOfComment(tokens))) {
            // A definition knows neither tab stops nor OPERCOL, so on cards the engine says what is a
            // comment.
            tokens = std::move(defined);
        }
    }
    setCurrentBlockState(state);
    for (const Token& token : tokens)
        setFormat(token.start, token.length, colours_.formatOf(token.role));
}

} // namespace gpss::ui
