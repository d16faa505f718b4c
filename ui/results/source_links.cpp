#include "ui/results/source_links.h"

#include <QMap>

namespace gpss::ui {

SourceLinks::SourceLinks(const ParsedModel& model) : entities_(referencesOf(model)) {
    for (const Statement* block : model.blocks())
        blocks_.push_back(block->span);
}

Span SourceLinks::of(const QString& sectionKey, const ReportLine& line) const {
    static const QMap<QString, Kind> kKinds{{"names", Kind::None},
                                            {"facilities", Kind::Facility},
                                            {"queues", Kind::Queue},
                                            {"storages", Kind::Storage},
                                            {"tables", Kind::Table},
                                            {"table_classes", Kind::Table},
                                            {"user_chains", Kind::UserChain},
                                            {"transaction_groups", Kind::Group},
                                            {"numeric_groups", Kind::NumericGroup},
                                            {"logic_switches", Kind::Switch},
                                            {"savevalues", Kind::Savevalue},
                                            {"matrices", Kind::Matrix},
                                            {"matrix_elements", Kind::Matrix}};
    if (line.span.line != 0)
        return line.span;
    if (sectionKey == "cec" || sectionKey == "fec") {
        // The last two cells are its current and its next block.
        for (const std::size_t fromEnd : {2U, 1U}) {
            const qlonglong block = cellText(line.cells[line.cells.size() - fromEnd]).toLongLong();
            if (block >= 1 && block <= std::ssize(blocks_))
                return blocks_[block - 1];
        }
    }
    const bool isParameter = sectionKey == "parameters";
    if (!isParameter && !kKinds.contains(sectionKey))
        return {};
    const Kind kind = isParameter ? Kind::Parameter : kKinds.value(sectionKey);
    const QString name = cellText(line.cells[isParameter ? 1 : 0]);
    const bool isName = !name.isEmpty() && !name.front().isDigit();
    const bool isEntity = kind != Kind::None;
    for (const Span* place :
         {isEntity && !name.isEmpty() ? entities_.placeOf(kind, name) : nullptr,
          isEntity && !isParameter ? entities_.placeOf(kind, QString::number(line.number)) : nullptr,
          isName ? entities_.placeOf(name) : nullptr, isEntity ? entities_.placeOf(kind, {}) : nullptr}) {
        if (place != nullptr)
            return *place;
    }
    return {};
}

} // namespace gpss::ui
