#pragma once

// The form in which a PLUS procedure is run: a list of operations on numbered slots.
//
// Each call has a frame of slots. They hold the procedure's arguments and temporaries, the results of its
// calls, its constants, and the parts of the expression under way. With Total in slot 1, Turn in slot 0 and
// the constant 0.5 in slot 2, `Total = Total + Turn#0.5` becomes two operations:
//
//     Multiply   slot 3 = slot 0 # slot 2
//     Add        slot 1 = slot 1 + slot 3
//
// What has no operation of its own, such as an SNA or a string, is left as an expression for Evaluate.

#include "engine/model/program.h"

namespace gpss {

/// A slot, by its distance in bytes from the start of the frame. That spares each use a multiplication.
enum class Slot : std::uint32_t {};

constexpr Slot slotAt(std::size_t position) {
    return static_cast<Slot>(position * sizeof(Value));
}

/// What running some operations counts towards the limits on endless loops.
struct Effort {
    std::int32_t steps = 0;
    std::int32_t work = 0; ///< the steps, and the operators in them
};

struct PlusOperation {
    // clang-format off
    enum class Code : std::uint8_t {
        // `result` becomes `left`, or what an operator makes of `left` and `right`.
        Copy, Negate, Not, Power, Multiply, Divide, Quotient, Remainder, Add, Subtract,
        Less, LessEqual, Equal, NotEqual, And, Or,

        Calculate, ///< `result` becomes the mathematical function `expr` of `left`
        Require,   ///< stops the run if the variable in `left` is UNSPECIFIED
        Evaluate,  ///< `result` becomes the value of `expr`
        Store,     ///< the place that `expr` names becomes `result`

        // These are quick paths of Evaluate and Store. Whatever is unusual they leave to those two.
        LoadName, StoreName,                 // of name `index`
        LoadElement, StoreElement,           // [left, right] of the matrix with binding `index`
        LoadLocalElement, StoreLocalElement, // [left, right] of the matrix that starts at position `index`

        // They go to `target` always, or if the comparison of `left` with `right` comes out as `jumpsIf`.
        Jump, JumpOnLess, JumpOnLessEqual, JumpOnEqual,

        Call,      ///< `result` becomes the value of the call `expr`, whose arguments are listed from `index`
        Return,    ///< of `left`
        DoCommand, ///< `expr`
    };
    // clang-format on

    Code code = Code::Return;
    bool beginsStatement = false;
    bool jumpsIf = false;
    std::uint8_t dimensions = 0; ///< of an element; with one dimension, `right` holds 1
    Slot result{};
    Slot left{};
    Slot right{};
    std::uint32_t index = 0;
    std::int32_t rows = 0; ///< of a temporary matrix, like `columns`
    std::int32_t columns = 0;
    std::uint32_t step = 0; ///< the step of the procedure that it belongs to
    Effort before;          ///< the sum over all the operations above it in the list
    const Expr* expr = nullptr;
    const PlusOperation* target = nullptr;
};

/// It points into itself and into the procedure's steps, so it is never copied.
struct PlusCode {
    struct Constant {
        Slot slot;
        Value value;
    };

    /// The last is never run. It only carries the effort of the whole list.
    std::vector<PlusOperation> operations;
    std::vector<const PlusOperation*> entries; ///< for each step, its first operation
    std::vector<Slot> arguments;               ///< of all the calls
    std::vector<Constant> constants;
    std::size_t variableCount = 0; ///< the slots of the arguments and temporaries, which come first
    std::size_t frameSize = 0;
};

/// The code of a procedure whose steps are complete, and will stay where they are.
std::shared_ptr<const PlusCode> compileSteps(const Procedure& procedure, std::size_t variableCount);

} // namespace gpss
