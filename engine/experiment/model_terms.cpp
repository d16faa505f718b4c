#include "engine/experiment/model_terms.h"

#include "engine/language/fields.h"
#include "engine/language/parser.h"
#include "engine/language/spelling.h"
#include "engine/source/message_text.h"

#include <algorithm>
#include <set>

namespace gpss {
namespace {

/// Whether the model has this entity, or may come to have it by computing its number.
bool mayHave(const NamedEntities& entities, Kind kind, const QString& word) {
    if (kind == Kind::None)
        return entities.placeOf(word) != nullptr;
    const bool isNumber = word.front().isDigit();
    if (entities.placeOf(kind, word) != nullptr ||
        (isNumber && (kind == Kind::Block || kind == Kind::Stream))) {
        return true;
    }
    // The measure may give by its number an entity that the model gives by its name, or the other way round.
    const auto isSpelledOtherwise = [&](const QString& other) { return other.front().isDigit() != isNumber; };
    return (isNumber || entities.placeOf(Kind::None, word) != nullptr) &&
           (entities.placeOf(kind, {}) != nullptr ||
            std::ranges::any_of(entities.wordsOf(kind), isSpelledOtherwise));
}

QString nearestName(const QString& word, const QStringList& candidates) {
    const QString latin = withLatinLookalikes(word);
    return candidates.contains(latin) ? latin : nearestWord(word, candidates);
}

void checkNames(const Expression& expression, Kind kind, const NamedEntities& entities,
                const ParsedModel& model, const QString& measure) {
    const QString word = entityWord(expression);
    if (!word.isEmpty() && (expression.isName() || kind != Kind::None) && !mayHave(entities, kind, word)) {
        const QStringList candidates =
            kind == Kind::None ? entities.wordsOf(kind) + measureCandidates(model) : entities.wordsOf(kind);
        QString nearest = nearestName(word, candidates);
        if (nearest.isEmpty() && kind != Kind::None && candidates.size() == 1)
            nearest = candidates.first();
        const QString subject = kind == Kind::None ? word : causeOf(nounOf(kind)) + ' ' + word;
        throw ExperimentError{
            nearest.isEmpty()
                ? say("experiment", "The measure %1 names something that is not in the model: %2.")
                      .arg(measure)
                      .arg(subject)
                : say("experiment",
                      "The measure %1 names something that is not in the model: %2.\nDid you mean %3?")
                      .arg(measure)
                      .arg(subject)
                      .arg(nearest)};
    }
    Kind first = expression.form == Expression::Form::Attribute ? infoOf(expression.sna).kind : Kind::None;
    for (const Expression& child : expression.children)
        checkNames(child, std::exchange(first, Kind::None), entities, model, measure);
}

/// The name of an entity stands for its number, such as 10001, which nobody wants to measure.
void refuseBareNames(const Expression& expression, const std::vector<Reference>& references,
                     const QString& measure) {
    if (expression.form == Expression::Form::Operation && expression.operation <= Operator::Subtract)
        for (const Expression& child : expression.children)
            refuseBareNames(child, references, measure);
    const auto givesItValue = [&](const Reference& each) {
        return each.name == expression.text && each.kind == Kind::None && each.givesValue() && !each.isLocal;
    };
    if (!expression.isName() || std::ranges::any_of(references, givesItValue))
        return;
    static const std::vector<std::pair<Kind, const char*>> kUsualAttributes{
        {Kind::Savevalue, "X"}, {Kind::Variable, "V"}, {Kind::Queue, "QT"},     {Kind::Facility, "FR"},
        {Kind::Storage, "SR"},  {Kind::Table, "TB"},   {Kind::UserChain, "CA"}, {Kind::Function, "FN"},
        {Kind::Matrix, "MX"},   {Kind::Switch, "LS"},  {Kind::Group, "GT"},     {Kind::NumericGroup, "GN"},
        {Kind::Parameter, "P"}, {Kind::Block, "N"}};
    const NamedEntities entities(references);
    for (const auto& [kind, attribute] : kUsualAttributes) {
        if (entities.placeOf(kind, expression.text) != nullptr) {
            throw ExperimentError{
                say("experiment", "In the measure %1, the bare name %2 gives only the number of what it "
                                  "names.\nDid you mean %3?")
                    .arg(measure)
                    .arg(expression.text)
                    .arg(attributeText(attribute, expression.text) + (kind == Kind::Matrix ? "(1,1)" : ""))};
        }
    }
}

std::optional<FactorCandidate> candidateOf(const TypedText& text, const Statement& statement) {
    const auto valueOf = [&](std::size_t index) {
        const Expression& operand = statement.operand(index);
        return operand.isNumber() ? std::optional(operand.number) : std::nullopt;
    };
    const QString& label = statement.label.text;
    if (statement.verb == Verb::Equ && !label.isEmpty())
        return FactorCandidate{Kind::None, label, text.spellingOf(statement.label.span, label), valueOf(0)};
    if (statement.verb == Verb::Storage && !label.isEmpty()) {
        const QString spelling =
            label.front().isDigit() ? 'S' + label : text.spellingOf(statement.label.span, label);
        return FactorCandidate{Kind::Storage, label, spelling, valueOf(0)};
    }
    const Expression& target = statement.operand(0);
    if (statement.verb == Verb::Initial && target.isAttribute(Sna::X) && !target.children.empty()) {
        if (const QString name = entityWord(target.children[0]); !name.isEmpty()) {
            const QString spelling = attributeText("X", text.spellingOf(target.children[0].span, name));
            return FactorCandidate{Kind::Savevalue, name, spelling, valueOf(1)};
        }
    }
    return {};
}

} // namespace

std::vector<FactorCandidate> factorCandidates(const ParsedModel& model) {
    std::vector<FactorCandidate> candidates;
    std::set<std::pair<Kind, QString>> seen;
    const TypedText text(model);
    for (const Statement& statement : model.statements) {
        if (auto candidate = candidateOf(text, statement);
            candidate && seen.emplace(candidate->kind, candidate->name).second) {
            candidates.push_back(std::move(*candidate));
        }
    }
    // The EQU of a storage's name only numbers the storage.
    std::erase_if(candidates, [&](const FactorCandidate& candidate) {
        return candidate.kind == Kind::None && seen.contains({Kind::Storage, candidate.name});
    });
    return candidates;
}

FactorCandidate factorNamed(const ParsedModel& model, const QString& name) {
    const std::vector<FactorCandidate> candidates = factorCandidates(model);
    const QString wanted = name.trimmed().toUpper();
    QStringList spellings;
    for (const FactorCandidate& candidate : candidates) {
        if (candidate.spelling.toUpper() == wanted)
            return candidate;
        spellings << candidate.spelling;
    }
    QStringList words;
    for (const FactorCandidate& candidate : candidates) {
        if (candidate.name == wanted ||
            (candidate.kind == Kind::Storage && attributeText("S", candidate.name) == wanted)) {
            return candidate;
        }
        words << (wanted.contains('$') ? candidate.spelling.toUpper() : candidate.name);
    }
    if (candidates.empty()) {
        throw ExperimentError{say("experiment",
                                  "The model has no factor %1.\nA factor is an EQU name, a storage, "
                                  "or a savevalue that INITIAL sets, and the model has none.")
                                  .arg(name)};
    }
    if (const qsizetype nearest = words.indexOf(nearestName(wanted, words)); nearest >= 0) {
        throw ExperimentError{say("experiment", "The model has no factor %1.\nDid you mean %2?")
                                  .arg(name)
                                  .arg(spellings[nearest])};
    }
    throw ExperimentError{say("experiment", "The model has no factor %1.\nThese can be varied: %2.")
                              .arg(name)
                              .arg(spellings.mid(0, 20).join(", "))};
}

std::vector<const Statement*> definitionsOf(const ParsedModel& model, const Override& given) {
    const TypedText text(model);
    std::vector<const Statement*> definitions;
    for (const Statement& statement : model.statements) {
        const std::optional<FactorCandidate> factor = candidateOf(text, statement);
        if (factor && factor->kind == given.kind && factor->name.toStdString() == given.name)
            definitions.push_back(&statement);
    }
    return definitions;
}

void writeFactors(ParsedModel& model, const std::vector<Override>& values) {
    for (const Override& given : values) {
        for (const Statement* definition : definitionsOf(model, given)) {
            std::vector<Operand>& operands = model.statements[definition - model.statements.data()].operands;
            const std::size_t index = given.kind == Kind::Savevalue ? 1 : 0;
            operands.resize(std::max(operands.size(), index + 1));
            operands[index].value = {
                .form = Expression::Form::Number, .isInteger = !given.isReal, .number = given.value};
        }
    }
}

QStringList measureCandidates(const ParsedModel& model) {
    static const std::vector<std::pair<Kind, QStringList>> kAttributes{
        {Kind::Queue, {"QT", "QA", "QM"}},
        {Kind::Facility, {"FR", "FT", "FC"}},
        {Kind::Storage, {"SR", "SA"}},
        {Kind::Table, {"TB"}},
        {Kind::UserChain, {"CA", "CT"}},
        {Kind::Savevalue, {"X"}},
        {Kind::Block, {"N"}},
    };
    const NamedEntities entities(referencesOf(model));
    QStringList measures;
    for (const auto& [kind, attributes] : kAttributes) {
        for (const QString& entity : entities.wordsOf(kind))
            for (const QString& attribute : attributes)
                measures << attributeText(attribute, entity);
    }
    return measures;
}

void checkMeasure(const ParsedModel& model, const QString& measure) {
    std::vector<Diagnostic> diagnostics;
    const Expression expression = parseExpression(measure, model.dialect, diagnostics);
    if (const Diagnostic* error = firstErrorOf(diagnostics)) {
        const QString nearest = nearestName(measure.toUpper(), measureCandidates(model));
        const QString advice = nearest.isEmpty()
                                   ? adviceOf(error->message)
                                   : causeOf(say("experiment", "Did you mean %1?").arg(nearest));
        throw ExperimentError{say("experiment", "The measure %1 cannot be read. %2\n%3")
                                  .arg(measure)
                                  .arg(causeOf(error->message))
                                  .arg(advice)};
    }
    const std::vector<Reference> references = referencesOf(model);
    checkNames(expression, Kind::None, NamedEntities(references), model, measure);
    refuseBareNames(expression, references, measure);
}

std::optional<PlainMeasure> plainMeasure(const QString& measure, Dialect dialect) {
    std::vector<Diagnostic> diagnostics;
    const Expression expression = parseExpression(measure, dialect, diagnostics);
    if (hasErrors(diagnostics) || expression.form != Expression::Form::Attribute ||
        expression.children.size() != 1 || entityWord(expression.children[0]).isEmpty()) {
        return {};
    }
    return PlainMeasure{expression.sna, entityWord(expression.children[0])};
}

} // namespace gpss
