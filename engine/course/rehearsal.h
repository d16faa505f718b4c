#pragma once

#include "engine/course/lesson.h"
#include "engine/debug/phase_table.h"
#include "engine/source/source_file.h"

namespace gpss {

/// A page after the engine has been stepped to it.
struct RehearsedPage {
    SourceFile model;
    QString text; ///< with each `{{expression}}` replaced by its value
    PhaseRow chains;
    /// The claims that do not hold, and the expressions that have no value.
    QStringList problems;
};

struct RehearsedLesson {
    Lesson lesson;
    std::vector<RehearsedPage> pages;
    QString problem; ///< why a model cannot be run; then there are no pages
};

/// Steps through a whole lesson without showing it, which may take seconds.
RehearsedLesson rehearse(const Lesson& lesson);

} // namespace gpss
