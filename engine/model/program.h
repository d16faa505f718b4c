#pragma once

// A translated model. Nothing in it changes, so any number of simulations can share it.

#include "engine/model/expr.h"
#include "engine/model/symbols.h"
#include "engine/random/alias_table.h"
#include "engine/random/related_streams.h"
#include "engine/source/position.h"

#include <array>
#include <memory>
#include <optional>

namespace gpss {

struct FunctionTable {
    enum class Type : std::uint8_t { Continuous, Discrete, List };

    Type type = Type::Discrete;
    Expr argument;
    bool isRandom = false; ///< the argument is RNj itself
    std::vector<double> xs;
    std::vector<Expr> computedXs; ///< all the xs, if any is a name or an expression
    std::vector<Expr> ys;
    std::vector<double> levels; ///< the ys, if all are numbers
    std::optional<AliasTable> alias;
    int height = 0; ///< of its tallest expression
    /// If the function only picks a number from `levels` by a fixed parameter that counts from 1, that
    /// parameter's binding.
    std::uint32_t listBinding = 0;
    double listEnd = 0; ///< the number of those levels
};

/// One step of a procedure. Calls of other procedures are steps of their own, never part of an expression,
/// so that an experiment can rest between any two steps while its run goes on.
struct PlusStep {
    enum class Type : std::uint8_t { Assign, Evaluate, Call, DoCommand, Jump, JumpIf, JumpUnless, Return };

    Type type = Type::Evaluate;
    Span span;
    Expr value;
    Expr target; ///< of Assign; of Call, the local that takes the result
    std::size_t jump = 0;
    /// The statement that begins with this step, where the debugger may stop. Its line is 0 if none does.
    Span statement = {};
};

/// An argument or a TEMPORARY of a procedure.
struct Temporary {
    std::string name;
    std::uint32_t slot = 0;
    std::vector<std::int64_t> extents; ///< if it is a matrix
};

struct PlusCode;

struct Procedure {
    std::uint32_t name = 0;
    std::size_t argumentCount = 0;
    std::size_t slotCount = 0; ///< arguments first
    bool isExperiment = false;
    int height = 0; ///< of its tallest expression
    std::vector<PlusStep> steps;
    std::vector<Temporary> temporaries;   ///< in the order of their slots
    std::shared_ptr<const PlusCode> code; ///< the steps in the form that is run
};

/// A block or a command. The operands of a block are A, B, C…; a definition's begin with what it defines.
struct Instruction {
    /// How a GENERATE or ADVANCE finds its time.
    enum class Timing : std::uint8_t { Plain, Spread, Modified };

    Verb verb = Verb::Simulate;
    Condition condition = Condition::None;
    char suffix = 0;
    Timing timing = Timing::Plain;
    /// Whether the block asks every transaction for the same entity and the same amount.
    bool isFixed = false;
    /// Whether the debugger may stop before this command. Definitions, and the jumps and counters that the
    /// compiler adds for DO and IF, are not control statements.
    bool isControlStatement = false;
    std::vector<Expr> operands; ///< with an empty one for each that is omitted
    Span span;
    int height = 0;       ///< of a variable's expression
    std::size_t jump = 0; ///< of IF and GOTO: a position in the script
    int replaces = 0;     ///< of a block among the commands: the block that it redefines, if any
    std::string label;
    std::string text;
    std::vector<double> draws;
    std::vector<std::string> picture;
    std::shared_ptr<const FunctionTable> function;
    std::shared_ptr<const Procedure> procedure;
};

struct Script {
    std::shared_ptr<const Symbols> symbols;
    std::vector<std::shared_ptr<const Instruction>> commands;
};

/// The highest number that the model may use for something, and REALLOCATE's word for it.
struct Allocation {
    std::string_view word;
    Kind kind = Kind::None;    ///< None: live transactions
    Cell cell = Cell::Default; ///< Default: any
    std::int64_t limit = 0;
};

struct Program {
    Scheduler scheduler = Scheduler::Chains;
    std::optional<bool> modernGenerator;
    StreamPlan streams;
    bool shufflesTies = false;
    std::vector<Instruction> blocks;
    std::shared_ptr<const Script> script;
    std::vector<Allocation> allocations; ///< the first that matches counts
    /// How many parameters of each Cell a transaction has, where that is limited.
    std::array<std::int64_t, 5> parameterCounts{};
    std::shared_ptr<const Program> nextJob;
};

} // namespace gpss
