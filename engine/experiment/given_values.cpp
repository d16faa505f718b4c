#include "engine/experiment/given_values.h"

#include "engine/analysis/stream_checks.h"
#include "engine/experiment/factor_checks.h"
#include "engine/language/fields.h"

#include <algorithm>

namespace gpss {
namespace {

/// The value is read as the model's own text would be, so 1 is an integer and 1.0 a real.
Expression numberGivenBy(const QString& setting, Dialect dialect) {
    std::vector<Diagnostic> faults;
    const qsizetype sign = setting.indexOf(u'=');
    Expression value =
        parseExpression(withPlainPunctuation(setting.mid(sign + 1)).trimmed(), dialect, faults);
    if (sign < 1 || hasErrors(faults) || !value.isNumber()) {
        throw ExperimentError{say("bad-setting",
                                  "\"%1\" is not a name with one number.\n"
                                  "Write it as in Mean=2.5. For several values, use gpss sweep.")
                                  .arg(setting)};
    }
    return value;
}

void refuseIfIdle(const ValueFlow& flow, const FactorCandidate& factor) {
    try {
        checkFactorIsRead(flow, factor);
    } catch (const ExperimentError&) {
        throw ExperimentError{say("bad-setting", "Nothing in the model reads %1, so its value would change "
                                                 "nothing.\nWrite %1 in the operand that it should set.")
                                  .arg(factor.spelling)};
    }
    if (factor.kind != Kind::Savevalue)
        return;
    const Statement* clear = clearThatWipes(flow, flow.holderNamed(factor.kind, factor.name), false);
    const std::vector<Statement>& statements = flow.statements();
    if (clear != nullptr &&
        std::ranges::find(statements.data(), clear, Verb::Start, &Statement::verb) == clear) {
        throw ExperimentError{say("bad-setting",
                                  "CLEAR wipes %1 before the run (%2), so its value would change "
                                  "nothing.\nPut the INITIAL after the CLEAR.")
                                  .arg(factor.spelling)
                                  .arg(flow.placeOf(clear->span))};
    }
}

} // namespace

Translation withGivenValues(ParsedModel model, const QStringList& settings, const QStringList& commands) {
    std::vector<Override> values;
    std::vector<Diagnostic> notes;
    {
        Experiment experiment;
        const ValueFlow ownFlow(model, experiment);
        experiment.commands = commands;
        const ValueFlow flow(model, experiment);
        for (const QString& setting : settings) {
            const Expression value = numberGivenBy(setting, model.dialect);
            const FactorCandidate factor = factorNamed(model, setting.section(u'=', 0, 0));
            const std::string name = factor.name.toStdString();
            if (std::ranges::any_of(values, [&](const Override& earlier) {
                    return earlier.kind == factor.kind && earlier.name == name;
                })) {
                throw ExperimentError{
                    say("experiment", "The factor %1 is given twice.").arg(factor.spelling)};
            }
            refuseIfIdle(flow, factor);
            values.push_back({factor.kind, name, value.number, !value.isInteger});
            if (const QString note = redefinitionNote(ownFlow, factor); !note.isEmpty())
                notes.push_back(
                    {Severity::Note, {}, Message{"redefined-factor", "%1", {note.toStdString()}}});
        }
    }
    writeFactors(model, values);
    Translation translation = translateParsed(std::move(model), StreamSurvey());
    translation.diagnostics.insert(translation.diagnostics.end(), notes.begin(), notes.end());
    return translation;
}

} // namespace gpss
