#include "engine/language/words.h"

#include "engine/language/fields.h"

#include <algorithm>

namespace gpss {
namespace {

/// `GATE_NU`, `TESTE` and the like.
const VerbInfo* verbWithCondition(std::string_view word) {
    for (const Verb verb : {Verb::Test, Verb::Gate, Verb::Logic, Verb::Select, Verb::Count}) {
        const VerbInfo& info = infoOf(verb);
        if (!word.starts_with(info.name))
            continue;
        word.remove_prefix(info.name.size());
        return conditionNamed(word.substr(word.starts_with('_') ? 1 : 0), info) ? &info : nullptr;
    }
    return nullptr;
}

/// The one verb that shares the most first letters with `word`.
VerbMatch verbByFirstLetters(std::string_view word, Dialect dialect) {
    std::size_t longest = rulesOf(dialect).shortestVerb;
    const VerbInfo* best = nullptr;
    int rivals = 0;
    for (const VerbInfo& verb : verbs()) {
        const auto shared =
            static_cast<std::size_t>(std::ranges::mismatch(word, verb.name).in1 - word.begin());
        if (shared < longest || !verb.isIn(dialect))
            continue;
        rivals = shared > longest ? 1 : rivals + 1;
        longest = shared;
        best = &verb;
    }
    if (rivals != 1)
        return {};
    if (longest == word.size())
        return {best, VerbMatch::Way::Shortened};
    return rulesOf(dialect).toleratesMisspeltVerbs ? VerbMatch{best, VerbMatch::Way::Misspelt} : VerbMatch{};
}

} // namespace

bool isDigits(QStringView word) {
    return !word.isEmpty() && std::ranges::all_of(word, isDigit);
}

bool isName(QStringView word) {
    return !word.isEmpty() && isNameStart(word.front()) && std::ranges::all_of(word, isNamePart);
}

VerbMatch matchVerb(QStringView word, Dialect dialect) {
    if (word.isEmpty())
        return {};
    const bool isAscii = !Key(word).view().empty();
    const Key key = isAscii ? Key(word) : Key(withLatinLookalikes(word.toString().toUpper()));
    if (const VerbInfo* verb = verbNamed(key)) {
        if (!verb->isIn(dialect))
            return {};
        return {verb, isAscii ? VerbMatch::Way::Exact : VerbMatch::Way::Lookalike};
    }
    const Rules& rules = rulesOf(dialect);
    if (rules.shortestVerb == 0 || isLeftOut(key, dialect) ||
        (rules.hasScreenCommands && isScreenCommand(key)))
        return {};
    if (const VerbInfo* verb = verbWithCondition(key))
        return {verb, VerbMatch::Way::WithCondition};
    return verbByFirstLetters(key, dialect);
}

bool isLeftOut(std::string_view word, Dialect dialect) {
    if (!rulesOf(dialect).cardSyntax)
        return listed(word, "HELP MOVE");
    if (listed(word,
               "HELP HELPA HELPB HELPC CHANGE WRITE JOBTAPE SAVE READ REWIND REPORT TITLE TEXT GRAPH EJECT "
               "ENDGRAPH ENDREPORT ORIGIN OUTPUT FORMAT SPACE STATEMENT"))
        return true;
    return rulesOf(dialect).hasControlLanguage &&
           listed(word, "EXTERNAL CALL BCALL RESCHEDULE PUTSTRING BPUTSTRING GETSTRING BGETSTRING BSTORAGE "
                        "BCLEAR BRESET BFILEDEF BCLOSE CLOSE CHECKPOINT RESTORE INSERT SYN");
}

bool isWorldDistribution(std::string_view word) {
    return listed(word,
                  "BETA BINOMIAL DUNIFORM EXPONENTIAL EXTVALA EXTVALB GAMMA GEOMETRIC INVGAUSS INVWEIBULL "
                  "LAPLACE LOGISTIC LOGLAPLACE LOGLOGIS LOGNORMAL NEGBINOM NORMAL PARETO PEARSON5 PEARSON6 "
                  "POISSON TRIANGULAR UNIFORM WEIBULL");
}

bool isScreenCommand(std::string_view word) {
    return listed(word,
                  "ANITRACE ANOVA DELETE DISPLAY DOS EDIT EVENTS GROUPS MICROWINDOW PLOT RENUMBER RESULT "
                  "SAVE USERCHAINS WINDOW");
}

} // namespace gpss
