#pragma once

#include "engine/analysis/references.h"

#include <QHash>

#include <functional>
#include <span>

namespace gpss {

/// What is known about one distribution with given arguments.
struct DistributionMoments {
    double mean = 0;
    std::optional<double> variance = std::nullopt;
    bool isExponential = false;
};

/// Of the library's distribution `name`. The `arguments` leave out the stream. Nothing for a rarer
/// distribution.
std::optional<DistributionMoments> momentsOf(const QString& name, std::span<const double> arguments);

/// Constant folding: the values that can be computed from a model's text, without running it.
class Constants {
public:
    Constants(const ParsedModel& model, const std::vector<Reference>& references);

    /// The value, if it is the same throughout every run. A block's label gives its number.
    [[nodiscard]] std::optional<double> valueOf(const Expression& expression) const;
    /// The same, but the caller gives the value of each name and SNA, as an experiment does for its factors.
    using Lookup = std::function<std::optional<double>(const Expression& term)>;
    [[nodiscard]] std::optional<double> valueOf(const Expression& expression, const Lookup& lookup) const;
    /// The value of an operand of block number `here` in the runs that the model's own STARTs make. So `*`
    /// has a value, and an EQU below the last START is ignored.
    [[nodiscard]] std::optional<double> valueInRuns(const Expression& expression, int here) const;
    /// The mean, if the expression is made of constants and known distributions.
    [[nodiscard]] std::optional<double> meanOf(const Expression& expression) const;
    /// The mean time that operands A and B of a GENERATE or an ADVANCE give.
    [[nodiscard]] std::optional<double> meanTimeOf(const Statement& block) const;

    /// Equal for two operands that surely name one entity, and empty for a computed one.
    [[nodiscard]] QString keyOf(const Expression& expression) const;
    [[nodiscard]] QString keyOf(const Reference& reference) const;
    /// The statement that defines the entity, or null unless exactly one does.
    [[nodiscard]] const Statement* definitionOf(Kind kind, const QString& key) const;
    /// A storage's capacity as a run takes it, without its fraction.
    [[nodiscard]] std::optional<double> capacityOf(const QString& key) const;
    /// Whether EQU, a declaration, an assignment or a command in a string may give the name a value.
    [[nodiscard]] bool hasValue(const QString& name) const { return values_.contains(name); }
    [[nodiscard]] bool isLabel(const QString& name) const { return labels_.contains(name); }

private:
    struct Search {
        bool forMean = false;
        int steps = 0;
        int here = 0; ///< the block, for valueInRuns
        const Lookup* lookup = nullptr;
    };

    void noteWordsOfStrings(const Expression& expression);
    [[nodiscard]] QString keyOfName(const QString& name) const;
    std::optional<double> evaluate(const Expression& expression, Search& search) const;
    std::optional<double> evaluateOperation(const Expression& expression, Search& search) const;
    std::optional<double> evaluateAttribute(const Expression& expression, Search& search) const;
    std::optional<double> meanOfCall(const Expression& call, Search& search) const;
    std::optional<double> meanOfFunction(const Statement& function, Search& search) const;

    const Rules& rules_;
    QHash<QString, int> labels_;
    QHash<QString, const Expression*> values_; ///< null where the value may change
    QHash<QString, const Expression*> valuesInRuns_;
    std::array<QHash<QString, const Statement*>, kKindCount> definitions_;
    bool savesIndirectly_ = false;
};

} // namespace gpss
