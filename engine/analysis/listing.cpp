#include "engine/analysis/listing.h"

#include "engine/language/card_columns.h"
#include "engine/language/parser.h"
#include "engine/language/pasted_text.h"
#include "engine/language/words.h"

#include <QRegularExpression>

namespace gpss {
namespace {

/// A card's comment needs a mark once it has left its column.
QString withMarkedComment(QString line, Dialect dialect, int operandColumn) {
    const Fields fields = splitFields(withPlainPunctuation(line), dialect, operandColumn);
    if (fields.operands.empty() && !fields.comment.isEmpty() && line.at(fields.comment.start) != ';')
        line.insert(fields.comment.start, "; ");
    return line;
}

/// A directive that an option has overruled is left out, or it would decide how the copy is read.
QString withoutOverruled(QString line, const ParsedModel& model) {
    const Directives& written = model.directives;
    for (const auto& [name, isOverruled] :
         {std::pair{"generator", written.modernGenerator != model.modernGenerator},
          {"dialect", written.dialect != model.dialect},
          {"scheduler", written.scheduler != model.scheduler}}) {
        if (isOverruled && line.contains(";@"))
            line.replace(QRegularExpression(QString(R"((?i);@%1\s+\w+)").arg(name)), ";");
    }
    return line;
}

} // namespace

QString missingDirectives(const ParsedModel& model) {
    QStringList directives;
    const Rules& rules = rulesOf(model.dialect);
    if (model.directives.dialect != model.dialect)
        directives << ";@dialect " + toText(rules.name);
    if (model.directives.scheduler.value_or(rules.scheduler) != model.scheduler)
        directives << ";@scheduler " + toText(nameOf(model.scheduler));
    if (model.modernGenerator != model.directives.modernGenerator)
        directives << (model.modernGenerator == true ? ";@generator modern" : ";@generator world");
    return directives.join(' ');
}

QStringList copyableLines(const ParsedModel& model, std::size_t file) {
    const std::vector<LineKind> kinds =
        file == 0 ? model.lineKinds : parse(model.files[file], {.dialect = model.dialect}).lineKinds;
    QString text = withoutWordProcessing(model.files[file].text);
    const int margin = blankListingNumbers(text);
    QStringList lines = text.split('\n');
    int operandColumn = kDefaultOperandColumn;
    for (qsizetype index = 0; index < lines.size(); ++index) {
        QString& line = lines[index];
        const LineKind kind =
            index < std::ssize(kinds) ? kinds[static_cast<std::size_t>(index)] : LineKind::Blank;
        if (kind == LineKind::Statement) {
            line = withMarkedComment(line, model.dialect, operandColumn + margin);
            operandColumn = operandColumnAfter(line, model.dialect, operandColumn);
        }
        line = withoutOverruled(line, model).simplified();
        if (kind == LineKind::Verbatim && line.isEmpty())
            line = ";";
        else if (line.endsWith('-') && kind == LineKind::Plus)
            line.back() = u'\u2212';
        else if (line.endsWith('-'))
            line += " ;";
    }
    return lines;
}

} // namespace gpss
