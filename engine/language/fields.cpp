#include "engine/language/fields.h"

#include "engine/language/words.h"

#include <algorithm>

namespace gpss {
namespace {

class LineSplitter {
public:
    LineSplitter(QStringView line, Dialect dialect, int operandColumn)
        : line_(line), size_(static_cast<int>(line.size())), dialect_(dialect),
          cards_(rulesOf(dialect).cardSyntax), operandColumn_(operandColumn) {}

    Fields split() && {
        int position = skipBlanks(0);
        if (const int end = numberEnd(position); end > position && endsWord(end)) {
            fields_.number = {position, end - position};
            position = skipBlanks(end);
        }
        if (endsStatement(position) || at(position) == '*') {
            fields_.comment = restFrom(position);
            return std::move(fields_);
        }
        position = readCondition(readLabelAndVerb(position));
        position = cards_ ? readCardOperands(position) : readFreeOperands(position);
        fields_.comment = restFrom(skipBlanks(position));
        return std::move(fields_);
    }

private:
    [[nodiscard]] QChar at(int position) const { return position < size_ ? line_[position] : QChar(); }
    [[nodiscard]] bool endsStatement(int position) const { return position >= size_ || at(position) == ';'; }
    [[nodiscard]] bool endsWord(int position) const {
        return endsStatement(position) || at(position).isSpace();
    }

    [[nodiscard]] int skipBlanks(int position) const {
        while (at(position).isSpace())
            ++position;
        return position;
    }

    [[nodiscard]] int numberEnd(int position) const {
        if (!isDigit(at(position)))
            return position;
        while (isDigit(at(position)) || at(position) == '.')
            ++position;
        return position;
    }

    [[nodiscard]] Field nameAt(int start) const {
        int end = start;
        while (isNamePart(at(end)))
            ++end;
        return {start, end - start};
    }

    [[nodiscard]] Field wordAt(int start) const {
        int end = start;
        while (!endsWord(end))
            ++end;
        return {start, end - start};
    }

    [[nodiscard]] Field trimmed(int start, int end) const {
        while (end > start && at(end - 1).isSpace())
            --end;
        return {start, end - start};
    }

    [[nodiscard]] Field restFrom(int start) const { return trimmed(start, size_); }

    /// Counts from 1.
    [[nodiscard]] int columnOf(int position) const { return shownColumn(line_.first(position)) + 1; }

    /// Whether more than a comment follows `word`, after a blank.
    [[nodiscard]] bool isFollowed(const Field& word) const {
        const int next = skipBlanks(word.end());
        return next > word.end() && !endsStatement(next);
    }

    /// Both of a line's first two words spell verbs, as in `Exit TERMINATE 1` and `TABULATE Table`.
    [[nodiscard]] bool firstIsLabel(const Field& first, VerbMatch firstMatch, const Field& second,
                                    VerbMatch secondMatch) const {
        const bool firstIsExact = firstMatch.way == VerbMatch::Way::Exact;
        const bool inLabelColumn = columnOf(first.start) <= 2;
        const bool secondIsComplete = isFollowed(second) || !secondMatch.verb->needsOperands();
        if (!endsWord(second.end()) || !secondIsComplete)
            return false;
        if (secondMatch.way != VerbMatch::Way::Exact)
            return !firstIsExact && (inLabelColumn || isFollowed(second));
        if (!firstIsExact)
            return true;
        if (cards_ && (!inLabelColumn || columnOf(second.start) > operandColumn_))
            return false;
        if (isFollowed(second) && at(skipBlanks(second.end())) != ',')
            return firstMatch.verb->syntax == OperandSyntax::List || secondMatch.verb->isBlock();
        return secondMatch.verb->verb == Verb::Transfer ||
               (secondMatch.verb->isBlock() && (cards_ || !firstMatch.verb->needsOperands()));
    }

    int readLabelAndVerb(int position) {
        const Field whole = wordAt(position);
        const Field first = nameAt(position);
        const Field second = nameAt(skipBlanks(whole.end()));
        VerbMatch firstMatch = at(first.end()) == ':' ? VerbMatch{} : matchVerb(first.in(line_), dialect_);
        const VerbMatch secondMatch = !firstMatch.verb || whole.length == first.length
                                          ? matchVerb(second.in(line_), dialect_)
                                          : VerbMatch{};
        if (secondMatch.verb && (!firstMatch.verb || firstIsLabel(first, firstMatch, second, secondMatch))) {
            if (firstMatch.verb || secondMatch.way == VerbMatch::Way::Exact || !isKnownElsewhere(first)) {
                fields_.label = whole;
                return setVerb(second, secondMatch);
            }
        }
        if (firstMatch.verb)
            return setVerb(first, firstMatch);

        // No verb of this dialect: find the word that was most likely meant as one.
        const bool hasLabel = !isKnownElsewhere(first) && !second.isEmpty() &&
                              isNameStart(at(second.start)) &&
                              (isFollowed(second) || isKnownElsewhere(second));
        if (hasLabel)
            fields_.label = whole;
        const Field word = hasLabel ? second : first.isEmpty() ? whole : first;
        return setVerb(word, {verbNamed(Key(word.in(line_)))});
    }

    [[nodiscard]] bool isKnownElsewhere(const Field& word) const {
        const Key key(word.in(line_));
        return verbNamed(key) != nullptr || isLeftOut(key, dialect_) || isScreenCommand(key);
    }

    int setVerb(Field word, VerbMatch match) {
        fields_.verb = match.verb;
        if (match.way == VerbMatch::Way::WithCondition) {
            const int end = word.end();
            word.length = static_cast<int>(match.verb->name.size());
            fields_.verbWord = word;
            fields_.condition = nameAt(word.end() + (at(word.end()) == '_' ? 1 : 0));
            return end;
        }
        const bool isText = match.verb && (match.verb->verb == Verb::Char || match.verb->verb == Verb::Vchar);
        if (isText && at(word.end()) == '*')
            word.length = numberEnd(word.end() + 1) - word.start;
        fields_.verbWord = word;
        return word.end();
    }

    int readCondition(int position) {
        const VerbInfo* verb = fields_.verb;
        if (!verb || verb->conditions.empty() || !fields_.condition.isEmpty())
            return position;
        const int start = skipBlanks(position);
        if (const Field quoted = nameAt(start + 1); at(start) == '\'' && at(quoted.end()) == '\'') {
            fields_.condition = quoted;
            return quoted.end() + 1;
        }
        const Field word = wordAt(start);
        const Field name = nameAt(start);
        const bool opensOperands = isFollowed(word) && at(skipBlanks(word.end())) != ',';
        if (conditionNamed(Key(name.in(line_)), *verb)) {
            const bool standsApart = name.length == word.length && (opensOperands || verb->needsCondition);
            const bool commaFollows = verb->needsCondition && at(name.end()) == ',';
            if (standsApart || commaFollows || (verb->verb == Verb::Test && at(name.end()) == '(')) {
                fields_.condition = name;
                return name.end() + (commaFollows ? 1 : 0);
            }
        }
        if (verb->needsCondition && opensOperands && !word.in(line_).contains(',') && at(start) != '(') {
            fields_.condition = word;
            return word.end();
        }
        return position;
    }

    /// The position after the string that opens at `position`, or after its quote if it is not closed.
    [[nodiscard]] int skipString(int position) const {
        const auto close = static_cast<int>(line_.indexOf(at(position), position + 1));
        return (close < 0 ? position : close) + 1;
    }

    [[nodiscard]] bool opensString(int position) const {
        return at(position) == '"' || (cards_ && at(position) == '\'');
    }

    [[nodiscard]] int statementEnd(int position) const {
        while (!endsStatement(position))
            position = opensString(position) ? skipString(position) : position + 1;
        return position;
    }

    [[nodiscard]] Field operandAt(int start) const {
        int depth = 0;
        int position = start;
        int firstBlank = 0;
        while (!endsStatement(position)) {
            const QChar character = at(position);
            if (depth <= 0 && (character == ',' || character.isSpace()))
                break;
            if (character.isSpace() && firstBlank == 0)
                firstBlank = position;
            depth += isOneOf(character, u"([") ? 1 : isOneOf(character, u")]") ? -1 : 0;
            position = opensString(position) ? skipString(position) : position + 1;
        }
        // On a card, a parenthesis that is never closed must not swallow the comment.
        return trimmed(start, cards_ && depth > 0 && firstBlank > 0 ? firstBlank : position);
    }

    [[nodiscard]] bool startsCardComment(int position) const {
        const VerbInfo* verb = fields_.verb;
        if (endsStatement(position))
            return true;
        if (!verb || verb->needsOperands())
            return false;
        return verb->operandCount(dialect_) == 0 || columnOf(position) > operandColumn_ ||
               (at(position) == '*' && !isDigit(at(position + 1)));
    }

    int readCardOperands(int position) {
        position = skipBlanks(position);
        if (startsCardComment(position))
            return position;
        while (true) {
            position = fields_.operands.emplace_back(operandAt(position)).end();
            if (at(position) != ',')
                return position;
            ++position;
        }
    }

    int readFreeOperands(int position) {
        position = skipBlanks(position);
        if (endsStatement(position))
            return position;
        const VerbInfo* verb = fields_.verb;
        if (verb && verb->syntax == OperandSyntax::Expression)
            return fields_.operands.emplace_back(trimmed(position, statementEnd(position))).end();

        fields_.operands.reserve(4);
        bool afterBlank = verb && verb->operands.empty() && verb->syntax == OperandSyntax::List;
        while (true) {
            Field& operand = fields_.operands.emplace_back(operandAt(position));
            operand.afterBlank = afterBlank;
            position = skipBlanks(operand.end());
            if (endsStatement(position))
                break;
            afterBlank = at(position) != ',';
            if (!afterBlank)
                position = skipBlanks(position + 1);
        }
        separateStray(position);
        return position;
    }

    /// A blank may stand for a comma, but only before what could be the verb's next operand.
    void separateStray(int end) {
        std::vector<Field>& operands = fields_.operands;
        const auto first = std::ranges::find_if(operands, &Field::afterBlank);
        if (first == operands.end())
            return;
        const auto isProse = [this](const Field& operand) {
            const QChar start = at(operand.start);
            return operand.afterBlank && (start.unicode() > 127 || isOneOf(start, u"+#/\\@^<>=&|") ||
                                          (isOneOf(start, u"*-") && !isDigit(at(operand.start + 1))));
        };
        if (fields_.verb && operands.size() <= fields_.verb->operandCount(dialect_) &&
            std::none_of(first, operands.end(), isProse))
            return;
        fields_.stray = trimmed(first->start, end);
        operands.erase(first, operands.end());
    }

    QStringView line_;
    int size_;
    Dialect dialect_;
    bool cards_;
    int operandColumn_;
    Fields fields_;
};

QChar plainFormOf(QChar character) {
    if (character.unicode() >= ' ' && character.unicode() < 127)
        return character;
    if (isOneOf(character, u"\t\n\r"))
        return character;
    // Zero-width blanks, a stray byte-order mark, and the end-of-file mark of DOS.
    if (character.isSpace() || isOneOf(character, u"\u200B\u2060\uFEFF\x1A"))
        return u' ';
    if (isOneOf(character, u"\u2010\u2011\u2012\u2013\u2014\u2015\u2212"))
        return u'-';
    if (isOneOf(character, u"\u201C\u201D\u201E\u00AB\u00BB"))
        return u'"';
    return isOneOf(character, u"\u2018\u2019") ? QChar(u'\'') : character;
}

} // namespace

Fields splitFields(QStringView line, Dialect dialect, int operandColumn) {
    return LineSplitter(line, dialect, operandColumn).split();
}

QString withPlainPunctuation(QString text) {
    enum class Inside : std::uint8_t { Nothing, PlainQuotes, TypographicQuotes };
    Inside inside = Inside::Nothing;
    for (QChar& character : text) {
        const QChar typed = character;
        const QChar plain = plainFormOf(typed);
        if (typed == '\n' || typed == '\r') {
            inside = Inside::Nothing;
        } else if (plain == '"' && (inside != Inside::PlainQuotes || typed == '"')) {
            const Inside opened = typed == '"' ? Inside::PlainQuotes : Inside::TypographicQuotes;
            inside = inside == Inside::Nothing ? opened : Inside::Nothing;
        } else if (inside != Inside::Nothing) {
            continue;
        }
        character = plain;
    }
    return text;
}

QString withLatinLookalikes(QString word) {
    constexpr std::u16string_view kCyrillic = u"АВЕКМНОРСТУХІЅЈавекмнорстухіѕј";
    constexpr std::u16string_view kLatin = u"ABEKMHOPCTYXISJabekmhopctyxisj";
    for (QChar& character : word) {
        if (const std::size_t found = kCyrillic.find(character.unicode()); found != std::u16string_view::npos)
            character = kLatin[found];
    }
    return word;
}

int shownColumn(QStringView head) {
    int column = 0;
    for (const QChar character : head)
        column = character == '\t' ? (column / 8 + 1) * 8 : column + 1;
    return column;
}

bool isNameStart(QChar character) {
    return character.isLetter();
}

bool isNamePart(QChar character) {
    return character.isLetter() || isDigit(character) || character == '_';
}

} // namespace gpss
