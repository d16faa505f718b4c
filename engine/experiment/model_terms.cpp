#include "engine/experiment/model_terms.h"

#include "engine/language/fields.h"
#include "engine/language/parser.h"
#include "engine/language/spelling.h"
#include "engine/source/message_text.h"

#include <algorithm>
#include <map>
#include <set>

namespace gpss {
namespace {

/// The entities that a model mentions. Names that are used as plain values stand under Kind::None.
class Mentions {
public:
    explicit Mentions(const ParsedModel& model) {
        for (const Statement& statement : model.statements) {
            if (!statement.label.text.isEmpty()) {
                const bool isBlock = statement.info().isBlock();
                words_[isBlock ? Kind::Block : statement.info().defines].insert(statement.label.text);
            }
            for (std::size_t index = 0; index < statement.operands.size(); ++index) {
                if (!statement.isKeyword(index)) {
                    add(statement.operand(index), statement.kindOfOperand(index));
                }
            }
            for (const FunctionPoint& point : statement.points) {
                add(point.computedX, Kind::None);
                add(point.y, Kind::None);
            }
            add(statement.body);
        }
    }

    [[nodiscard]] QStringList of(Kind kind) const {
        const auto found = words_.find(kind);
        return found == words_.end() ? QStringList()
                                     : QStringList(found->second.begin(), found->second.end());
    }

    /// Whether the model has this entity, or may come to have it by computing its number.
    [[nodiscard]] bool mayHave(Kind kind, const QString& word) const {
        const bool isNumber = word.front().isDigit();
        if (kind == Kind::None) {
            return std::ranges::any_of(words_,
                                       [&](const auto& entry) { return entry.second.contains(word); });
        }
        const bool isByNumber = isNumber && (kind == Kind::Block || kind == Kind::Stream);
        // A name may stand for a number, and a number for a name.
        const bool mayBeAlias = (isNumber || of(Kind::None).contains(word)) &&
                                (computed_.contains(kind) || hasOtherSpelling(kind, isNumber));
        return of(kind).contains(word) || isByNumber || mayBeAlias;
    }

private:
    std::map<Kind, std::set<QString>> words_;
    std::set<Kind> computed_;

    [[nodiscard]] bool hasOtherSpelling(Kind kind, bool isNumber) const {
        return std::ranges::any_of(of(kind),
                                   [&](const QString& word) { return word.front().isDigit() != isNumber; });
    }

    void add(const Expression& expression, Kind kind) {
        if (const QString word = entityWord(expression); !word.isEmpty()) {
            if (kind != Kind::None || expression.isName()) {
                words_[kind].insert(word);
            }
            return;
        }
        if (!expression.isEmpty()) {
            computed_.insert(kind);
        }
        if (expression.form == Expression::Form::Element) {
            words_[Kind::None].insert(expression.text);
        }
        Kind first =
            expression.form == Expression::Form::Attribute ? infoOf(expression.sna).kind : Kind::None;
        for (const Expression& child : expression.children) {
            add(child, std::exchange(first, Kind::None));
        }
    }

    void add(const std::vector<PlusStatement>& body) {
        for (const PlusStatement& statement : body) {
            for (const Expression& expression : statement.expressions) {
                add(expression, Kind::None);
            }
            add(statement.body);
        }
    }
};

QString nearestName(const QString& word, const QStringList& candidates) {
    const QString latin = withLatinLookalikes(word);
    return candidates.contains(latin) ? latin : nearestWord(word, candidates);
}

void checkNames(const Expression& expression, Kind kind, const Mentions& mentions, const ParsedModel& model,
                const QString& measure) {
    const QString word = entityWord(expression);
    if (!word.isEmpty() && (expression.isName() || kind != Kind::None) && !mentions.mayHave(kind, word)) {
        const QStringList candidates =
            kind == Kind::None ? mentions.of(kind) + measureCandidates(model) : mentions.of(kind);
        QString nearest = nearestName(word, candidates);
        if (nearest.isEmpty() && kind != Kind::None && candidates.size() == 1) {
            nearest = candidates.first();
        }
        const QString subject = kind == Kind::None ? word : causeOf(nounOf(kind)) + ' ' + word;
        throw ExperimentError{
            nearest.isEmpty()
                ? say("experiment", "The measure %1 needs what the model lacks: %2.")
                      .arg(measure)
                      .arg(subject)
                : say("experiment", "The measure %1 needs what the model lacks: %2.\nDid you mean %3?")
                      .arg(measure)
                      .arg(subject)
                      .arg(nearest)};
    }
    Kind first = expression.form == Expression::Form::Attribute ? infoOf(expression.sna).kind : Kind::None;
    for (const Expression& child : expression.children) {
        checkNames(child, std::exchange(first, Kind::None), mentions, model, measure);
    }
}

/// The name in the case in which it was typed.
QString typedName(const ParsedModel& model, const Span& span, const QString& name) {
    if (span.line <= 0 || static_cast<std::size_t>(span.file) >= model.files.size()) {
        return name;
    }
    const QString line =
        model.files[static_cast<std::size_t>(span.file)].text.section('\n', span.line - 1, span.line - 1);
    const qsizetype at = line.indexOf(name, std::max(0, span.column - 1), Qt::CaseInsensitive);
    return at < 0 ? name : line.mid(at, name.size());
}

std::optional<FactorCandidate> candidateOf(const ParsedModel& model, const Statement& statement) {
    const auto valueOf = [&](std::size_t index) {
        const Expression& operand = statement.operand(index);
        return operand.isNumber() ? std::optional(operand.number) : std::nullopt;
    };
    const QString& label = statement.label.text;
    if (statement.verb == Verb::Equ && !label.isEmpty()) {
        return FactorCandidate{Kind::None, label, typedName(model, statement.label.span, label), valueOf(0)};
    }
    if (statement.verb == Verb::Storage && !label.isEmpty()) {
        const QString spelling =
            label.front().isDigit() ? 'S' + label : typedName(model, statement.label.span, label);
        return FactorCandidate{Kind::Storage, label, spelling, valueOf(0)};
    }
    const Expression& target = statement.operand(0);
    if (statement.verb == Verb::Initial && target.isAttribute(Sna::X) && !target.children.empty()) {
        if (const QString name = entityWord(target.children[0]); !name.isEmpty()) {
            const QString spelling = attributeText("X", typedName(model, statement.operands[0].span, name));
            return FactorCandidate{Kind::Savevalue, name, spelling, valueOf(1)};
        }
    }
    return {};
}

} // namespace

QString entityWord(const Expression& operand) {
    if (operand.isNumber()) {
        return figureText(operand.number);
    }
    return operand.isName() ? operand.text : QString();
}

QString attributeText(const QString& attribute, const QString& entity) {
    return entity.front().isDigit() ? attribute + entity : attribute + '$' + entity;
}

std::vector<FactorCandidate> factorCandidates(const ParsedModel& model) {
    std::vector<FactorCandidate> candidates;
    std::set<std::pair<Kind, QString>> seen;
    for (const Statement& statement : model.statements) {
        if (auto candidate = candidateOf(model, statement);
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
        if (candidate.spelling.toUpper() == wanted) {
            return candidate;
        }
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
    const Mentions mentions(model);
    QStringList measures;
    for (const auto& [kind, attributes] : kAttributes) {
        for (const QString& entity : mentions.of(kind)) {
            for (const QString& attribute : attributes) {
                measures << attributeText(attribute, entity);
            }
        }
    }
    return measures;
}

void checkMeasure(const ParsedModel& model, const QString& measure) {
    std::vector<Diagnostic> diagnostics;
    const Expression expression = parseExpression(measure, model.dialect, diagnostics);
    for (const Diagnostic& diagnostic : diagnostics) {
        if (diagnostic.severity == Severity::Error) {
            const QString nearest = nearestName(measure.toUpper(), measureCandidates(model));
            const QString advice = nearest.isEmpty()
                                       ? adviceOf(diagnostic.message)
                                       : causeOf(say("experiment", "Did you mean %1?").arg(nearest));
            throw ExperimentError{say("experiment", "The measure %1 cannot be read. %2\n%3")
                                      .arg(measure)
                                      .arg(causeOf(diagnostic.message))
                                      .arg(advice)};
        }
    }
    checkNames(expression, Kind::None, Mentions(model), model, measure);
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
