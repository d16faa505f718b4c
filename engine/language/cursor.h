#pragma once

#include "engine/language/dialect.h"
#include "engine/source/diagnostic.h"

#include <QString>

#include <vector>

namespace gpss {

/// Thrown at a syntax error. It ends the reading of one operand or statement.
struct SyntaxError {
    Diagnostic diagnostic;
};

[[noreturn]] void fail(const Span& span, Message message);
[[noreturn]] void fail(const Span& span, Message message, const QString& replacement);

Message undecodedText();
Message nestedTooDeeply();
Message tooManyStatements();
Message tooManyTerms();
Message attributeAsName(QStringView word);
Message cyrillicInKeyword(QStringView typed, const QString& latin);
Message leftOut(const QString& word);
/// Says that `word` belongs to `dialects`, and how to switch.
Message ofAnotherDialect(const QString& word, DialectSet dialects, Dialect current);

/// The line from which a text was taken.
struct Origin {
    int file = 0;
    int line = 0;
    /// Where a text is not in the file as such, like an expanded macro, all its messages point at this span.
    std::optional<Span> pinned;

    [[nodiscard]] Span span(int start, int length) const {
        return pinned.value_or(Span{file, line, start + 1, length});
    }
};

/// A position in a text. In PLUS text it crosses lines and skips comments.
class Cursor {
public:
    struct Mark {
        int position = 0;
        int line = 0;
        int lineStart = 0;
    };

    /// Reads `line` from `start` to `end`.
    Cursor(QStringView line, int start, int end, const Origin& origin)
        : text_(line.first(end)), here_{start, origin.line, 0}, origin_(origin) {}
    /// Reads the PLUS text of a whole file from `start`.
    Cursor(QStringView text, const Mark& start, int file)
        : text_(text), here_(start), origin_{file, start.line}, isPlus_(true) {}

    [[nodiscard]] bool atEnd() const { return here_.position >= text_.size(); }
    [[nodiscard]] QChar peek(int ahead = 0) const {
        return here_.position + ahead < text_.size() ? text_[here_.position + ahead] : QChar();
    }
    [[nodiscard]] QStringView rest() const { return text_.mid(here_.position); }
    [[nodiscard]] QStringView peekWord(int ahead = 0) const;
    [[nodiscard]] const Mark& mark() const { return here_; }
    [[nodiscard]] QStringView textFrom(const Mark& start) const;
    [[nodiscard]] Span spanFrom(const Mark& start) const;
    [[nodiscard]] Span spanAhead(qsizetype length = 1) const;
    [[nodiscard]] bool isFirstOnLine() const;

    /// Counts one more term, and fails past the limit. A PLUS expression may cover many lines, so the limit
    /// on
    /// the length of a line does not bound it.
    void countTerm();
    [[nodiscard]] bool isExhausted() const;

    /// The step must not cross the end of a line.
    void advance(qsizetype count = 1) { here_.position += static_cast<int>(count); }
    void goBack(const Mark& mark) { here_ = mark; }
    void skipBlanks();
    void skipRestOfLine();
    QStringView takeWord();

    // These skip blanks first.
    bool take(char character);
    bool takeKeyword(std::string_view keyword);
    void expect(char character);
    void expectEnd();

    /// Fails, saying that what stands here is not `expected`, or has no place here if that is empty.
    [[noreturn]] void failOnUnexpected(std::string_view expected = {}) const;

private:
    void step();
    void skipComment();

    QStringView text_;
    Mark here_;
    Origin origin_;
    bool isPlus_ = false;
    int terms_ = 0;
};

} // namespace gpss
