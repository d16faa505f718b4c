#pragma once

// The one table of the language. The parser, the checks, completion, highlighting, the diagram and the help
// all read it. Its rows are in verb_table.cpp and attribute_table.cpp.

#include "engine/language/dialect.h"
#include "engine/source/message.h"

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace gpss {

// clang-format off
enum class Verb : std::uint8_t {
    // Blocks
    Adopt, Advance, Alter, Assemble, Assign, Buffer, Close, Count, Depart, Displace, Enter, Examine,
    Execute, Favail, Funavail, Gate, Gather, Generate, Index, Integration, Join, Leave, Link, Logic, Loop,
    Mark, Match, Msavevalue, Open, Plus, Preempt, Priority, Queue, Read, Release, Remove, Return, Savail,
    Savevalue, Scan, Seek, Seize, Select, Split, Sunavail, Tabulate, Terminate, Test, Trace, Transfer,
    Unlink, Untrace, Write, Print, Blet, Bputpic, Bgetlist, Brmult,
    // Commands
    Bvariable, Clear, Conduct, Continue, Equ, Exit, Function, Fvariable, Halt, Include, Initial, Integrate,
    Matrix, Qtable, Report, Reset, Rmult, Show, Start, Step, Stop, Storage, Table, Variable, Simulate,
    Procedure, Experiment, Reallocate, Job, End,
    // The control language of GPSS/H
    Integer, Real, Char, Vchar, Let, Do, Enddo, If, Elseif, Else, Endif, Goto, Here, Filedef, Getlist,
    Putpic, Startmacro, Endmacro, Macro, Opercol,
};

/// The word between a verb and its first operand.
enum class Condition : std::uint8_t {
    None, E, Ne, G, Ge, L, Le, Min, Max,
    U, Nu, I, Ni, Fv, Fnv, Se, Sne, Sf, Snf, Sv, Snv, Ls, Lr, M, Nm,
    Set, Reset, Invert,
};

enum class Sna : std::uint8_t {
    A1, Ac1, C1, M1, Pr, Tg1, Xn1, Z1,
    P, Mp, Mb, N, W, Rn, Frn,
    F, Fi, Fv, Fc, Fr, Ft, Fnu, Fni,
    S, R, Se, Sf, Sv, Sc, Sm, Sa, Sr, St, Sne, Snf,
    Q, Qm, Qc, Qz, Qa, Qt, Qx,
    Ch, Cm, Cc, Ca, Ct, Tc, Tb, Td, X, Mx, Ls, Lr, Gn, Gt, Fn, V, Bv,
};

/// What a number or a name can stand for.
enum class Kind : std::uint8_t {
    Facility, Storage, Queue, Table, Switch, Savevalue, Matrix, UserChain, Group, NumericGroup,
    Function, Variable, Stream, Parameter, Block, None,
};

/// The traditional flowchart symbols. Blocks of one family share a symbol.
enum class Shape : std::uint8_t {
    None, Box, Generate, Terminate, Seize, Release, Preempt, Return, Enter, Leave, Queue, Depart, Transfer,
    Test, Gate, Loop, Assign, Save, Logic, Mark, Priority, Tabulate, Split, Assemble, Gather, Match, Link,
    Unlink, Select, Group, Available, Unavailable, Document,
};
// clang-format on

inline constexpr std::size_t kKindCount = static_cast<std::size_t>(Kind::None);

/// The width of a parameter, savevalue or matrix in the older dialects. Each width is numbered separately,
/// so XH1 and XF1 are two savevalues.
enum class Cell : std::uint8_t { Default, Full, Half, Byte, Float };

struct OperandInfo {
    Kind kind = Kind::None; ///< what it names; None for a plain value
    bool required = false;
    const char* meaning = "";  ///< untranslated: see meaningOf
    std::string_view keywords; ///< the words that it takes, separated by blanks
    DialectSet dialects = kEveryDialect;
    bool onlyKeywords = false;
};

enum class LabelUse : std::uint8_t { Optional, Required, Forbidden };

enum class OperandSyntax : std::uint8_t {
    List,       ///< separated by commas
    Expression, ///< one expression, with no parentheses round it
    Special,    ///< the verb has a reader of its own
};

/// What a block does with a transaction that comes to it, apart from sending it to one of its exits.
enum class Flow : std::uint8_t {
    None,     ///< the verb is a command
    GoesOn,   ///< lets it go on to the next block at once
    Computes, ///< the same, and does no more than compute, store or print a value
    Tests,    ///< refuses it while a condition is false, unless the block has an exit for that case
    Takes,    ///< refuses it until a facility or a storage is free
    Delays,   ///< may hold it for a while, or let others go first
    MayKeep,  ///< makes it wait for its relatives, after which it may never go on
    Executes, ///< does whatever another block does
    Jumps,    ///< sends it where the mode of TRANSFER says
    Stops,    ///< never lets it go on to the next block
};

/// An operand that names a block to which transactions are sent.
struct ExitInfo {
    enum class Taker : std::uint8_t {
        Self,   ///< the transaction that came to the block
        Copies, ///< transactions that the block creates
        Others, ///< transactions that the block takes from elsewhere in the model
    };

    std::size_t operand = 0;  ///< from 0
    const char* caption = ""; ///< a word for its arrow, untranslated; the context is "exit"
    Taker taker = Taker::Self;
};

struct VerbInfo {
    Verb verb;
    std::string_view name; ///< upper case; also the key of its help page
    DialectSet dialects = kEveryDialect;
    Shape shape = Shape::None; ///< None for all but blocks
    std::vector<OperandInfo> operands;
    std::string_view conditions; ///< the conditions that it takes, separated by blanks
    bool needsCondition = false;
    LabelUse label = LabelUse::Optional;
    Kind defines = Kind::None; ///< the kind of entity that its label names
    OperandSyntax syntax = OperandSyntax::List;
    /// The dialects in which the last operand may be repeated.
    DialectSet repeatsLast = 0;
    Flow flow = Flow::None;
    std::vector<ExitInfo> exits = {};

    [[nodiscard]] bool isBlock() const { return shape != Shape::None; }
    [[nodiscard]] bool isIn(Dialect dialect) const { return (dialects & setOf(dialect)) != 0; }
    [[nodiscard]] std::size_t operandCount(Dialect dialect) const;
    /// Whether the verb is an error without operands.
    [[nodiscard]] bool needsOperands() const;
};

/// A system numerical attribute. Its specifier is the part that says which entity it is about: the `Line` of
/// `Q$Line`, or the 2 of `P2`.
struct SnaInfo {
    Sna sna;
    std::string_view name;
    Kind kind = Kind::None; ///< what its specifier names; None if it is complete as written
    const char* meaning = "";
    DialectSet dialects = kEveryDialect;
    Cell cell = Cell::Default;
};

struct ConditionInfo {
    Condition condition;
    std::string_view name;
    Kind kind = Kind::None; ///< what operand A names, for the conditions of GATE and LOGIC
};

/// A procedure of the library other than a distribution.
struct ProcedureInfo {
    std::string_view name;
    int argumentCount = 1; ///< -1: any number
    DialectSet dialects = kWorld;
};

// clang-format off
/// In the order of `libraryProcedures()`.
enum class Library : std::uint8_t {
    Abs, Atn, Cos, Exp, Int, Log, Sin, Sqr, Tan, Sqrt, Asin, Acos, Atan, Fix, Flt,
    Catenate, PolyCatenate, Copies, Length, Left, Right, Substring, Word, Find, Align, Place, Trim,
    Lowercase, Uppercase, StringCompare, String, Value, DataType,
    QueryXnExist, QueryXnParameter, QueryXnAssemblySet, QueryXnPriority, QueryXnM1,
    Open, Write, Close, Read, Seek, DoCommand, Exit, Anova, Effects, SeEffects, FitSurface,
};
// clang-format on

std::span<const VerbInfo> verbs();
std::span<const SnaInfo> snas(); ///< an attribute with several spellings has a row for each
std::span<const ConditionInfo> conditions();
std::span<const ProcedureInfo> libraryProcedures();

const VerbInfo& infoOf(Verb verb);
const SnaInfo& infoOf(Sna sna);
const ConditionInfo& infoOf(Condition condition);

// The look-ups take upper case, and give null for an unknown word.
const VerbInfo* verbNamed(std::string_view name); ///< of any dialect
const SnaInfo* snaNamed(std::string_view name, Dialect dialect);
const ConditionInfo* conditionNamed(std::string_view name, const VerbInfo& verb);
/// The attribute that a whole word such as `Q1`, `CH2` or `M1` spells.
const SnaInfo* snaSpelledBy(std::string_view word, Dialect dialect);

/// Whether `word` is one of the blank-separated `words`.
bool listed(std::string_view word, std::string_view words);

Message meaningOf(const OperandInfo& operand);
Message meaningOf(const SnaInfo& sna);
/// The English noun, for keys and directives. `nounOf` is the one to show.
std::string_view nameOf(Kind kind);
Message nounOf(Kind kind);

} // namespace gpss
