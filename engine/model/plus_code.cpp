#include "engine/model/plus_code.h"

#include "engine/source/limits.h"

#include <algorithm>
#include <bit>
#include <limits>
#include <map>
#include <span>
#include <utility>

namespace gpss {
namespace {

using Code = PlusOperation::Code;

/// One bit for each of a procedure's first 64 variables. Any further ones are checked at every use.
using Variables = std::uint64_t;

/// An operation whose place in the list is not settled yet.
struct Draft {
    PlusOperation operation;
    Effort effort;
    std::optional<std::size_t> targetStep;
    Variables specifies = 0;    ///< those that are sure to have a value after it
    Variables mayUnspecify = 0; ///< those that it may make UNSPECIFIED
};

std::optional<Code> codeOf(Op op) {
    switch (op) {
    case Op::Negate: return Code::Negate;
    case Op::Not: return Code::Not;
    case Op::Power: return Code::Power;
    case Op::Multiply: return Code::Multiply;
    case Op::Divide: return Code::Divide;
    case Op::Quotient: return Code::Quotient;
    case Op::Remainder: return Code::Remainder;
    case Op::Add: return Code::Add;
    case Op::Subtract: return Code::Subtract;
    case Op::Less:
    case Op::Greater: return Code::Less;
    case Op::LessEqual:
    case Op::GreaterEqual: return Code::LessEqual;
    case Op::Equal: return Code::Equal;
    case Op::NotEqual: return Code::NotEqual;
    case Op::And: return Code::And;
    case Op::Or: return Code::Or;
    default: return std::nullopt;
    }
}

bool isMathematics(const Expr& expr) {
    return expr.op == Op::Library && static_cast<Library>(expr.index) <= Library::Flt &&
           expr.arguments.size() == 1;
}

/// The indices of a matrix element. There are none for any other expression.
std::span<const Expr> indicesIn(const Expr& expr) {
    if (expr.op == Op::LocalElement)
        return std::span(expr.arguments).first(expr.arguments.size() / 2);
    const bool isElement = expr.op == Op::Element || (expr.op == Op::Attribute && expr.sna == Sna::Mx);
    return isElement && expr.binding != 0 ? std::span(expr.arguments).subspan(1) : std::span<const Expr>();
}

/// Whether evaluating the expression a second time gives the same value, and changes nothing.
bool isRepeatable(const Expr& expr) {
    if (const std::span indices = indicesIn(expr); !indices.empty())
        return std::ranges::all_of(indices, isRepeatable);
    if (codeOf(expr.op) || isMathematics(expr))
        return std::ranges::all_of(expr.arguments, isRepeatable);
    return expr.op == Op::Constant || expr.op == Op::Local || expr.op == Op::Name ||
           (expr.op == Op::Parameter && expr.binding != 0);
}

/// When the quick path of an element gives up, the element is evaluated anew, with its indices.
bool isQuickElement(const Expr& expr) {
    const std::size_t dimensions = indicesIn(expr).size();
    return (dimensions == 1 || dimensions == 2) && isRepeatable(expr);
}

class CodeWriter {
public:
    CodeWriter(const Procedure& procedure, PlusCode& code) : procedure_(procedure), code_(code) {
        for (const Temporary& temporary : procedure.temporaries) {
            if (temporary.extents.empty() && bits_.size() < std::numeric_limits<Variables>::digits)
                bits_.emplace(temporary.slot, Variables{1} << bits_.size());
        }
    }

    void write() {
        for (const PlusStep& step : procedure_.steps) {
            firstDrafts_.push_back(drafts_.size());
            scratchInUse_ = 0;
            writeStep(step);
            // A step that only drops the result of a call needs no operation, and is counted with that call.
            const bool isEmpty = firstDrafts_.back() == drafts_.size();
            Draft& first = isEmpty ? drafts_.back() : drafts_[firstDrafts_.back()];
            first.operation.beginsStatement |= !isEmpty && step.statement.line != 0;
            ++first.effort.steps;
            ++first.effort.work;
        }
        settle(variablesWithValues());
    }

private:
    Draft& add(PlusOperation operation) {
        operation.step = static_cast<std::uint32_t>(firstDrafts_.size() - 1);
        return drafts_.emplace_back(Draft{.operation = operation});
    }

    [[nodiscard]] Variables bitOf(const Expr& local) const {
        const auto found = bits_.find(local.index);
        return found == bits_.end() ? 0 : found->second;
    }

    Slot slotOfConstant(Value value) {
        const auto [place, isNew] = constantSlots_.try_emplace(
            {std::bit_cast<std::uint64_t>(value.number), value.type}, slotAt(code_.frameSize));
        if (isNew) {
            code_.constants.push_back({place->second, value});
            ++code_.frameSize;
        }
        return place->second;
    }

    Slot takeScratch() {
        if (scratchInUse_ == scratch_.size())
            scratch_.push_back(slotAt(code_.frameSize++));
        return scratch_[scratchInUse_++];
    }

    /// Adds the operations that find the expression's value, and returns the slot that then holds it.
    Slot slotOf(const Expr& expr) {
        if (expr.op == Op::Constant)
            return slotOfConstant(expr.constant);
        if (expr.op == Op::Local) {
            // The slots past the variables hold results, which were checked when they were found.
            if (!expr.mayBeUnspecified && expr.index < code_.variableCount)
                add({.code = Code::Require, .left = slotAt(expr.index), .expr = &expr}).specifies =
                    bitOf(expr);
            return slotAt(expr.index);
        }
        const Slot result = takeScratch();
        writeValue(expr, result);
        return result;
    }

    /// An operator, with its operands found. `a > b` becomes `b < a`.
    PlusOperation operatorOf(const Expr& expr, Code code) {
        PlusOperation operation{.code = code, .left = slotOf(expr.arguments.front())};
        if (expr.arguments.size() == 2)
            operation.right = slotOf(expr.arguments.back());
        if (expr.op == Op::Greater || expr.op == Op::GreaterEqual)
            std::swap(operation.left, operation.right);
        return operation;
    }

    /// A load or a store of an element, with its indices found.
    PlusOperation accessTo(const Expr& element, Code ofMatrix, Code ofTemporary) {
        const std::span indices = indicesIn(element);
        PlusOperation operation{.code = ofMatrix,
                                .dimensions = static_cast<std::uint8_t>(indices.size()),
                                .left = slotOf(indices.front()),
                                .index = element.binding};
        operation.right = indices.size() == 2 ? slotOf(indices.back()) : slotOfConstant(Value::integer(1));
        if (element.op == Op::LocalElement) {
            const auto extent = [&](std::size_t dimension) {
                const double written = element.arguments[indices.size() + dimension].constant.number;
                return static_cast<std::int32_t>(std::clamp<double>(written, 0, kMaxMatrixElements));
            };
            operation.code = ofTemporary;
            operation.index = element.index;
            operation.rows = extent(0);
            operation.columns = indices.size() == 2 ? extent(1) : 1;
        }
        return operation;
    }

    /// Adds the operations that put the expression's value into `result`. Only the last of them changes it.
    void writeValue(const Expr& expr, Slot result) {
        const std::size_t scratchBefore = scratchInUse_;
        PlusOperation operation{.code = Code::Evaluate};
        bool countsAsWork = true;
        if (const std::optional<Code> code = codeOf(expr.op)) {
            operation = operatorOf(expr, *code);
        } else if (isMathematics(expr)) {
            operation = operatorOf(expr, Code::Calculate);
        } else if (isQuickElement(expr)) {
            operation = accessTo(expr, Code::LoadElement, Code::LoadLocalElement);
        } else {
            countsAsWork = false;
            if (expr.op == Op::Constant || expr.op == Op::Local)
                operation = {.code = Code::Copy, .left = slotOf(expr)};
            else if (expr.op == Op::Name || expr.op == Op::CopiedName || expr.op == Op::NumberedName)
                operation = {.code = Code::LoadName, .index = expr.index};
        }
        operation.result = result;
        operation.expr = &expr;
        add(operation).effort.work = countsAsWork ? 1 : 0;
        scratchInUse_ = scratchBefore;
    }

    [[nodiscard]] bool mayGiveNoValue(const Expr& expr) const {
        if (expr.op == Op::Local) // A procedure always returns a value.
            return expr.mayBeUnspecified && expr.index < code_.variableCount;
        return expr.mayBeUnspecified && expr.op != Op::Constant && !codeOf(expr.op) && !isMathematics(expr);
    }

    void writeAssignment(const Expr& target, const Expr& value) {
        if (target.op == Op::Local) {
            writeValue(value, slotAt(target.index));
            (mayGiveNoValue(value) ? drafts_.back().mayUnspecify : drafts_.back().specifies) = bitOf(target);
            return;
        }
        const Slot source = slotOf(value);
        PlusOperation operation{.code = Code::Store};
        if (isQuickElement(target))
            operation = accessTo(target, Code::StoreElement, Code::StoreLocalElement);
        else if (target.op == Op::Name && target.cell == Cell::Default)
            operation = {.code = Code::StoreName, .index = target.index};
        operation.result = source;
        operation.expr = &target;
        add(operation);
    }

    void writeBranch(const Expr& condition, bool jumpsIf, std::size_t targetStep) {
        const std::optional<Code> code = codeOf(condition.op);
        PlusOperation operation;
        if (code == Code::Less || code == Code::LessEqual) {
            operation = operatorOf(condition, code == Code::Less ? Code::JumpOnLess : Code::JumpOnLessEqual);
            operation.jumpsIf = jumpsIf;
        } else if (code == Code::Equal || code == Code::NotEqual) {
            operation = operatorOf(condition, Code::JumpOnEqual);
            operation.jumpsIf = jumpsIf == (code == Code::Equal);
        } else {
            operation = {.code = Code::JumpOnEqual,
                         .jumpsIf = !jumpsIf,
                         .left = slotOf(condition),
                         .right = slotOfConstant(Value::integer(0))};
        }
        add(operation).targetStep = targetStep;
    }

    void writeCall(const Expr& call, const Expr& result) {
        const auto first = static_cast<std::uint32_t>(code_.arguments.size());
        for (const Expr& argument : call.arguments)
            code_.arguments.push_back(slotOf(argument));
        add({.code = Code::Call, .result = slotAt(result.index), .index = first, .expr = &call});
    }

    void writeStep(const PlusStep& step) {
        using Type = PlusStep::Type;
        switch (step.type) {
        case Type::Assign: writeAssignment(step.target, step.value); break;
        case Type::Evaluate:
            if (drafts_.empty() || step.statement.line != 0 || step.value.op != Op::Local)
                writeValue(step.value, takeScratch());
            break;
        case Type::Call: writeCall(step.value, step.target); break;
        case Type::DoCommand: add({.code = Code::DoCommand, .expr = &step.value}); break;
        case Type::Jump: add({.code = Code::Jump}).targetStep = step.jump; break;
        case Type::JumpIf:
        case Type::JumpUnless: writeBranch(step.value, step.type == Type::JumpIf, step.jump); break;
        case Type::Return: add({.code = Code::Return, .left = slotOf(step.value)}); break;
        }
    }

    /// For each draft, the variables that have a value on every way that leads to it.
    [[nodiscard]] std::vector<Variables> variablesWithValues() const {
        std::vector<Variables> known(drafts_.size(), ~Variables{0});
        std::vector<bool> isReached(drafts_.size());
        std::vector<std::size_t> waiting;
        const auto reach = [&](std::size_t position, Variables variables) {
            if (!isReached[position] || (known[position] & ~variables) != 0)
                waiting.push_back(position);
            isReached[position] = true;
            known[position] &= variables;
        };
        reach(0, 0);
        while (!waiting.empty()) {
            const std::size_t position = waiting.back();
            waiting.pop_back();
            const Draft& draft = drafts_[position];
            const Variables after = (known[position] | draft.specifies) & ~draft.mayUnspecify;
            if (draft.targetStep)
                reach(firstDrafts_[*draft.targetStep], after);
            if (draft.operation.code != Code::Jump && draft.operation.code != Code::Return)
                reach(position + 1, after);
        }
        return known;
    }

    /// Makes the final list, without the checks of variables that are known to have a value.
    void settle(const std::vector<Variables>& known) {
        std::vector<PlusOperation>& operations = code_.operations;
        std::vector<std::size_t> positions;
        Effort total;
        Effort before;
        bool beginsStatement = false;
        for (const Draft& draft : drafts_) {
            const bool isNeedless =
                draft.operation.code == Code::Require && (known[positions.size()] & draft.specifies) != 0;
            positions.push_back(operations.size());
            total = {total.steps + draft.effort.steps, total.work + draft.effort.work};
            beginsStatement |= draft.operation.beginsStatement;
            if (isNeedless)
                continue;
            PlusOperation& operation = operations.emplace_back(draft.operation);
            operation.before = std::exchange(before, total);
            operation.beginsStatement = std::exchange(beginsStatement, false);
        }
        operations.push_back({.before = total});

        for (const std::size_t first : firstDrafts_)
            code_.entries.push_back(&operations[positions[first]]);
        for (std::size_t index = 0; index < drafts_.size(); ++index) {
            if (const std::optional<std::size_t> step = drafts_[index].targetStep)
                operations[positions[index]].target = code_.entries[*step];
        }
    }

    const Procedure& procedure_;
    PlusCode& code_;
    std::vector<Draft> drafts_;
    std::vector<std::size_t> firstDrafts_;    ///< for each step
    std::map<std::uint32_t, Variables> bits_; ///< by the position of the variable's slot
    std::map<std::pair<std::uint64_t, std::uint32_t>, Slot> constantSlots_;
    std::vector<Slot> scratch_;
    std::size_t scratchInUse_ = 0;
};

} // namespace

std::shared_ptr<const PlusCode> compileSteps(const Procedure& procedure, std::size_t variableCount) {
    auto code = std::make_shared<PlusCode>();
    code->variableCount = variableCount;
    code->frameSize = procedure.slotCount;
    CodeWriter(procedure, *code).write();
    return code;
}

} // namespace gpss
