#include "ui/diagram/flow.h"

#include "engine/analysis/model_analysis.h"
#include "engine/analysis/outline.h"
#include "engine/language/statement_text.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace gpss::ui {
namespace {

/// More targets than this are shown as one computed address.
constexpr std::size_t kMostTargets = 12;

void addBranch(FlowBlock& block, Branch branch) {
    if (branch.target == block.number + 1 && !branch.dashed) {
        block.nextCaption = block.goesOn ? QString() : branch.caption;
        block.goesOn = true;
    } else if (branch.target == 0 ||
               std::ranges::count(block.branches, branch.target, &Branch::target) == 0) {
        block.branches.push_back(std::move(branch));
    }
}

void addArrows(FlowBlock& block, const BlockExit& way) {
    const std::set<int> distinct(way.targets.begin(), way.targets.end());
    // One caption cannot stand on several arrows, so such an exit is drawn as a computed one too.
    if (way.isComputed || distinct.empty() || distinct.size() > (way.caption.isEmpty() ? kMostTargets : 1)) {
        addBranch(block, {0, way.caption, way.address, way.movesOthers});
        return;
    }
    for (const int target : way.targets)
        addBranch(block, {target + 1, way.caption, way.address, way.movesOthers});
}

class FlowchartMaker : private ModelAnalysis {
public:
    using ModelAnalysis::ModelAnalysis;

    [[nodiscard]] Flowchart make() const {
        Flowchart chart;
        for (int index = 0; index < flow.size(); ++index) {
            FlowBlock& block = chart.emplace_back(described(index));
            for (const BlockExit& way : flow.exitsOf(index))
                addArrows(block, way);
            if (block.verb == Verb::Match)
                addLineToConjugate(block, index);
            // Nothing may enter a GENERATE, so no arrow leads there.
            if (index + 1 == flow.size() || flow.block(index + 1).verb == Verb::Generate)
                block.goesOn = false;
        }
        nameSections(chart);
        return chart;
    }

private:
    [[nodiscard]] FlowBlock described(int index) const {
        const Statement& statement = flow.block(index);
        FlowBlock block;
        block.number = index + 1;
        block.verb = statement.verb;
        block.condition = statement.condition;
        block.span = statement.span;
        block.lastLine = std::max(statement.lastLine, statement.span.line);
        block.label = text.spellingOf(statement.label.span, statement.label.text);
        block.operands = operandTextsOf(statement);
        block.comment = withoutDecoration(statement.comment);

        const Kind kind = statement.kindOfOperand(0);
        const Expression& entity = statement.operand(0);
        if ((entity.isName() || entity.isNumber()) && (kind == Kind::Facility || kind == Kind::Storage ||
                                                       kind == Kind::Queue || kind == Kind::UserChain)) {
            const double number =
                constants.isLabel(entity.text) ? 0 : constants.valueInRuns(entity, block.number).value_or(0);
            block.entity = {kind, entity.isName() ? entity.text : QString(),
                            std::abs(number) < 1e9 ? static_cast<int>(number) : 0};
        }
        return block;
    }

    /// Two MATCH blocks that name each other share one line, which the first of them draws.
    void addLineToConjugate(FlowBlock& block, int index) const {
        const std::optional<int> other = flow.addressOf(flow.block(index).operand(0), index);
        const bool isSecond = other && *other <= index && flow.block(*other).verb == Verb::Match &&
                              flow.addressOf(flow.block(*other).operand(0), *other) == index;
        if (!isSecond && !block.operands.isEmpty())
            addBranch(block, {other.value_or(-1) + 1, {}, block.operands.first(), true});
    }

    void nameSections(Flowchart& chart) const {
        for (const Section& section : outlineOf(model)) {
            if (section.firstBlock < 1 || section.firstBlock > std::ssize(chart))
                continue;
            FlowBlock& first = chart[section.firstBlock - 1];
            first.section = section.name;
            if (first.verb == Verb::Generate)
                first.heading = section.heading;
        }
    }
};

} // namespace

QString FlowBlock::title() const {
    return verbTextOf(verb, condition);
}

QString FlowBlock::text() const {
    return (label + u' ' + title() + u' ' + operands.join(u',')).trimmed();
}

Flowchart flowchartOf(const ParsedModel& model) {
    return FlowchartMaker(model).make();
}

} // namespace gpss::ui
