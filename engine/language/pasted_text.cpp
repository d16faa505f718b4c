#include "engine/language/pasted_text.h"

#include "engine/language/fields.h"
#include "engine/language/words.h"
#include "engine/source/limits.h"

#include <algorithm>
#include <vector>

namespace gpss {
namespace {

constexpr char16_t kSoftHyphen = u'\u00AD';
/// Word's own code for a soft hyphen, which it leaves in the text that it copies.
constexpr char16_t kOptionalHyphen = u'\x1F';
constexpr char16_t kLowQuote = u'\u201E';
constexpr std::u16string_view kClosingQuotes = u"\"\u201C\u201D\u00BB";

bool isSoftHyphen(QChar character) {
    return character == kSoftHyphen || character == kOptionalHyphen;
}

/// Whether the „ at `position` is closed before the comment, as a string in German or Russian quotes is.
bool opensString(QStringView line, qsizetype position) {
    QStringView rest = line.mid(position + 1);
    rest = rest.left(rest.indexOf(';'));
    return std::ranges::count_if(rest, [](QChar each) { return isOneOf(each, kClosingQuotes); }) % 2 == 1;
}

void appendRestored(QString& result, QStringView line) {
    bool inString = false;
    bool inComment = false;
    int owedBlanks = 0;
    for (qsizetype position = 0; position < line.size(); ++position) {
        const QChar character = line[position];
        if (!inString && !inComment && isSoftHyphen(character)) {
            ++owedBlanks;
        } else if (!inString && !inComment && character == kLowQuote && !opensString(line, position)) {
            result += u",,";
        } else {
            // The fields that follow keep their columns.
            if (!inString && character.isSpace())
                result += QString(std::exchange(owedBlanks, 0), ' ');
            inString =
                inString != (isOneOf(character, kClosingQuotes) || isOneOf(character, u"\u201E\u00AB"));
            inComment = inComment || (!inString && character == ';');
            result += character;
        }
    }
}

} // namespace

QString withoutWordProcessing(const QString& text) {
    if (std::ranges::none_of(text, [](QChar each) { return isSoftHyphen(each) || each == kLowQuote; }))
        return text;
    QString result;
    for (const QStringView line : QStringView(text).tokenize(u'\n')) {
        if (line.size() > kMaxLineLength)
            result += line;
        else
            appendRestored(result, line);
        result += '\n';
    }
    result.chop(1);
    return result;
}

int blankListingNumbers(QString& text) {
    std::vector<Field> numbers;
    int gap = kDefaultOperandColumn;
    int widest = 0;
    bool numbersMoreThanBlocks = false;
    for (const QStringView line : QStringView(text).tokenize(u'\n')) {
        const QStringView bare = line.trimmed();
        if (bare.isEmpty())
            continue;
        const QStringView number = bare.first(std::ranges::find_if_not(bare, isDigit) - bare.begin());
        const QStringView rest = bare.mid(number.size());
        if (number.toLongLong() != std::ssize(numbers) + 1 || line.size() > kMaxLineLength ||
            (!rest.isEmpty() && !rest.front().isSpace()))
            return 0;
        numbers.push_back(
            {static_cast<int>(number.data() - text.constData()), static_cast<int>(number.size())});
        widest = std::max(widest, static_cast<int>(rest.data() - line.data()));
        if (!rest.isEmpty())
            gap = std::min(gap, static_cast<int>(rest.size() - rest.trimmed().size()));
        if (!numbersMoreThanBlocks) {
            const VerbInfo* verb = splitFields(rest, Dialect::World).verb;
            numbersMoreThanBlocks = verb == nullptr || !verb->isBlock();
        }
    }
    // GPSS/360 numbers its blocks alone, and a single number may be the label of a definition.
    constexpr std::size_t kShortestListing = 3;
    if (!numbersMoreThanBlocks || numbers.size() < kShortestListing)
        return 0;
    for (const Field& number : numbers)
        std::fill_n(text.begin() + number.start, number.length, u' ');
    return widest + gap;
}

} // namespace gpss
