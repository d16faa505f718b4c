#pragma once

// Small tools for reading words, shared by the parts of the parser.

#include "engine/language/vocabulary.h"

#include <QString>
#include <QStringList>

#include <array>

namespace gpss {

/// A short word in upper case, made without allocating, for looking up in the vocabulary.
/// It is empty if the word is too long or not ASCII, and so can be no keyword.
class Key {
public:
    explicit Key(QStringView word) {
        if (word.size() > static_cast<qsizetype>(letters_.size()))
            return;
        for (const QChar character : word) {
            const char16_t code = character.unicode();
            if (code > 127) {
                size_ = 0;
                return;
            }
            letters_[size_++] = static_cast<char>(code >= 'a' && code <= 'z' ? code - 'a' + 'A' : code);
        }
    }

    [[nodiscard]] std::string_view view() const { return {letters_.data(), size_}; }
    operator std::string_view() const { return view(); }
    bool operator==(std::string_view other) const { return view() == other; }

private:
    std::array<char, 24> letters_{};
    std::size_t size_ = 0;
};

inline bool isDigit(QChar character) {
    return character.unicode() >= '0' && character.unicode() <= '9';
}

inline bool isOneOf(QChar character, std::u16string_view characters) {
    return characters.find(character.unicode()) != std::u16string_view::npos;
}

inline QString toText(std::string_view ascii) {
    return QString::fromLatin1(ascii.data(), static_cast<qsizetype>(ascii.size()));
}

/// The words of one of the vocabulary's lists, which blanks separate.
inline QStringList wordsIn(std::string_view list) {
    return toText(list).split(u' ', Qt::SkipEmptyParts);
}

bool isDigits(QStringView word);
bool isName(QStringView word);

/// How a word spells a verb.
struct VerbMatch {
    enum class Way : std::uint8_t { None, Exact, Lookalike, Shortened, Misspelt, WithCondition };

    const VerbInfo* verb = nullptr;
    Way way = Way::None;
};

/// The verb of `dialect` that `word` stands for.
VerbMatch matchVerb(QStringView word, Dialect dialect);

/// A statement that the dialect's own programs had, and that is refused here.
bool isLeftOut(std::string_view word, Dialect dialect);
/// A command of GPSS/PC's screens and editor, which has no bearing on a run.
bool isScreenCommand(std::string_view word);
bool isWorldDistribution(std::string_view word);

} // namespace gpss
