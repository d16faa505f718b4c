#include "engine/language/dialect.h"

namespace gpss {
namespace {

constexpr std::array kRules{
    Rules{.name = "world",
          .title = "GPSS World",
          .scheduler = Scheduler::Chains,
          .shufflesTies = true,
          .hasImmediateCommands = true,
          .eagerInputPhase = true,
          .startAtZeroResets = true,
          .emptyRmultOperandSeeds = true,
          .drawsByAliasTable = true,
          .variablesAreReal = true,
          .storesValuesUnchanged = true,
          .allowsFractionalWeights = true,
          .refusedExitMarksDelay = true,
          .hasPlus = true,
          .blankAfterCommaSkipsOperand = true,
          .expressionsNeedParentheses = true,
          .hasStrings = true},
    Rules{.name = "pc",
          .title = "GPSS/PC",
          .integerClock = true,
          .truncatesAttributes = true,
          .integerArithmetic = true,
          .lineNumbersOrderBlocks = true,
          .spreadMustFitMean = true,
          .drawsByAliasTable = true,
          .chainsShuffleTies = true,
          .refusedExitMarksDelay = true,
          .hasScreenCommands = true,
          .shortestVerb = 3,
          .pointMayPrecedeShare = true,
          .warnsOfPrecedence = true,
          .hasLongIntegers = true},
    Rules{.name = "classic",
          .title = "GPSS/360",
          .cardSyntax = true,
          .namesNumberedByKind = true,
          .typedCells = true,
          .integerClock = true,
          .truncatesAttributes = true,
          .integerArithmetic = true,
          .divisionByZeroGivesZero = true,
          .firstArrivalAtLeastOne = true,
          .storagesNeedNoDefinition = true,
          .hasEntityLimits = true,
          .spreadMustFitMean = true,
          .equAppliesAtTranslation = true,
          .labelRedefinesBlock = true,
          .startTakesSnapInterval = true,
          .allowsNegativeModulus = true,
          .zeroLimitMeansNone = true,
          .ownerMayWaitForItself = true,
          .ownerMayTerminate = true,
          .warnsOfDepartWithoutQueue = true,
          .shortestVerb = 4,
          .pointMayPrecedeShare = true,
          .definitionsMayFollowStart = true},
    Rules{.name = "h",
          .title = "GPSS/H",
          .cardSyntax = true,
          .namesNumberedByKind = true,
          .typedCells = true,
          .integerArithmetic = true,
          .integerQuotients = true,
          .divisionByZeroGivesZero = true,
          .storagesNeedNoDefinition = true,
          .splitCountsCopies = true,
          .drawsPastLimit = true,
          .spreadMustFitMean = true,
          .equAppliesAtTranslation = true,
          .labelRedefinesBlock = true,
          .startTakesSnapInterval = true,
          .hasGpssHStreams = true,
          .drawsForZeroShare = true,
          .allowsNegativeModulus = true,
          .warnsOfDivisionByZero = true,
          .zeroLimitMeansNone = true,
          .ownerMayWaitForItself = true,
          .ownerMayTerminate = true,
          .warnsOfDepartWithoutQueue = true,
          .hasControlLanguage = true,
          .shortestVerb = 4,
          .toleratesMisspeltVerbs = true,
          .underscoreContinuesLine = true,
          .pointMayPrecedeShare = true,
          .specifiersInParentheses = true,
          .hasWordOperators = true,
          .hasStrings = true,
          .singleQuotesMakeStrings = true,
          .reallocatesAnyKind = true,
          .definitionsMayFollowStart = true},
};

} // namespace

const Rules& rulesOf(Dialect dialect) {
    return kRules[static_cast<std::size_t>(dialect)];
}

std::optional<Dialect> dialectNamed(std::string_view name) {
    for (const Dialect dialect : kDialects) {
        if (rulesOf(dialect).name == name)
            return dialect;
    }
    return std::nullopt;
}

std::string_view nameOf(Scheduler scheduler) {
    return scheduler == Scheduler::Textbook ? "scan" : "chains";
}

std::optional<Scheduler> schedulerNamed(std::string_view name) {
    for (const Scheduler scheduler : {Scheduler::Chains, Scheduler::Textbook}) {
        if (nameOf(scheduler) == name)
            return scheduler;
    }
    return std::nullopt;
}

} // namespace gpss
