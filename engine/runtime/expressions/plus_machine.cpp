#include "engine/runtime/expressions/plus_machine.h"

#include "engine/model/plus_code.h"
#include "engine/runtime/chains/retry_groups.h"
#include "engine/runtime/expressions/arithmetic.h"
#include "engine/runtime/expressions/evaluate.h"
#include "engine/runtime/expressions/library.h"
#include "engine/runtime/state/parameters.h"

// A debugging build gives every inlined function room of its own on the stack. With the whole machine
// inlined, procedures that call one another through variables would overflow it before they reach their
// limit.
#if defined(NDEBUG)
#define GPSS_HOT_IN_RELEASE GPSS_HOT
#else
#define GPSS_HOT_IN_RELEASE
#endif

namespace gpss::runtime {
namespace {

[[noreturn]] GPSS_COLD void failTooManyTemporaries() {
    fail(
        say("out-of-memory", "The running procedures have more than %1 temporary values, which is the limit.")
            .arg(kMaxTemporaryValues));
}

/// Checks the limits for a call that `depth` frames are below, and whose slots begin at `base`.
GPSS_HOT void checkRoom(const Procedure& procedure, std::size_t depth, std::size_t base) {
    if (depth >= static_cast<std::size_t>(kMaxEvaluationDepth)) [[unlikely]]
        Nesting::failTooDeep();
    if (base + procedure.slotCount > kMaxTemporaryValues) [[unlikely]]
        failTooManyTemporaries();
}

GPSS_HOT Value& slotIn(Value* frame, Slot slot) {
    return *reinterpret_cast<Value*>(reinterpret_cast<std::byte*>(frame) + static_cast<std::size_t>(slot));
}

/// A processor is slow to read at once what it has just written in two parts, so this copies part by part.
GPSS_HOT void copyValue(const Value& from, Value& to) {
    to.number = from.number;
    to.type = from.type;
}

/// Makes a frame whose slots begin at `base`, and fills in all that it needs but the arguments.
GPSS_HOT Value* openFrame(State& s, const Procedure& procedure, std::size_t base) {
    const PlusCode& code = *procedure.code;
    if (s.stack.size() < base + code.frameSize)
        s.stack.resize(base + code.frameSize);
    Value* frame = s.stack.data() + base;
    for (std::size_t slot = procedure.argumentCount; slot < code.variableCount; ++slot)
        copyValue({}, frame[slot]);
    for (const PlusCode::Constant& constant : code.constants)
        slotIn(frame, constant.slot) = constant.value;
    PlusFrame& record = s.frames.emplace_back();
    record.procedure = &procedure;
    record.base = base;
    s.base = base;
    return frame;
}

/// The element of a matrix that starts at `first`, or null if there is none with these indices.
GPSS_HOT Value* elementIn(Value* first, std::int32_t rows, std::int32_t columns, double row, double column) {
    if (!(row >= 1 && row < rows + 1 && column >= 1 && column < columns + 1)) [[unlikely]]
        return nullptr;
    return first + ((static_cast<std::int64_t>(row) - 1) * columns + static_cast<std::int64_t>(column) - 1);
}

/// Runs one slice. All its functions are inlined, so that its fields can stay in the processor's registers.
///
/// It counts steps and work only where it leaves the straight line: at a jump, a call or a return. Each
/// operation knows the effort of all those above it, so a straight run costs the difference between its ends.
///
/// A return leaves the stack at its size, which the next call is likely to need again. The end of the slice
/// cuts it back.
class PlusMachine {
public:
    GPSS_HOT_IN_RELEASE PlusMachine(State& s, std::size_t floor)
        : s_(s), next_(s.frames.back().procedure->code->entries[s.frames.back().step]),
          frame_(s.stack.data() + s.base), steps_(-next_->before.steps), work_(-next_->before.work),
          depth_(s.frames.size()), floor_(floor) {}

    template <bool kIsObserved>
    GPSS_HOT_IN_RELEASE PlusSlice run() {
        try {
            do {
                if (kIsObserved && next_->beginsStatement)
                    announceStatement();
            } while (perform(*next_++));
        } catch (...) {
            // The error stop names the line of the step before the frame's next one.
            s_.frames[depth_ - 1].step = next_[-1].step + 1;
            throw;
        }
        return endSlice();
    }

private:
    using Code = PlusOperation::Code;

    static constexpr std::int64_t kWorkInSlice = 4096;

    /// Returns whether the slice goes on.
    GPSS_HOT_IN_RELEASE bool perform(const PlusOperation& o) {
        switch (o.code) {
        case Code::Copy: copyValue(at(o.left), at(o.result)); return true;
        case Code::Negate: at(o.result) = compute<Op::Negate>(at(o.left)); return true;
        case Code::Not: at(o.result) = compute<Op::Not>(at(o.left)); return true;
        case Code::Power: return apply<Op::Power>(o);
        case Code::Multiply: return apply<Op::Multiply>(o);
        case Code::Divide: return apply<Op::Divide>(o);
        case Code::Quotient: return apply<Op::Quotient>(o);
        case Code::Remainder: return apply<Op::Remainder>(o);
        case Code::Add: return apply<Op::Add>(o);
        case Code::Subtract: return apply<Op::Subtract>(o);
        case Code::Less: return apply<Op::Less>(o);
        case Code::LessEqual: return apply<Op::LessEqual>(o);
        case Code::Equal: return apply<Op::Equal>(o);
        case Code::NotEqual: return apply<Op::NotEqual>(o);
        case Code::And: return apply<Op::And>(o);
        case Code::Or: return apply<Op::Or>(o);
        case Code::Calculate:
            owe(s_, cost::kLibraryCall - cost::kOperation);
            copyValue(calculate(s_, *o.expr, at(o.left)), at(o.result));
            return true;
        case Code::Require:
            if (!at(o.left).isSpecified()) [[unlikely]]
                failUnspecified(o.expr->text);
            return true;
        case Code::Evaluate: return evaluateExpression(o);
        case Code::Store: return storeInTarget(o);
        case Code::LoadName:
            return load(o, isPlainValue(s_, s_.names[o.index]) ? &s_.names[o.index].value : nullptr);
        case Code::StoreName: return storeName(o);
        case Code::LoadElement: return load(o, s_.reads.isOn ? nullptr : matrixElement(o));
        case Code::StoreElement: return storeElement(o);
        case Code::LoadLocalElement: return load(o, localElement(o));
        case Code::StoreLocalElement: return storeLocalElement(o);
        case Code::Jump: return goTo(o.target);
        case Code::JumpOnLess: return branch<Op::Less>(o);
        case Code::JumpOnLessEqual: return branch<Op::LessEqual>(o);
        case Code::JumpOnEqual: return branch<Op::Equal>(o);
        case Code::Call: return call(o);
        case Code::Return: return giveBack(o);
        case Code::DoCommand: command_ = o.expr; return false;
        }
#if defined(__GNUC__)
        __builtin_unreachable(); // This spares each operation a check of its code's range.
#else
        return false;
#endif
    }

    GPSS_HOT_IN_RELEASE Value& at(Slot slot) { return slotIn(frame_, slot); }

    /// Must follow whatever may have pushed on the stack, since that may move it.
    GPSS_HOT_IN_RELEASE void findFrameAgain() { frame_ = s_.stack.data() + s_.base; }

    GPSS_HOT_IN_RELEASE void announceStatement() {
        const Span& statement = s_.frames.back().procedure->steps[next_++->step].statement;
        s_.observer->beforeStatement(statement); // It may throw, and then `next_` must be past the operation.
        --next_;
        findFrameAgain();
    }

    template <Op kOp>
    GPSS_HOT_IN_RELEASE bool apply(const PlusOperation& o) {
        copyValue(compute<kOp>(s_, at(o.left), at(o.right)), at(o.result));
        return true;
    }

    GPSS_HOT_IN_RELEASE bool evaluateExpression(const PlusOperation& o) {
        const Value value = evaluate(s_, *o.expr);
        findFrameAgain();
        copyValue(value, at(o.result));
        return true;
    }

    GPSS_HOT_IN_RELEASE bool storeInTarget(const PlusOperation& o) {
        store(s_, *o.expr, at(o.result));
        findFrameAgain();
        return true;
    }

    /// `found` is null if the quick path has given up.
    GPSS_HOT_IN_RELEASE bool load(const PlusOperation& o, const Value* found) {
        if (found == nullptr || !found->isSpecified()) [[unlikely]]
            return evaluateExpression(o);
        copyValue(*found, at(o.result));
        return true;
    }

    GPSS_HOT_IN_RELEASE Value* localElement(const PlusOperation& o) {
        return elementIn(frame_ + o.index, o.rows, o.columns, at(o.left).number, at(o.right).number);
    }

    /// A reference that is not bound yet leads to the blank matrix, which has no dimensions.
    GPSS_HOT_IN_RELEASE Value* matrixElement(const PlusOperation& o) {
        Matrix& matrix = s_.matrices[s_.bindings[o.index]];
        if (matrix.extents.size() != o.dimensions) [[unlikely]]
            return nullptr;
        return elementIn(matrix.elements.data(), matrix.extents[0], o.dimensions == 2 ? matrix.extents[1] : 1,
                         at(o.left).number, at(o.right).number);
    }

    GPSS_HOT_IN_RELEASE bool storeName(const PlusOperation& o) {
        if (s_.isPeeking) [[unlikely]]
            return storeInTarget(o);
        assignName(s_, o.index, at(o.result));
        return true;
    }

    GPSS_HOT_IN_RELEASE bool storeElement(const PlusOperation& o) {
        Value* element = matrixElement(o);
        if (element == nullptr || s_.isPeeking) [[unlikely]]
            return storeInTarget(o);
        copyValue(fitCell(s_, o.expr->cell, at(o.result)), *element);
        wake(s_, s_.matrices[s_.bindings[o.index]]);
        return true;
    }

    GPSS_HOT_IN_RELEASE bool storeLocalElement(const PlusOperation& o) {
        Value* element = localElement(o);
        if (element == nullptr) [[unlikely]]
            return storeInTarget(o);
        copyValue(at(o.result), *element);
        return true;
    }

    GPSS_HOT_IN_RELEASE bool goTo(const PlusOperation* target) {
        steps_ += next_->before.steps - target->before.steps;
        work_ += next_->before.work - target->before.work;
        next_ = target;
        return work_ < kWorkInSlice;
    }

    template <Op kOp>
    GPSS_HOT_IN_RELEASE bool branch(const PlusOperation& o) {
        return isTrue<kOp>(at(o.left).number, at(o.right).number) != o.jumpsIf || goTo(o.target);
    }

    GPSS_HOT_IN_RELEASE bool call(const PlusOperation& o) {
        const Procedure& procedure = procedureCalledBy(s_, *o.expr, false);
        PlusFrame& caller = s_.frames.back();
        const std::size_t callerSize = caller.procedure->code->frameSize;
        const Slot* arguments = caller.procedure->code->arguments.data() + o.index;
        const std::size_t base = caller.base + callerSize;
        checkRoom(procedure, depth_, base);
        caller.step = o.step + 1;
        frame_ = openFrame(s_, procedure, base);
        ++depth_;
        Value* const callerFrame = frame_ - callerSize;
        for (std::size_t argument = 0, count = procedure.argumentCount; argument < count; ++argument)
            copyValue(slotIn(callerFrame, arguments[argument]), frame_[argument]);
        return goTo(procedure.code->operations.data());
    }

    GPSS_HOT_IN_RELEASE bool giveBack(const PlusOperation& o) {
        const Value& result = at(o.left);
        work_ += static_cast<std::int64_t>(cost::kCall + s_.frames.back().procedure->code->frameSize / 4);
        if (depth_ == floor_ + 1) {
            result_ = &result;
            return false;
        }
        s_.frames.pop_back();
        --depth_;
        const PlusFrame& caller = s_.frames.back();
        s_.base = caller.base;
        findFrameAgain();
        const PlusOperation* afterCall = caller.procedure->code->entries[caller.step];
        copyValue(result, at(afterCall[-1].result));
        return goTo(afterCall);
    }

    GPSS_HOT_IN_RELEASE PlusSlice endSlice() {
        PlusSlice slice{.steps = static_cast<std::uint64_t>(steps_ + next_->before.steps),
                        .command = command_};
        const auto work = static_cast<std::size_t>(work_ + next_->before.work);
        PlusFrame& top = s_.frames.back();
        if (result_ != nullptr) {
            slice.result = Value{result_->number, result_->type};
            s_.stack.resize(top.base);
            s_.frames.pop_back();
            s_.base = s_.frames.empty() ? 0 : s_.frames.back().base;
            owe(s_, work);
        } else {
            top.step = command_ != nullptr ? next_[-1].step + 1 : next_->step;
            s_.stack.resize(top.base + top.procedure->code->frameSize);
            spend(s_, work);
        }
        return slice;
    }

    State& s_;
    const PlusOperation* next_;
    Value* frame_;
    /// The effort of the slice so far, less that of all the operations above `next_`.
    std::int64_t steps_;
    std::int64_t work_;
    std::size_t depth_; ///< the number of frames, up to the one that runs
    std::size_t floor_;
    const Value* result_ = nullptr;
    const Expr* command_ = nullptr;
};

template <bool kIsObserved>
GPSS_APART PlusSlice runMachine(State& s, std::size_t floor) {
    return PlusMachine(s, floor).run<kIsObserved>();
}

} // namespace

void failCall(const State& s, const Expr& call, bool isExperiment) {
    const Procedure* procedure = s.procedures[call.index];
    const std::string& name = s.symbols->names[call.index].text;
    if (procedure == nullptr || procedure->isExperiment != isExperiment)
        fail(say("undefined-entity", "%1 %2 is not defined.")
                 .arg(isExperiment ? "EXPERIMENT" : "PROCEDURE")
                 .arg(name));
    fail(say("argument-count", "The number of arguments of %1 must be %2, not %3.")
             .arg(name)
             .arg(procedure->argumentCount)
             .arg(call.arguments.size()));
}

void pushFrame(State& s, const Expr& call, const Procedure& procedure) {
    const std::size_t base = s.stack.size();
    checkRoom(procedure, s.frames.size(), base);
    for (const Expr& argument : call.arguments) {
        const Value value = evaluate(s, argument);
        s.stack.push_back(value);
    }
    openFrame(s, procedure, base);
}

PlusSlice runSlice(State& s, std::size_t floor) {
    return s.observer != nullptr ? runMachine<true>(s, floor) : runMachine<false>(s, floor);
}

} // namespace gpss::runtime
