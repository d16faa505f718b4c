#include "engine/runtime/files/line_use.h"

#include <algorithm>
#include <span>

namespace gpss::runtime {
namespace {

/// A line that READ gives is both a string and a number, and the run cannot tell which of the two the model
/// uses. So this class searches the model's text for the uses. A model that treats its lines as text then
/// gets no warning about numbers.
class LineUseFinder {
public:
    /// `parameter` is operand A of the READ, or null for the procedure.
    explicit LineUseFinder(const Expr* parameter) : parameter_(parameter) {}

    LineUse find(const Program& program) {
        for (const Instruction& block : program.blocks)
            visit(block);
        for (const auto& command : program.script->commands)
            visit(*command);
        if (parameter_ == nullptr)
            use_.asNumber = !use_.isCut();
        // The parameter may hold something else by the time that the model computes with it.
        if (isReassigned_)
            use_.computedColumns.reset();
        return use_;
    }

    [[nodiscard]] bool namesParameter(const Expr& expr) const {
        if (parameter_ == nullptr || expr.op != Op::Parameter)
            return false;
        const Expr& wanted = parameter_->arguments[0];
        const Expr& found = expr.arguments[0];
        if (!wanted.arguments.empty() || !found.arguments.empty())
            return true; // A computed number may be any.
        return (wanted.op == Op::Constant) == (found.op == Op::Constant) && wanted.index == found.index &&
               wanted.constant.number == found.constant.number;
    }

private:
    void visit(const Instruction& instruction) {
        const Verb verb = instruction.verb;
        const bool beginsWithText = verb == Verb::Read || verb == Verb::Write || verb == Verb::Open ||
                                    verb == Verb::Assign || verb == Verb::Close;
        for (const Expr& operand : instruction.operands)
            visit(operand, beginsWithText && &operand == instruction.operands.data());
        if (verb == Verb::Assign && instruction.suffix == 0 && namesParameter(instruction.operands[0]))
            isReassigned_ = true;
        const bool accumulates = instruction.suffix != 0;
        if (verb == Verb::Advance || verb == Verb::Generate || accumulates) {
            for (const Expr& operand : std::span(instruction.operands).subspan(accumulates ? 1 : 0))
                noteArithmeticOn(operand);
        }
        if (instruction.function) {
            visit(instruction.function->argument, false);
            for (const Expr& y : instruction.function->ys)
                visit(y, false);
        }
        if (instruction.procedure) {
            for (const PlusStep& step : instruction.procedure->steps)
                visit(step.value, false);
        }
    }

    void visit(const Expr& expr, bool isText) {
        use_.asNumber = use_.asNumber || (!isText && namesParameter(expr));
        const bool takesText = expr.op == Op::Library && noteCall(expr, isText);
        const bool computes = (expr.op >= Op::Negate && expr.op <= Op::Subtract) ||
                              expr.op == Op::Distribution || expr.op == Op::Exponential ||
                              calls(expr, Library::Value);
        for (const Expr& argument : expr.arguments) {
            visit(argument, takesText);
            if (computes)
                noteArithmeticOn(argument);
        }
    }

    static bool calls(const Expr& expr, Library procedure) {
        return expr.op == Op::Library && static_cast<Library>(expr.index) == procedure;
    }

    [[nodiscard]] bool isLine(const Expr& expr) const {
        return parameter_ == nullptr ? calls(expr, Library::Read) : namesParameter(expr);
    }

    void noteArithmeticOn(const Expr& term) {
        if (isLine(term))
            use_.computedColumns.set(0);
        if (calls(term, Library::Word) && isLine(term.arguments[0]) && term.arguments[1].op == Op::Constant) {
            const double number = term.arguments[1].constant.number;
            if (number >= 1 && number <= static_cast<double>(use_.computedColumns.size()))
                use_.computedColumns.set(static_cast<std::size_t>(number) - 1);
        }
    }

    /// Returns whether the procedure takes its arguments as text.
    bool noteCall(const Expr& call, bool isText) {
        switch (static_cast<Library>(call.index)) {
        case Library::Word: {
            constexpr double kManyWords = 1000;
            const Expr& number = call.arguments[1];
            const double most =
                number.op == Op::Constant ? std::clamp(number.constant.number, 1.0, kManyWords) : 2;
            use_.mostWords = std::max(use_.mostWords, static_cast<std::size_t>(most));
            return true;
        }
        case Library::Find:
        case Library::Left:
        case Library::Right:
        case Library::Substring: use_.isCutInside = true; return true;
        case Library::Length:
        case Library::StringCompare: use_.isCompared = true; return true;
        case Library::Trim: return isText;
        case Library::Catenate:
        case Library::PolyCatenate:
        case Library::Align:
        case Library::Place:
        case Library::Lowercase:
        case Library::Uppercase:
        case Library::Open:
        case Library::Write: return true;
        default: return false;
        }
    }

    const Expr* parameter_;
    LineUse use_;
    bool isReassigned_ = false;
};

} // namespace

LineUse findLineUse(const State& s, int block) {
    if (block == 0 || block > s.blockCount())
        return LineUseFinder(nullptr).find(*s.program);
    LineUseFinder finder(s.blocks[block].instruction->operands.data());
    const BlockState& next = s.blocks[block + 1];
    // A line is skipped by reading the next one into the same parameter.
    if (block < s.blockCount() && next.verb == Verb::Read && finder.namesParameter(next.operands[0]))
        return {};
    return finder.find(*s.program);
}

} // namespace gpss::runtime
