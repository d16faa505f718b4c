#include "engine/analysis/constants.h"

#include "engine/language/words.h"

#include <QRegularExpression>

#include <cmath>

namespace gpss {
namespace {

/// Definitions may refer to each other in a circle, so an evaluation gives up after this many steps.
constexpr int kMostEvaluationSteps = 200;

const Expression* fixedValueOf(const Reference& reference) {
    const Statement& statement = *reference.statement;
    if (statement.verb == Verb::Equ)
        return &statement.operand(0);
    return statement.verb == Verb::Let ? &statement.operand(1) : nullptr;
}

bool onlyDeclares(Verb verb) {
    return verb == Verb::Integer || verb == Verb::Real;
}

} // namespace

std::optional<DistributionMoments> momentsOf(const QString& name, std::span<const double> arguments) {
    const auto is = [&](std::string_view names, std::size_t count) {
        return arguments.size() == count && listed(Key(name), names);
    };
    std::array<double, 3> padded{};
    std::copy_n(arguments.begin(), std::min(arguments.size(), padded.size()), padded.begin());
    const auto [a, b, c] = padded;
    if (is("RVEXPO", 1))
        return DistributionMoments{a, a * a, true};
    if (is("EXPONENTIAL", 2))
        return DistributionMoments{a + b, b * b, a == 0};
    if (is("NORMAL RVNORM", 2))
        return DistributionMoments{a, b * b};
    if (is("UNIFORM", 2))
        return DistributionMoments{(a + b) / 2, std::pow(b - a, 2) / 12};
    if (is("GAMMA", 3))
        return DistributionMoments{a + b * c, b * b * c};
    if (is("POISSON", 1))
        return DistributionMoments{a};
    if (is("DUNIFORM", 2))
        return DistributionMoments{(a + b) / 2};
    if (is("TRIANGULAR RVTRI", 3))
        return DistributionMoments{(a + b + c) / 3};
    if (is("WEIBULL", 3) && c > 0)
        return DistributionMoments{a + b * std::tgamma(1 + 1 / c)};
    if (is("LOGNORMAL", 3))
        return DistributionMoments{a + std::exp(b + c * c / 2)};
    return std::nullopt;
}

Constants::Constants(const ParsedModel& model, const std::vector<Reference>& references)
    : rules_(rulesOf(model.dialect)) {
    const Statement* lastStart = nullptr;
    for (const Statement& statement : model.statements)
        lastStart = statement.verb == Verb::Start && !rules_.equAppliesAtTranslation ? &statement : lastStart;
    for (const Reference& reference : references) {
        const Statement* statement = reference.statement;
        if (!reference.givesValue() || reference.isLocal || onlyDeclares(statement->verb))
            continue;
        if (reference.kind == Kind::Block)
            labels_.insert(reference.name, statement->blockNumber);
        if (reference.kind != Kind::None)
            continue;
        const bool isFirst = !hasValue(reference.name);
        values_.insert(reference.name, isFirst ? fixedValueOf(reference) : nullptr);
        if (isFirst || statement->verb != Verb::Equ || lastStart == nullptr || statement < lastStart)
            valuesInRuns_.insert(reference.name, values_.value(reference.name));
    }
    for (const Statement& statement : model.statements)
        forEachPart(statement.body, [this](const Expression& part) { noteWordsOfStrings(part); });

    for (const Reference& reference : references) {
        const bool saves = reference.kind == Kind::Savevalue && reference.role == Reference::Role::Operand;
        if (reference.kind == Kind::None || !(reference.givesValue() || saves))
            continue;
        const QString key = keyOf(reference);
        savesIndirectly_ = savesIndirectly_ || (saves && key.isEmpty());
        auto& known = definitions_[static_cast<std::size_t>(reference.kind)];
        const bool isRedefinedByCommand =
            hasValue(reference.name) && values_.value(reference.name) == nullptr;
        known.insert(key, known.contains(key) || isRedefinedByCommand ? nullptr : reference.statement);
    }
}

// PLUS can perform a string as a command, so any name in a string may be given a value at run time.
void Constants::noteWordsOfStrings(const Expression& expression) {
    static const QRegularExpression kWord(R"(\p{L}[\p{L}\d_]*)");
    if (expression.form != Expression::Form::String)
        return;
    for (const QRegularExpressionMatch& word : kWord.globalMatch(expression.text)) {
        values_.insert(word.captured().toUpper(), nullptr);
        valuesInRuns_.insert(word.captured().toUpper(), nullptr);
    }
}

std::optional<double> Constants::valueOf(const Expression& expression, const Lookup& lookup) const {
    Search search{.lookup = &lookup};
    return evaluate(expression, search);
}

std::optional<double> Constants::valueInRuns(const Expression& expression, int here) const {
    Search search{.here = here};
    return evaluate(expression, search);
}

std::optional<double> Constants::valueOf(const Expression& expression) const {
    Search search;
    return evaluate(expression, search);
}

std::optional<double> Constants::meanOf(const Expression& expression) const {
    Search search{true};
    return evaluate(expression, search);
}

std::optional<double> Constants::meanTimeOf(const Statement& block) const {
    const auto mean = block.operand(0).isEmpty() ? 0.0 : meanOf(block.operand(0));
    const Expression& modifier = block.operand(1);
    if (!mean || !modifier.isAttribute(Sna::Fn) || modifier.parenthesised)
        return mean;
    const auto factor = meanOf(modifier);
    return factor ? std::optional(*mean * *factor) : std::nullopt;
}

QString Constants::keyOfName(const QString& name) const {
    const Expression* fixed = values_.value(name);
    if (const auto value = fixed != nullptr ? valueOf(*fixed) : std::nullopt)
        return QString::number(std::trunc(*value), 'f', 0);
    return name.startsWith('&') ? QString() : name;
}

QString Constants::keyOf(const Expression& expression) const {
    if (expression.isName())
        return keyOfName(expression.text);
    return expression.isNumber() ? QString::number(std::trunc(expression.number), 'f', 0) : QString();
}

QString Constants::keyOf(const Reference& reference) const {
    return reference.number ? QString::number(*reference.number) : keyOfName(reference.name);
}

const Statement* Constants::definitionOf(Kind kind, const QString& key) const {
    return key.isEmpty() ? nullptr : definitions_[static_cast<std::size_t>(kind)].value(key);
}

std::optional<double> Constants::capacityOf(const QString& key) const {
    const Statement* storage = definitionOf(Kind::Storage, key);
    const std::optional<double> written = storage != nullptr ? valueOf(storage->operand(0)) : std::nullopt;
    return written ? std::optional(std::trunc(*written)) : std::nullopt;
}

std::optional<double> Constants::evaluate(const Expression& expression, Search& search) const {
    if (++search.steps > kMostEvaluationSteps)
        return std::nullopt;
    if (search.lookup != nullptr && (expression.isName() || expression.form == Expression::Form::Attribute))
        return (*search.lookup)(expression);
    switch (expression.form) {
    case Expression::Form::Number: return expression.number;
    case Expression::Form::Here: return search.here > 0 ? std::optional<double>(search.here) : std::nullopt;
    case Expression::Form::Name: {
        if (const auto label = labels_.constFind(expression.text); label != labels_.constEnd())
            return *label;
        const Expression* fixed = (search.here > 0 ? valuesInRuns_ : values_).value(expression.text);
        // EQU draws once, so the mean of its expression says nothing about the run.
        const bool forMean = std::exchange(search.forMean, false);
        const auto value = fixed != nullptr ? evaluate(*fixed, search) : std::nullopt;
        search.forMean = forMean;
        return value;
    }
    case Expression::Form::Operation: return evaluateOperation(expression, search);
    case Expression::Form::Attribute: return evaluateAttribute(expression, search);
    case Expression::Form::Call: return search.forMean ? meanOfCall(expression, search) : std::nullopt;
    default: return std::nullopt;
    }
}

std::optional<double> Constants::evaluateOperation(const Expression& expression, Search& search) const {
    const auto left = expression.children.empty() ? std::nullopt : evaluate(expression.children[0], search);
    if (!left || expression.children.size() < 2)
        return left && expression.operation == Operator::Negate ? std::optional(-*left) : std::nullopt;
    // The mean of a quotient is known only for a constant divisor.
    const bool forMean = search.forMean;
    search.forMean = forMean && expression.operation != Operator::Divide;
    const auto right = evaluate(expression.children[1], search);
    search.forMean = forMean;
    if (!right)
        return std::nullopt;
    switch (expression.operation) {
    case Operator::Add: return *left + *right;
    case Operator::Subtract: return *left - *right;
    case Operator::Multiply: return *left * *right;
    case Operator::Divide: {
        const bool mayTruncate = rules_.integerArithmetic || rules_.integerQuotients;
        if (*right == 0 || (mayTruncate && std::fmod(*left, *right) != 0))
            return std::nullopt;
        return *left / *right;
    }
    default: return std::nullopt;
    }
}

std::optional<double> Constants::evaluateAttribute(const Expression& expression, Search& search) const {
    const Kind kind = infoOf(expression.sna).kind;
    if (expression.children.empty() || kind == Kind::None)
        return std::nullopt;
    // keyOf would start a new count of steps, and so could follow a circle of definitions for ever.
    const Expression& specifier = expression.children.front();
    QString key = specifier.isName() ? specifier.text : QString();
    if (specifier.isNumber() || values_.value(key) != nullptr) {
        if (const auto number = evaluate(specifier, search))
            key = QString::number(std::trunc(*number), 'f', 0);
    }
    const Statement* definition = definitionOf(kind, key);
    if (definition == nullptr)
        return std::nullopt;
    if (expression.sna == Sna::V)
        return evaluate(definition->operand(0), search);
    if (expression.sna == Sna::X && definition->verb == Verb::Initial && !savesIndirectly_)
        return evaluate(definition->operand(1), search);
    return expression.sna == Sna::Fn && search.forMean ? meanOfFunction(*definition, search) : std::nullopt;
}

std::optional<double> Constants::meanOfCall(const Expression& call, Search& search) const {
    std::vector<double> values;
    for (std::size_t index = 1; index < call.children.size(); ++index) {
        const auto value = evaluate(call.children[index], search);
        if (!value)
            return std::nullopt;
        values.push_back(*value);
    }
    const std::optional<DistributionMoments> moments = momentsOf(call.text, values);
    return moments ? std::optional(moments->mean) : std::nullopt;
}

std::optional<double> Constants::meanOfFunction(const Statement& function, Search& search) const {
    if (!function.operand(0).isAttribute(Sna::Rn) || function.operands.size() < 2 || function.points.empty())
        return std::nullopt;
    const bool isContinuous = function.operands[1].text.startsWith('C', Qt::CaseInsensitive);
    double mean = 0;
    double lastX = 0;
    double lastY = 0;
    for (const FunctionPoint& point : function.points) {
        const auto y = point.y.isNumber() ? point.y.number : evaluate(point.y, search);
        const auto written = point.computedX.isEmpty() ? point.x : valueOf(point.computedX);
        if (!y || !written)
            return std::nullopt;
        const double x = &point == &function.points.back() ? 1 : *written;
        const bool interpolates = isContinuous && &point != function.points.data();
        mean += (x - lastX) * (interpolates ? (*y + lastY) / 2 : *y);
        lastX = x;
        lastY = *y;
    }
    return mean;
}

} // namespace gpss
