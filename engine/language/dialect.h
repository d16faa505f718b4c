#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace gpss {

enum class Dialect : std::uint8_t { World, Pc, Classic, H };
inline constexpr std::array kDialects{Dialect::World, Dialect::Pc, Dialect::Classic, Dialect::H};

/// Where a blocked transaction waits: on a chain of the entity that refused it, or as in the textbooks, on
/// the CEC. Users call the second `scan`.
enum class Scheduler : std::uint8_t { Chains, Textbook };

using DialectSet = std::uint8_t;
constexpr DialectSet setOf(Dialect dialect) {
    return static_cast<DialectSet>(1U << static_cast<unsigned>(dialect));
}
inline constexpr DialectSet kWorld = setOf(Dialect::World);
inline constexpr DialectSet kPc = setOf(Dialect::Pc);
inline constexpr DialectSet kClassic = setOf(Dialect::Classic);
inline constexpr DialectSet kH = setOf(Dialect::H);
inline constexpr DialectSet kCards = kClassic | kH;
inline constexpr DialectSet kEveryDialect = kWorld | kPc | kClassic | kH;

/// Everything in which the dialects differ, apart from their vocabulary.
struct Rules {
    std::string_view name;  ///< as in `--dialect`
    std::string_view title; ///< as people call it
    Scheduler scheduler = Scheduler::Textbook;
    /// The syntax of punched cards: a blank ends the operands, `*` multiplies, verbs are cut short.
    bool cardSyntax = false;
    /// Each kind of entity numbers its names from 1, at translation.
    bool namesNumberedByKind = false;
    /// Parameters and savevalues are halfwords, fullwords and so on, and start at 0.
    bool typedCells = false;
    bool integerClock = false;
    bool truncatesAttributes = false;
    /// A VARIABLE truncates after every operation.
    bool integerArithmetic = false;
    /// An integer divided by an integer is an integer.
    bool integerQuotients = false;
    bool divisionByZeroGivesZero = false;
    bool shufflesTies = false;
    bool firstArrivalAtLeastOne = false;
    bool storagesNeedNoDefinition = false;
    bool hasEntityLimits = false;
    bool lineNumbersOrderBlocks = false;
    bool splitCountsCopies = false;
    bool drawsPastLimit = false;
    /// A spread above its mean stops the run, whatever is drawn.
    bool spreadMustFitMean = false;

    // Translation
    /// Every EQU is performed before the other commands, wherever it stands.
    bool equAppliesAtTranslation = false;
    /// A block that repeats a label replaces the earlier block for the runs that follow.
    bool labelRedefinesBlock = false;
    /// SHOW and HALT are performed before the commands that wait in the queue.
    bool hasImmediateCommands = false;

    // Commands
    /// The input phase follows a CLEAR or precedes a typed command, and does not wait for START.
    bool eagerInputPhase = false;
    /// A START at clock 0 resets the statistics.
    bool startAtZeroResets = false;
    /// Operand C of START asks for a report at each so many terminations.
    bool startTakesSnapInterval = false;

    // Random numbers
    /// The generator is GPSS/H's, and an operand of RMULT is a position in its one sequence.
    bool hasGpssHStreams = false;
    /// An omitted operand of RMULT seeds its stream with the next system number.
    bool emptyRmultOperandSeeds = false;
    /// A function of a random number is sampled by the alias method, not by inversion.
    bool drawsByAliasTable = false;
    /// `TRANSFER 0,…` uses up a random number.
    bool drawsForZeroShare = false;
    /// Ties are shuffled if the model asks for the delay-chain scheduler.
    bool chainsShuffleTies = false;

    // Values
    /// A variable gives a real number even where its expression gives an integer.
    bool variablesAreReal = false;
    /// ASSIGN, SAVEVALUE and MSAVEVALUE never truncate a value to fit its cell.
    bool storesValuesUnchanged = false;
    bool allowsNegativeModulus = false;
    bool warnsOfDivisionByZero = false;
    /// Operand B of TABULATE keeps its fraction.
    bool allowsFractionalWeights = false;

    // Blocks
    /// A GENERATE whose operand D is 0 has no limit.
    bool zeroLimitMeansNone = false;
    /// A transaction that seizes its own facility waits, where other dialects stop the run.
    bool ownerMayWaitForItself = false;
    /// A transaction may end while it owns a facility, which then stays busy.
    bool ownerMayTerminate = false;
    /// Each exit of TRANSFER BOTH or ALL that refuses sets the delay indicator.
    bool refusedExitMarksDelay = false;
    bool warnsOfDepartWithoutQueue = false;

    // Reading the text
    /// The PLUS language: its comments, `Name[row,column]`, and its library of distributions.
    bool hasPlus = false;
    /// The control language of GPSS/H, with its ampervariables such as `&I`.
    bool hasControlLanguage = false;
    /// Commands such as WINDOW and PLOT, which are read and skipped.
    bool hasScreenCommands = false;
    /// A verb may be cut down to this many letters; 0 if it must be written in full.
    std::size_t shortestVerb = 0;
    /// A verb that starts correctly and ends wrongly gets a warning, and not an error.
    bool toleratesMisspeltVerbs = false;
    /// Operands that end in `_` go on in the next line.
    bool underscoreContinuesLine = false;
    /// The original program reads `10, 3` as `10,,3`.
    bool blankAfterCommaSkipsOperand = false;
    /// An expression in a block's operand must stand in parentheses.
    bool expressionsNeedParentheses = false;
    /// `TRANSFER .X1` means the same as `TRANSFER X1`.
    bool pointMayPrecedeShare = false;
    /// `Q(Line)` means the same as `Q$Line`.
    bool specifiersInParentheses = false;
    /// AND, OR, NOT and the relations may be written without quotes.
    bool hasWordOperators = false;
    /// The original program ranks the operators differently, so a mixed expression gets a warning.
    bool warnsOfPrecedence = false;
    bool hasStrings = false;
    bool singleQuotesMakeStrings = false;
    /// An integer may be longer than 32 bits.
    bool hasLongIntegers = false;
    /// REALLOCATE accepts any word as a kind of entity.
    bool reallocatesAnyKind = false;
    /// A definition below the last START is usual, and gets no warning.
    bool definitionsMayFollowStart = false;
};

const Rules& rulesOf(Dialect dialect);
std::optional<Dialect> dialectNamed(std::string_view name);
std::string_view nameOf(Scheduler scheduler);
std::optional<Scheduler> schedulerNamed(std::string_view name);

} // namespace gpss
