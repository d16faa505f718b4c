#include "engine/experiment/point_fixes.h"

#include "engine/experiment/model_terms.h"

#include <algorithm>

namespace gpss {
namespace {

/// Nothing if the operand is not typed where the statement says, as in a macro, or also serves other names.
std::optional<Fix> fixOfDefinition(const ParsedModel& model, const TypedText& text,
                                   const Statement& statement, const Override& given) {
    QString value = exactText(given.value);
    if (given.isReal && given.kind != Kind::Storage && !value.contains('.'))
        value += ".0";
    const std::size_t index = given.kind == Kind::Savevalue ? 1 : 0;
    if (statement.operands.empty())
        return {};
    const bool isOmitted = index >= statement.operands.size();
    const Operand& operand = statement.operands[isOmitted ? 0 : index];
    const auto users = std::ranges::count_if(model.statements, [&](const Statement& other) {
        return std::ranges::find(other.operands, operand.span, &Operand::span) != other.operands.end();
    });
    if (operand.span.file != 0 || operand.span.length == 0 || text.at(operand.span) != operand.text ||
        users > 1)
        return {};
    return Fix{operand.span, (isOmitted ? operand.text + ',' + value : value).toStdString()};
}

} // namespace

std::vector<Fix> fixesThatWrite(const ParsedModel& model, const std::vector<Override>& values) {
    const TypedText text(model);
    std::vector<Fix> fixes;
    for (const Override& given : values) {
        const QString name = QString::fromStdString(given.name);
        const std::vector<const Statement*> definitions = definitionsOf(model, given);
        if (definitions.empty())
            throw ExperimentError{say("experiment", "The model no longer has the factor %1.").arg(name)};
        for (const Statement* statement : definitions) {
            const std::optional<Fix> fix = fixOfDefinition(model, text, *statement, given);
            if (!fix) {
                throw ExperimentError{
                    say("experiment",
                        "The value of %1 comes from an included file, a macro or a range of names, "
                        "so the model is left as it is.\nType %2 there yourself.")
                        .arg(name)
                        .arg(given.value)};
            }
            fixes.push_back(*fix);
        }
    }
    std::ranges::sort(fixes, {}, [](const Fix& fix) { return std::pair(fix.span.line, fix.span.column); });
    return fixes;
}

} // namespace gpss
