#include "engine/language/blank_after_comma.h"

#include <algorithm>
#include <iterator>
#include <span>

namespace gpss {
namespace {

/// The operands up to the last that is written.
std::span<const Field> writtenOperands(const Line& line) {
    std::span<const Field> operands = line.fields.operands;
    while (!operands.empty() && operands.back().isEmpty())
        operands = operands.first(operands.size() - 1);
    return operands;
}

bool followsCommaAndBlank(const Line& line, const Field& operand) {
    return &operand != line.fields.operands.data() && !operand.afterBlank &&
           line.text[operand.start - 1].isSpace();
}

/// The operands with nothing but commas between them.
QString withCommasAlone(const Line& line, std::span<const Field> operands) {
    QString text;
    for (const Field& operand : operands) {
        if (&operand != operands.data())
            text += u',';
        text += operand.in(line.text);
    }
    return text;
}

/// The fields as GPSS World sees them, with an empty operand for each blank after a comma.
Fields withSkippedOperands(const Line& line) {
    Fields fields = line.fields;
    fields.operands.clear();
    for (const Field& operand : writtenOperands(line)) {
        if (followsCommaAndBlank(line, operand) && !operand.isEmpty())
            fields.operands.push_back({operand.start - 1, 0});
        fields.operands.push_back(operand);
    }
    return fields;
}

} // namespace

void readOperandsMindingBlanks(const Line& line, Statement& statement, bool isFromContainer) {
    const std::span<const Field> written = writtenOperands(line);
    if (!line.rules().blankAfterCommaSkipsOperand || !line.fields.stray.isEmpty() ||
        std::ranges::none_of(written, [&](const Field& each) { return followsCommaAndBlank(line, each); })) {
        readOperands(line, statement);
        return;
    }

    // GPSS World's reports show that it skips an operand only in blocks that can take one more.
    std::vector<Diagnostic> ofWorld;
    const Line worldLine{line.text, line.origin, withSkippedOperands(line), line.dialect, ofWorld};
    Statement asWorldReads = statement;
    readOperands(worldLine, asWorldReads);
    const bool skips = statement.info().isBlock() && !asWorldReads.isBroken &&
                       worldLine.fields.operands.size() > written.size();
    if (skips && isFromContainer) {
        statement = std::move(asWorldReads);
        std::ranges::move(ofWorld, std::back_inserter(line.diagnostics));
    } else {
        readOperands(line, statement);
    }

    const Span span = line.span({written.front().start, written.back().end() - written.front().start});
    const QString meant = withCommasAlone(line, written);
    const QString skipped = withCommasAlone(worldLine, worldLine.fields.operands);
    const auto warn = [&](Message message, const QString& replacement) {
        line.diagnostics.push_back({Severity::Warning, span, std::move(message).arg(meant).arg(skipped),
                                    Fix{span, replacement.toStdString()}});
    };
    if (skips && isFromContainer) {
        warn(say("blank-after-comma", "these operands are read as %2, because in GPSS World a blank after a "
                                      "comma skips an operand\n"
                                      "If you mean %1, remove the blank; Fix does that."),
             meant);
    } else if (skips) {
        warn(
            say("blank-after-comma",
                "these operands are read as %1, but GPSS World reads them as %2: there a blank after a comma "
                "skips an operand\n"
                "Remove the blank to mean %1 in both programs. For GPSS World's figures write %2; Fix does "
                "that."),
            skipped);
    } else if (!statement.isBroken) {
        warn(say("blank-in-operands", "these operands are read as %1, but GPSS World may read them "
                                      "otherwise: there a blank after a "
                                      "comma skips an operand\n"
                                      "Remove the blank."),
             meant);
    }
}

} // namespace gpss
