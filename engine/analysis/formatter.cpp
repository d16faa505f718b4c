#include "engine/analysis/formatter.h"

#include "engine/language/card_columns.h"
#include "engine/language/fields.h"
#include "engine/language/pasted_text.h"

#include <QStringList>

#include <algorithm>

namespace gpss {
namespace {

constexpr int kFieldGap = 2;
constexpr int kWidestAlignedLabel = 18;
constexpr int kLastCommentColumn = 56;

/// A statement's fields as text.
struct Row {
    QString number;
    QString label;
    QString verb; ///< with its condition
    QString operands;
    QString comment;
    const VerbInfo* info = nullptr;

    friend bool operator==(const Row&, const Row&) = default;
};

QString withoutTrailingBlanks(QString line) {
    while (line.endsWith(' ') || line.endsWith('\t'))
        line.chop(1);
    return line;
}

class Formatter {
public:
    explicit Formatter(const ParsedModel& model)
        : model_(model), isCards_(rulesOf(model.dialect).cardSyntax),
          lines_(model.files.front().text.split('\n')), rows_(lines_.size()), operandLimits_(lines_.size()) {}

    QString format() {
        readRows();
        measure();
        for (qsizetype first = 0; first < lines_.size();) {
            qsizetype end = first + 1;
            while (end < lines_.size() && kindOf(end) != LineKind::Blank)
                ++end;
            formatParagraph(first, end);
            first = end;
        }
        return lines_.join('\n');
    }

private:
    [[nodiscard]] LineKind kindOf(qsizetype index) const {
        return index < std::ssize(model_.lineKinds) ? model_.lineKinds[index] : LineKind::Blank;
    }

    void readRows() {
        int limit = kDefaultOperandColumn;
        for (qsizetype index = 0; index < lines_.size(); ++index) {
            operandLimits_[index] = limit;
            if (kindOf(index) == LineKind::Statement && !isContinued(index - 1))
                rows_[index] = rowOf(lines_[index], index);
            if (rows_[index])
                limit = operandColumnAfter(lines_[index], model_.dialect, limit);
        }
        for (const Diagnostic& diagnostic : model_.diagnostics) {
            const Span& span = diagnostic.span;
            if (diagnostic.severity == Severity::Error && span.file == 0 && span.line >= 1 &&
                span.line <= lines_.size())
                rows_[span.line - 1].reset();
        }
    }

    /// In GPSS/H a `_` carries the operands on to the next line.
    [[nodiscard]] bool isContinued(qsizetype index) const {
        return isCards_ && index >= 0 && rows_[index] && rows_[index]->operands.endsWith('_');
    }

    [[nodiscard]] std::optional<Row> rowOf(const QString& line, qsizetype index) const {
        const QString plain = withPlainPunctuation(line);
        const Fields fields = splitFields(plain, model_.dialect, operandLimits_[index]);
        if (fields.verb == nullptr || !fields.stray.isEmpty())
            return std::nullopt;
        const auto between = [&](int start, int end) {
            while (start < end && plain[start].isSpace())
                ++start;
            while (end > start && plain[end - 1].isSpace())
                --end;
            return line.mid(start, end - start);
        };
        const int commentStart =
            fields.comment.isEmpty() ? static_cast<int>(line.size()) : fields.comment.start;
        const int operandStart = fields.operands.empty() ? commentStart : fields.operands.front().start;
        return Row{fields.number.in(line).toString(),
                   fields.label.in(line).toString(),
                   between(fields.verbWord.start, operandStart).simplified(),
                   between(operandStart, commentStart),
                   fields.comment.in(line).toString(),
                   fields.verb};
    }

    void measure() {
        int numberWidth = 0;
        int labelWidth = 0;
        for (const std::optional<Row>& row : rows_) {
            if (!row)
                continue;
            // A number that only names a definition stands where a label would.
            if (row->info->label != LabelUse::Required || !row->label.isEmpty())
                numberWidth = std::max(numberWidth, static_cast<int>(row->number.size()));
            if (row->label.size() <= kWidestAlignedLabel)
                labelWidth = std::max(labelWidth, static_cast<int>(row->label.size()));
        }
        hasNumbers_ = numberWidth > 0;
        labelColumn_ = hasNumbers_ ? numberWidth + kFieldGap : isCards_ ? 1 : 0;
        verbColumn_ = std::max((hasNumbers_ ? labelColumn_ : 0) + kVerbColumn, labelColumn_ + labelWidth + 1);
        if (isCards_)
            verbColumn_ = std::min(verbColumn_, kDefaultOperandColumn - 1 - (kOperandColumn - kVerbColumn));
    }

    static void append(QString& line, int column, const QString& field) {
        if (!field.isEmpty())
            line = (line.isEmpty() ? line : line + ' ').leftJustified(column) + field;
    }

    [[nodiscard]] QString codeOf(const Row& row) const {
        QString line;
        append(line, hasNumbers_ ? 0 : labelColumn_, row.number);
        append(line, labelColumn_, row.label);
        append(line, verbColumn_, row.verb);
        append(line, verbColumn_ + kOperandColumn - kVerbColumn, row.operands);
        return line;
    }

    void formatParagraph(qsizetype first, qsizetype end) {
        int commentColumn = verbColumn_ + kCommentColumn - kVerbColumn;
        for (qsizetype index = first; index < end; ++index) {
            const auto& row = rows_[index];
            const int wanted = row && !row->comment.isEmpty() ? static_cast<int>(codeOf(*row).size()) + 1 : 0;
            if (wanted <= kLastCommentColumn)
                commentColumn = std::max(commentColumn, wanted);
        }
        for (qsizetype index = first; index < end; ++index) {
            if (const auto& row = rows_[index]) {
                QString line = codeOf(*row);
                append(line, commentColumn, row->comment);
                if (rowOf(line, index) == row)
                    lines_[index] = line;
            } else if (kindOf(index) == LineKind::Blank || kindOf(index) == LineKind::Comment) {
                lines_[index] = withoutTrailingBlanks(lines_[index]);
            }
        }
    }

    const ParsedModel& model_;
    bool isCards_;
    QStringList lines_;
    std::vector<std::optional<Row>> rows_;
    std::vector<int> operandLimits_;
    bool hasNumbers_ = false;
    int labelColumn_ = 0;
    int verbColumn_ = kVerbColumn;
};

} // namespace

QString formatModel(const ParsedModel& model) {
    if (model.files.empty())
        return {};
    // The columns of a numbered listing of cards count from its margin, which moving its lines would change.
    if (QString text = model.files.front().text;
        rulesOf(model.dialect).cardSyntax && blankListingNumbers(text) > 0)
        return model.files.front().text;
    return Formatter(model).format();
}

} // namespace gpss
