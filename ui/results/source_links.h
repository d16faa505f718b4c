#pragma once

#include "engine/analysis/references.h"
#include "engine/report/report_view.h"

namespace gpss::ui {

/// Finds the place in a model that a line of its report is about: an entity's definition, or else the
/// first block that uses it; for a transaction, the block that it is in.
class SourceLinks {
public:
    explicit SourceLinks(const ParsedModel& model);

    /// A span on line 0 if there is no such place.
    [[nodiscard]] Span of(const QString& sectionKey, const ReportLine& line) const;

private:
    NamedEntities entities_;
    std::vector<Span> blocks_;
};

} // namespace gpss::ui
