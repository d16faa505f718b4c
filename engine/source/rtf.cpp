#include "engine/source/rtf.h"

#include "engine/source/limits.h"
#include "engine/source/text_form.h"

#include <QRegularExpression>
#include <QStringDecoder>

#include <algorithm>
#include <array>
#include <charconv>
#include <map>
#include <string_view>
#include <utility>
#include <vector>

namespace gpss {
namespace {

using namespace std::string_view_literals;

constexpr std::array kCharacterWords = std::to_array<std::pair<std::string_view, char16_t>>({
    {"par", u'\n'},
    {"line", u'\n'},
    {"row", u'\n'},
    {"page", u'\n'},
    {"sect", u'\n'},
    {"tab", u'\t'},
    {"cell", u'\t'},
    {"bullet", u'•'},
    {"endash", u'–'},
    {"emdash", u'—'},
    {"lquote", u'‘'},
    {"rquote", u'’'},
    {"ldblquote", u'“'},
    {"rdblquote", u'”'},
    {"enspace", u' '},
    {"emspace", u' '},
});
constexpr std::array kUnprintedGroups = {"fonttbl"sv,
                                         "colortbl"sv,
                                         "stylesheet"sv,
                                         "info"sv,
                                         "pict"sv,
                                         "object"sv,
                                         "pntext"sv,
                                         "listtext"sv,
                                         "filetbl"sv,
                                         "listtable"sv,
                                         "listoverridetable"sv,
                                         "revtbl"sv,
                                         "header"sv,
                                         "headerl"sv,
                                         "headerr"sv,
                                         "headerf"sv,
                                         "footer"sv,
                                         "footerl"sv,
                                         "footerr"sv,
                                         "footerf"sv,
                                         "footnote"sv,
                                         "annotation"sv,
                                         "fldinst"sv,
                                         "xe"sv,
                                         "tc"sv,
                                         "nonshppict"sv};
constexpr int kWesternCodePage = 1252;

/// Nothing for a character set that leaves the choice to the document's \ansicpg.
std::optional<int> codePageOfCharset(int charset) {
    switch (charset) {
    case 0:
    case 2: return kWesternCodePage;
    case 128: return 932;
    case 129: return 949;
    case 134: return 936;
    case 136: return 950;
    case 161: return 1253;
    case 162: return 1254;
    case 163: return 1258;
    case 177: return 1255;
    case 178: return 1256;
    case 186: return 1257;
    case 204: return 1251;
    case 222: return 874;
    case 238: return 1250;
    default: return std::nullopt;
    }
}

QByteArray encodingOfCodePage(int codePage) {
    switch (codePage) {
    case 866: return "IBM866";
    case 932: return "Shift_JIS";
    case 936: return "GBK";
    case 950: return "Big5";
    case 65001: return "UTF-8";
    default: return "windows-" + QByteArray::number(codePage);
    }
}

bool isRtfLetter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

class RtfReader {
public:
    explicit RtfReader(QByteArrayView bytes) : rest_(bytes.data(), static_cast<std::size_t>(bytes.size())) {}

    std::optional<RtfText> read() {
        std::vector<Group> outer;
        while (!rest_.empty()) {
            const char c = take();
            if (c == '{') {
                if (std::ssize(outer) == kMaxNesting)
                    break;
                outer.push_back(group_);
            } else if (c == '}') {
                flush();
                if (outer.size() <= 1)
                    return std::move(result_);
                group_ = outer.back();
                outer.pop_back();
            } else if (c == '\\' && !rest_.empty()) {
                isRtfLetter(rest_.front()) ? readWord() : readSymbol();
            } else if (c == '\0') {
                break;
            } else if (c != '\r' && c != '\n') {
                addByte(c);
            }
        }
        return std::nullopt;
    }

private:
    /// The settings that an RTF group passes on to the groups inside it.
    struct Group {
        std::optional<int> font;
        int fallbackLength = 1;
        bool printed = true;
        bool hidden = false; ///< by \v, or as a deletion that Word still tracks

        [[nodiscard]] bool shows() const { return printed && !hidden; }
    };

    char take() {
        const char c = rest_.front();
        rest_.remove_prefix(1);
        return c;
    }

    void skipTo(const char* position) {
        rest_.remove_prefix(static_cast<std::size_t>(position - rest_.data()));
    }

    void readWord() {
        const std::string_view word(rest_.begin(), std::ranges::find_if_not(rest_, isRtfLetter));
        rest_.remove_prefix(word.size());
        // A switch with no number is on.
        int number = word == "v" || word == "deleted" ? 1 : 0;
        skipTo(std::from_chars(rest_.data(), rest_.data() + rest_.size(), number).ptr);
        if (rest_.starts_with(' '))
            take();
        obey(word, number);
    }

    void obey(std::string_view word, int number) {
        flush();
        const auto character =
            std::ranges::find(kCharacterWords, word, &decltype(kCharacterWords)::value_type::first);
        if (character != kCharacterWords.end()) {
            addCharacter(character->second);
        } else if (word == "u") {
            addCharacter(static_cast<char16_t>(number));
            bytesToSkip_ = group_.fallbackLength;
        } else if (word == "uc") {
            group_.fallbackLength = number;
        } else if (word == "f") {
            group_.font = number;
        } else if (word == "deff") {
            defaultFont_ = number;
        } else if (word == "fcharset") {
            fontCodePages_[group_.font.value_or(defaultFont_)] = codePageOfCharset(number);
        } else if (word == "cpg" && number > 0) {
            fontCodePages_[group_.font.value_or(defaultFont_)] = number;
        } else if (word == "ansicpg" && number > 0) {
            codePage_ = number;
        } else if (word == "plain") {
            group_.font.reset();
            group_.hidden = false;
        } else if (word == "v" || word == "deleted") {
            group_.hidden = number != 0;
        } else if (word == "bin") {
            rest_.remove_prefix(std::min(rest_.size(), static_cast<std::size_t>(std::max(number, 0))));
        } else if (std::ranges::find(kUnprintedGroups, word) != kUnprintedGroups.end()) {
            group_.printed = false;
        }
    }

    void readSymbol() {
        switch (const char c = take()) {
        case '\'': {
            const std::string_view digits = rest_.substr(0, 2);
            unsigned byte = '?';
            skipTo(std::from_chars(digits.data(), digits.data() + digits.size(), byte, 16).ptr);
            addByte(static_cast<char>(byte));
            break;
        }
        case '\\':
        case '{':
        case '}': addByte(c); break;
        case '*': group_.printed = false; break;
        case '~': addCharacter(u'\u00A0'); break;
        case '_': addByte('-'); break;
        case '\r':
        case '\n': addCharacter(u'\n'); break;
        default: break;
        }
    }

    /// Bytes are collected and then decoded together, because one character may take two bytes.
    void addByte(char byte) {
        if (bytesToSkip_ > 0)
            --bytesToSkip_;
        else if (group_.shows())
            bytes_ += byte;
    }

    void addCharacter(char16_t character) {
        flush();
        bytesToSkip_ = 0;
        if (group_.shows())
            result_.text += QChar(character);
    }

    void flush() {
        if (bytes_.isEmpty())
            return;
        const int codePage = fontCodePages_[group_.font.value_or(defaultFont_)].value_or(codePage_);
        QStringDecoder& decoder =
            decoders_.try_emplace(codePage, encodingOfCodePage(codePage).constData()).first->second;
        if (decoder.isValid()) {
            result_.text += QString(decoder(bytes_));
            result_.hasUndecodedBytes |= decoder.hasError();
        } else if (std::ranges::all_of(bytes_,
                                       [](char each) { return static_cast<unsigned char>(each) < 128; })) {
            result_.text += QLatin1String(bytes_);
        } else {
            result_.missingCodePage = codePage;
        }
        bytes_.clear();
    }

    std::string_view rest_;
    Group group_;
    int defaultFont_ = 0;
    int bytesToSkip_ = 0; ///< the substitute that follows \u for older readers
    int codePage_ = kWesternCodePage;
    std::map<int, std::optional<int>> fontCodePages_;
    std::map<int, QStringDecoder> decoders_;
    QByteArray bytes_;
    RtfText result_;
};

/// Older rich edit controls know no \u, so Cyrillic is written in its code page, as GPSS World writes it.
QByteArray escapeOf(QChar character) {
    const std::optional<QByteArray> byte = encodeText(character, {.encoding = "windows-1251"});
    if (byte && character.unicode() > 127)
        return "\\'" + byte->toHex();
    return "\\u" + QByteArray::number(static_cast<qint16>(character.unicode())) + '?';
}

} // namespace

bool hasStyles(QByteArrayView rtf) {
    static const QRegularExpression kStyle(R"(\\(?:(?:cf|highlight)[1-9]|(?:b|i|ul)\b))");
    return QString::fromLatin1(rtf).contains(kStyle);
}

QByteArray writeRtf(const QString& text) {
    QByteArray rtf = R"({\rtf1\ansi\ansicpg1251\deff0{\fonttbl{\f0\fnil\fcharset204{\*\fname Courier New;})"
                     "Courier New CYR;}}\r\n"
                     R"(\viewkind4\uc1\pard\tx1200\tx2400\tx4440\tx5280\tx6000\f0\fs20 )";
    std::map<QChar, QByteArray> escapes{
        {u'\n', "\\par\r\n"}, {u'\t', "\\tab "}, {u'\\', R"(\\)"}, {u'{', "\\{"}, {u'}', "\\}"}};
    for (const QChar character : text) {
        const auto known = escapes.find(character);
        if (known != escapes.end())
            rtf += known->second;
        else if (character.unicode() >= ' ' && character.unicode() < 127)
            rtf += character.toLatin1();
        else
            rtf += escapes.emplace(character, escapeOf(character)).first->second;
    }
    return rtf + '}';
}

qsizetype findRtf(QByteArrayView bytes) {
    const qsizetype plain = bytes.indexOf("{\\rtf1");
    const qsizetype unicode = bytes.indexOf("{\\urtf1");
    const qsizetype start = plain < 0 || unicode < 0 ? std::max(plain, unicode) : std::min(plain, unicode);
    // Text in wide characters has zero bytes too, and some Chinese characters have the bytes of the mark.
    const bool isWideText =
        QStringDecoder::encodingForData(bytes).value_or(QStringDecoder::Utf8) != QStringDecoder::Utf8;
    if (start < 0 || isWideText)
        return -1;
    // The settings before the document are binary. After lines of text, the mark is part of a plain model.
    const QByteArrayView prefix = bytes.first(start);
    const bool isBinary =
        std::ranges::any_of(prefix, [](char each) { return static_cast<unsigned char>(each) < '\t'; });
    return isBinary || prefix.trimmed().isEmpty() || prefix == QByteArrayView("\xEF\xBB\xBF") ? start : -1;
}

std::optional<RtfText> readRtf(QByteArrayView bytes) {
    return RtfReader(bytes).read();
}

} // namespace gpss
