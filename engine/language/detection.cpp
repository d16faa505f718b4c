#include "engine/language/detection.h"

#include "engine/language/fields.h"
#include "engine/language/function_points.h"
#include "engine/language/words.h"
#include "engine/source/limits.h"

#include <QSet>

#include <algorithm>

namespace gpss {
namespace {

/// The signs that give away a model's dialect, the strongest first.
enum class Sign : std::uint8_t { World, H, Pc, Classic, SimulateAndEnd, OldForms, Count };

struct Evidence {
    Span span;
    QString text;
};

class Survey {
public:
    Detection run(std::span<const QStringView> lines) {
        for (const QStringView line : lines) {
            ++lineNumber_;
            line_ = line;
            if (pictureLines_ > 0)
                --pictureLines_;
            else if (line.size() <= kMaxLineLength)
                surveyLine();
            if (found(Sign::World) || end_)
                break;
        }
        return conclude();
    }

private:
    [[nodiscard]] Evidence evidenceAt(const Field& field) const {
        return {{0, lineNumber_, field.start + 1, field.length}, field.in(line_).toString()};
    }
    std::optional<Evidence>& found(Sign sign) { return found_[static_cast<std::size_t>(sign)]; }

    void note(Sign sign, const Evidence& evidence) {
        if (!found(sign))
            found(sign) = evidence;
    }

    void note(Sign sign, const Field& field) { note(sign, evidenceAt(field)); }

    /// A name such as Operator begins as OPERCOL does, and is no sign of GPSS/H.
    [[nodiscard]] bool isOnlyLikeVerbOfH(const Fields& card) const {
        return card.verb->dialects == kH &&
               matchVerb(card.verbWord.in(line_), Dialect::H).way == VerbMatch::Way::Misspelt;
    }

    void surveyLine() {
        Fields fields = splitFields(line_, Dialect::World);
        if (fields.verbWord.isEmpty() ||
            (isInFunction_ && startsWithComputedX(line_.mid(fields.number.end()))))
            return;
        if (!fields.verb || !fields.verb->isIn(Dialect::World) || !fields.label.isEmpty()) {
            // On a card, what follows the verb may be a comment, and the verb may be cut short.
            if (Fields card = splitFields(line_, Dialect::H);
                card.verb && card.verb->isIn(Dialect::H) && !isOnlyLikeVerbOfH(card) &&
                (!fields.verb || !fields.verb->isIn(Dialect::World) ||
                 (card.label.isEmpty() && fields.label.start > 1)))
                fields = std::move(card);
        }
        if (!fields.label.isEmpty())
            noteName(fields.label.in(line_));
        if (!fields.verb) {
            const Key word(fields.verbWord.in(line_));
            if (line_[fields.verbWord.start] == '@' || word == "MOVE" ||
                (isScreenCommand(word) && word != "SAVE"))
                note(Sign::Pc, fields.verbWord);
            return;
        }
        isInFunction_ = fields.verb->verb == Verb::Function;
        surveyVerb(fields);
        for (std::size_t index = 0; index < fields.operands.size() && !fields.operands[index].afterBlank;
             ++index)
            surveyOperand(*fields.verb, index, fields.operands[index]);
    }

    void surveyBlock(const Fields& fields) {
        ++blocks_;
        if (fields.number.isEmpty()) {
            numberedInOrder_ = false;
            return;
        }
        numberedInOrder_ = numberedInOrder_ && fields.number.in(line_).toInt() == blocks_;
        if (!numberedBlock_)
            numberedBlock_ = evidenceAt({fields.number.start, fields.verbWord.end() - fields.number.start});
    }

    void surveyVerb(const Fields& fields) {
        const VerbInfo& verb = *fields.verb;
        const QStringView first = fields.operands.empty() ? QStringView() : fields.operands.front().in(line_);
        if (verb.isBlock())
            surveyBlock(fields);
        if (verb.defines != Kind::None && fields.label.isEmpty() &&
            (!fields.number.isEmpty() || fields.operands.size() > 1))
            note(Sign::OldForms, fields.verbWord);
        switch (verb.verb) {
        case Verb::Simulate: hasSimulate_ = true; break;
        case Verb::End:
            if (!line_.mid(fields.verbWord.end()).startsWith(';'))
                end_ = evidenceAt(fields.verbWord);
            break;
        case Verb::Reallocate:
            note(Key(first) == "COM" && fields.operands.size() <= 2 ? Sign::H : Sign::Classic,
                 fields.verbWord);
            break;
        case Verb::Job: note(Sign::Classic, fields.verbWord); break;
        case Verb::Print: note(Sign::OldForms, fields.verbWord); break;
        case Verb::Initial:
            if (std::ranges::any_of(fields.operands, [this](const Field& operand) {
                    return operand.in(line_).contains('/') && !operand.in(line_).contains('"');
                }))
                note(Sign::OldForms, fields.verbWord);
            break;
        case Verb::Putpic:
        case Verb::Bputpic: {
            const qsizetype option = line_.indexOf(u"LINES=", 0, Qt::CaseInsensitive);
            const QStringView count = line_.mid(option + 6);
            pictureLines_ =
                option < 0 ? 1
                           : count.first(std::ranges::find_if_not(count, isDigit) - count.begin()).toInt();
            note(Sign::H, fields.verbWord);
            break;
        }
        default:
            // These verbs prove nothing: IF, ELSE and GOTO may be PLUS text that has lost its PROCEDURE line,
            // and GPSS/360 has READ and WRITE too.
            if (verb.dialects == kH && !listed(verb.name, "IF ELSE GOTO"))
                note(Sign::H, fields.verbWord);
            else if (verb.dialects == kWorld && !listed(verb.name, "READ WRITE CLOSE EXIT"))
                note(Sign::World, fields.verbWord);
        }
    }

    static bool isDoubtful(std::string_view word) {
        const std::size_t letters = word.find_first_of("0123456789");
        return letters != std::string_view::npos && listed(word.substr(0, letters), "K XH FRN XID") &&
               word.find_first_not_of("0123456789", letters) == std::string_view::npos;
    }

    void noteName(QStringView word) {
        if (isDoubtful(Key(word)))
            names_.insert(word.toString().toUpper());
    }

    void surveyOperand(const VerbInfo& verb, std::size_t index, const Field& operand) {
        const bool namesEntity = verb.verb == Verb::Gate ||
                                 (index < verb.operands.size() && verb.operands[index].kind != Kind::None);
        QChar before;
        for (int position = operand.start; position < operand.end();) {
            const QChar character = line_[position];
            if (character == '"')
                return;
            if (!isNamePart(character)) {
                const bool opensTerm = before.isNull() || isOneOf(before, u"(,=+-*/");
                if (character == '&' && opensTerm && position + 1 < operand.end() &&
                    isNameStart(line_[position + 1]))
                    note(Sign::H, operand);
                before = character.isSpace() ? before : character;
                ++position;
                continue;
            }
            Field word{position, 0};
            while (position < operand.end() && isNamePart(line_[position]))
                ++position;
            word.length = position - word.start;
            if (before == '$' || (namesEntity && word.start == operand.start))
                noteName(word.in(line_));
            if (before != '$' && !isDigit(character))
                surveyWord(word, line_.first(operand.end()).mid(position));
            before = character;
        }
    }

    void surveyWord(const Field& word, QStringView after) {
        const Key key(word.in(line_));
        const bool isCalled = after.trimmed().startsWith('(');
        if (isCalled && isWorldDistribution(key))
            note(Sign::World, word);
        else if (after.startsWith('(') && (listed(key, "RVEXPO RVNORM RVTRI") || snaNamed(key, Dialect::H)))
            note(Sign::H, word);
        else if ((after.startsWith('$') && listed(key, "XH MH")) ||
                 (isCalled && key.view().starts_with("MH")))
            note(Sign::OldForms, word);
        else if (isDoubtful(key))
            doubtful_.push_back(evidenceAt(word));
    }

    Detection conclude() {
        // `K1` is a constant only if the model does not use it as a name.
        for (const Evidence& word : doubtful_) {
            const QString upper = word.text.toUpper();
            if (!names_.contains(upper))
                note(upper.startsWith('K')    ? Sign::Classic
                     : upper.startsWith("XH") ? Sign::OldForms
                                              : Sign::H,
                     word);
        }
        if (numberedBlock_ && (end_ || numberedInOrder_))
            note(end_ ? Sign::Pc : Sign::Classic, *numberedBlock_);
        if (hasSimulate_ && end_)
            note(Sign::SimulateAndEnd, *end_);

        constexpr std::array kDialectOfSign{Dialect::World,   Dialect::H, Dialect::Pc,
                                            Dialect::Classic, Dialect::H, Dialect::Classic};
        const auto strongest =
            std::ranges::find_if(found_, [](const auto& evidence) { return evidence.has_value(); });
        if (strongest == found_.end() || strongest == found_.begin())
            return {};
        const auto sign = static_cast<std::size_t>(strongest - found_.begin());
        const Rules& rules = rulesOf(kDialectOfSign[sign]);
        Message message =
            static_cast<Sign>(sign) == Sign::SimulateAndEnd
                ? say("dialect-detected",
                      "this model is read as GPSS/H, because it has SIMULATE and END\n"
                      "If it comes from a GPSS/360 textbook, add the line ;@dialect classic.")
                : say("dialect-detected",
                      "this model is read as %1, because of “%2”\n"
                      "The line ;@dialect %3 confirms that; another dialect can be named likewise.")
                      .arg(rules.title)
                      .arg((*strongest)->text.simplified())
                      .arg(rules.name);
        return {kDialectOfSign[sign], Diagnostic{Severity::Note, (*strongest)->span, std::move(message)}};
    }

    QStringView line_;
    int lineNumber_ = 0;
    int pictureLines_ = 0;
    int blocks_ = 0;
    bool numberedInOrder_ = true;
    bool hasSimulate_ = false;
    bool isInFunction_ = false;
    std::optional<Evidence> numberedBlock_;
    std::optional<Evidence> end_;
    std::array<std::optional<Evidence>, static_cast<std::size_t>(Sign::Count)> found_;
    std::vector<Evidence> doubtful_;
    QSet<QString> names_;
};

} // namespace

Detection detectDialect(std::span<const QStringView> lines) {
    return Survey().run(lines);
}

} // namespace gpss
