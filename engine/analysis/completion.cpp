#include "engine/analysis/completion.h"

#include "engine/analysis/manual.h"
#include "engine/analysis/tokens.h"
#include "engine/language/fields.h"
#include "engine/language/words.h"
#include "engine/source/message_text.h"

#include <QRegularExpression>

#include <algorithm>

namespace gpss {
namespace {

Kind kindOfTypedOperand(const Fields& fields, QStringView line, std::size_t index) {
    Statement statement;
    statement.verb = fields.verb->verb;
    if (const ConditionInfo* condition = conditionNamed(Key(fields.condition.in(line)), *fields.verb))
        statement.condition = condition->condition;
    for (const Field& field : fields.operands) {
        Expression& value = statement.operands.emplace_back().value;
        if (!field.isEmpty() && statement.operands.size() != index + 1) {
            value.form = Expression::Form::Name;
            value.text = field.in(line).toString().toUpper();
        }
    }
    return statement.kindOfOperand(index);
}

void findAttribute(Caret& caret, const QString& line, int position, Dialect dialect) {
    static const QRegularExpression kAttribute(
        R"((?<![\p{L}\d_$&])([A-Za-z]+\d*)(?:(\$|\*\$?|\()([\p{L}\d_]*)(\([^()]*\)|\))?)?(?![\p{L}_]))");
    for (const QRegularExpressionMatch& match : kAttribute.globalMatch(line)) {
        if (position < match.capturedStart() || position > match.capturedEnd())
            continue;
        const Key word(match.capturedView(1));
        const QStringView joint = match.capturedView(2);
        const bool hasSpecifier =
            !joint.isEmpty() && (joint != u"(" || rulesOf(dialect).specifiersInParentheses);
        const SnaInfo* whole = snaSpelledBy(word, dialect);
        caret.sna = whole != nullptr || !hasSpecifier ? whole : snaNamed(word, dialect);
        if (caret.sna == nullptr)
            continue;
        caret.attribute = whole != nullptr ? match.captured(1) : match.captured();
        if (caret.attribute.count(')') > caret.attribute.count('('))
            caret.attribute.chop(1);
        if (whole == nullptr && position >= match.capturedStart(3) && position <= match.capturedEnd(3)) {
            caret.isSpecifier = true;
            caret.kind = joint.startsWith('*') ? Kind::Parameter : caret.sna->kind;
        }
        return;
    }
}

void placeInOperands(Caret& caret, const Fields& fields, QStringView line, int position) {
    const auto& operands = fields.operands;
    const auto after =
        std::ranges::find_if(operands, [&](const Field& each) { return each.start > position; });
    const auto index = static_cast<std::size_t>(std::max<std::ptrdiff_t>(0, after - operands.begin() - 1));
    const bool isPastEnd = after == operands.end() && !operands.empty() && !operands.back().isEmpty() &&
                           position > operands.back().end();
    if (isPastEnd && fields.verb->syntax != OperandSyntax::Expression)
        return;
    caret.part = Caret::Part::Operand;
    caret.operand = static_cast<int>(index);
    caret.opensOperand =
        operands.empty() || caret.wordStart <= operands[index].start || operands[index].isEmpty();
    if (caret.opensOperand)
        caret.kind = kindOfTypedOperand(fields, line, index);
}

void placeInStatement(Caret& caret, const QString& line, int position, Dialect dialect) {
    const Fields fields = splitFields(line, dialect);
    caret.verb = fields.verb;
    if (!fields.comment.isEmpty() && position > fields.comment.start)
        return;
    const Field& verb = fields.verbWord;
    const bool isUnknown = fields.verb == nullptr;
    // Until its verb has been typed in full, `Again SEI` reads as an unknown verb with an operand.
    const bool followsLabel =
        isUnknown && fields.label.isEmpty() && position > verb.end() &&
        QStringView(line).sliced(verb.end(), std::max(0, caret.wordStart - verb.end())).trimmed().isEmpty();
    if (verb.isEmpty() || followsLabel || (position <= verb.end() && position > fields.label.end()) ||
        (position <= verb.end() && fields.label.isEmpty())) {
        caret.part = Caret::Part::Verb;
    } else if (isUnknown || position <= verb.end()) {
        return;
    } else if (fields.condition.isEmpty() ? fields.verb->needsCondition && fields.operands.size() <= 1
                                          : position <= fields.condition.end()) {
        caret.part = Caret::Part::Condition;
    } else {
        placeInOperands(caret, fields, line, position);
    }
}

class Offers {
public:
    Offers(const Caret& caret, Dialect dialect, const NameIndex& names)
        : caret_(caret), dialect_(dialect), names_(names) {}

    void addVerbs() {
        constexpr std::string_view kCommonest = "ADVANCE ASSIGN DEPART ENTER GENERATE LEAVE QUEUE RELEASE "
                                                "SAVEVALUE SEIZE START STORAGE TERMINATE TRANSFER";
        for (const bool common : {true, false}) {
            for (const VerbInfo& verb : verbs()) {
                if (verb.isIn(dialect_) && listed(verb.name, kCommonest) == common && fits(toText(verb.name)))
                    found_.push_back({toText(verb.name), summaryOf(toText(verb.name))});
            }
        }
    }

    void addConditions() {
        for (const QString& word : wordsIn(caret_.verb->conditions))
            add(word, causeOf(meaningOf(conditionNamed(Key(word), *caret_.verb)->condition)));
    }

    void addWords(std::string_view words, const QString& meaning = {}) {
        for (const QString& word : wordsIn(words))
            add(word, meaning);
    }

    void addNames(Kind kind) {
        for (const Occurrence* name : names_.namesOf(kind)) {
            // The index of names may already hold the half-typed word, which must not be offered as its own
            // completion.
            const bool isBeingTyped = !name->isDefinition && names_.countOf(name->name) == 1 &&
                                      name->span.column == caret_.wordStart + 1 &&
                                      caret_.word.startsWith(name->name, Qt::CaseInsensitive) &&
                                      name->verb == verb();
            if (!isBeingTyped)
                add(name->typed, causeOf(nounOf(kind)));
        }
    }

    void addTerms() {
        addNames(Kind::None);
        for (const SnaInfo& sna : snas()) {
            const bool takesName = sna.kind != Kind::None && sna.kind != Kind::Stream;
            if ((sna.dialects & setOf(dialect_)) != 0)
                add(toText(sna.name) + (takesName                  ? "$"
                                        : sna.kind == Kind::Stream ? "1"
                                                                   : ""),
                    causeOf(meaningOf(sna)));
        }
        const bool mayCall = !caret_.opensOperand || !rulesOf(dialect_).expressionsNeedParentheses ||
                             caret_.verb->syntax == OperandSyntax::Expression;
        for (const QString& name : procedureNames(dialect_)) {
            if (fits(name))
                found_.push_back({(mayCall ? "" : "(") + name + '(', summaryOf(name)});
        }
    }

    std::vector<Completion> take() { return std::move(found_); }

private:
    [[nodiscard]] Verb verb() const { return caret_.verb != nullptr ? caret_.verb->verb : Verb::Procedure; }
    [[nodiscard]] bool fits(const QString& word) const {
        return word.startsWith(caret_.prefix, Qt::CaseInsensitive);
    }

    void add(const QString& word, const QString& meaning) {
        if (fits(word))
            found_.push_back({word, meaning});
    }

    const Caret& caret_;
    Dialect dialect_;
    const NameIndex& names_;
    std::vector<Completion> found_;
};

} // namespace

Caret caretAt(const QString& line, int position, Dialect dialect, LineKind kind) {
    Caret caret;
    const QString plain = withPlainPunctuation(line);
    position = std::clamp(position, 0, static_cast<int>(plain.size()));
    int end = position;
    for (caret.wordStart = position; caret.wordStart > 0 && isNamePart(plain[caret.wordStart - 1]);)
        --caret.wordStart;
    if (rulesOf(dialect).hasControlLanguage && caret.wordStart > 0 && plain[caret.wordStart - 1] == '&')
        --caret.wordStart;
    while (end < plain.size() && isNamePart(plain[end]))
        ++end;
    caret.prefix = plain.mid(caret.wordStart, position - caret.wordStart);
    caret.word = plain.mid(caret.wordStart, end - caret.wordStart);

    if (kind == LineKind::Plus)
        caret.part = Caret::Part::Plus;
    else if (kind != LineKind::Verbatim && kind != LineKind::FunctionPoints)
        placeInStatement(caret, plain, position, dialect);
    if (plain.first(position).count('"') % 2 == 1)
        caret.part = Caret::Part::Nowhere;
    if (caret.part == Caret::Part::Operand || caret.part == Caret::Part::Plus)
        findAttribute(caret, plain, position, dialect);
    return caret;
}

std::vector<Completion> completionsAt(const Caret& caret, Dialect dialect, const NameIndex& names) {
    Offers offers(caret, dialect, names);
    if (caret.part == Caret::Part::Verb) {
        offers.addVerbs();
    } else if (caret.part == Caret::Part::Condition) {
        offers.addConditions();
    } else if (caret.isSpecifier) {
        offers.addNames(caret.kind);
    } else if (caret.part == Caret::Part::Plus) {
        offers.addWords(kPlusKeywords);
        offers.addTerms();
    } else if (caret.part == Caret::Part::Operand) {
        if (caret.kind != Kind::None)
            offers.addNames(caret.kind);
        const bool isListed = caret.opensOperand && caret.operand < std::ssize(caret.verb->operands);
        const OperandInfo* operand = isListed ? &caret.verb->operands[caret.operand] : nullptr;
        if (operand != nullptr)
            offers.addWords(operand->keywords, causeOf(meaningOf(*operand)));
        if (operand == nullptr || !operand->onlyKeywords)
            offers.addTerms();
    }
    return offers.take();
}

QString helpWordAt(const Caret& caret, Dialect dialect) {
    if (caret.sna != nullptr)
        return toText(caret.sna->name);
    const bool isInExpression = caret.part == Caret::Part::Operand || caret.part == Caret::Part::Plus;
    if (isInExpression && procedureNames(dialect).contains(caret.word, Qt::CaseInsensitive))
        return caret.word.toUpper();
    if (caret.part == Caret::Part::Plus)
        return "PROCEDURE";
    return caret.verb != nullptr ? toText(caret.verb->name) : QString();
}

QString stateExpressionOf(const Occurrence& occurrence) {
    static constexpr std::array<const char*, kKindCount + 1> kPrefixes{
        "F$",  "S$",  "Q$",  "TB$", "LS$",   "X$", nullptr, "CH$",
        "GT$", "GN$", "FN$", "V$",  nullptr, "P$", "W$",    ""};
    const char* prefix = occurrence.verb == Verb::Bvariable && occurrence.isDefinition
                             ? "BV$"
                             : kPrefixes[static_cast<std::size_t>(occurrence.kind)];
    return prefix == nullptr || occurrence.scope != 0 ? QString() : prefix + occurrence.typed;
}

} // namespace gpss
