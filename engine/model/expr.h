#pragma once

#include "engine/language/vocabulary.h"
#include "engine/model/value.h"

#include <string>
#include <vector>

namespace gpss {

// clang-format off
enum class Keyword : std::uint8_t {
    Both, All, Pick, Fn, P, Sbr, Sim, Fifo, Lifo, Back, Pr, Re, Co, Bu, On, Off, Np, Ia, Rt, Unspecified,
    Clock, CurrentChain, FutureChain, Members, Other,
};

enum class Op : std::uint8_t {
    Empty,
    Keyword,      ///< `index`
    Constant,
    Text,
    Name,         ///< name `index`, which must have been given a value
    CopiedName,   ///< the same, but the number that the system gave the name is accepted too
    NumberedName, ///< the same, but a name with no value is given the next system number
    Local,        ///< slot `index` of the procedure that is running
    LocalElement, ///< of the matrix that starts at slot `index`; arguments: the indices, then the extents

    // References. The first argument gives the number of something of `kind` and `cell`.
    Entity,       ///< the entity itself, not a value of it
    Parameter,
    Attribute,    ///< `sna`; for a matrix, a row and a column follow
    Function,
    Element,      ///< of a matrix; every index follows
    Distribution, ///< `index` in distributions(); its arguments follow the stream
    Exponential,  ///< the commonest distribution has a path of its own

    Negate, Not, Truncate, Power, Multiply, Divide, DivideByType, Quotient, Remainder, Add, Subtract,
    Less, LessEqual, Greater, GreaterEqual, Equal, NotEqual, And, Or,

    Library,      ///< `index` is a Library
    Call,         ///< of the procedure named `index`
};
// clang-format on

/// An expression is straight if a pocket calculator could work it out with no brackets and no memory, as it
/// could `(P1+X$Step)@20+1`. This is one step of that work: an operator, and the operand after it.
struct StraightStep {
    Op operation = Op::Empty; ///< the first step has none
    // These are the fields of the operand's Expr. Op::Attribute is always a savevalue.
    Op op = Op::Constant;
    std::uint32_t index = 0;
    std::uint32_t binding = 0;
    Value constant = Value::integer(0);
};

/// An operand or an expression, with its names resolved.
struct Expr {
    Op op = Op::Empty;
    Sna sna = Sna::P;
    Kind kind = Kind::None;
    Cell cell = Cell::Default;
    bool mayBeUnspecified = false;
    /// See Op. In a reference to a fixed block it is the block's number.
    std::uint32_t index = 0;
    /// The slot in which a simulation caches the position of the entity that a fixed reference names, so that
    /// the entity is looked up only once. Slot 0 means that nothing is cached.
    std::uint32_t binding = 0;
    /// If a fixed parameter gives the number of the entity, as in `QUEUE P$Station`, that parameter's
    /// binding.
    std::uint32_t numberBinding = 0;
    Value constant;
    std::vector<Expr> arguments;
    /// The same work as steps, if the expression is straight and is no part of a longer straight one.
    std::vector<StraightStep> steps;
    /// The string of Op::Text. For a reference, the name with which it was written.
    std::string text;

    static Expr of(Value value) { return {.op = Op::Constant, .constant = value}; }
    static Expr of(Keyword word) { return {.op = Op::Keyword, .index = static_cast<std::uint32_t>(word)}; }

    [[nodiscard]] bool isEmpty() const { return op == Op::Empty; }
    [[nodiscard]] bool is(Keyword word) const {
        return op == Op::Keyword && index == static_cast<std::uint32_t>(word);
    }
};

/// The depth of recursion that evaluating the expression needs.
int heightOf(const Expr& expr);

/// Gives an operation its `steps` if it is straight. It takes over the steps of its operand.
void straighten(Expr& operation);

} // namespace gpss
