#pragma once

#include "engine/model/translation.h"

#include <QMetaType>

#include <memory>

namespace gpss {
class NameIndex;
}

namespace gpss::ui {

/// Everything that is known about one state of a document's text. Immutable, so threads may share it.
struct Analysis {
    std::shared_ptr<const Translation> translation; ///< never null
    /// The translation's and the likely mistakes, in the order of the text.
    std::vector<Diagnostic> diagnostics;
    std::shared_ptr<const NameIndex> names; ///< never null
};

using AnalysisPtr = std::shared_ptr<const Analysis>;

} // namespace gpss::ui

Q_DECLARE_METATYPE(gpss::ui::AnalysisPtr)
