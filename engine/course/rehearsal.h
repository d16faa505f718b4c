#pragma once

#include "engine/course/lesson.h"
#include "engine/debug/phase_table.h"
#include "engine/source/source_file.h"

namespace gpss {

enum class LessonMark : std::uint8_t {
    Right,
    Wrong,
    Unreadable, ///< nothing was typed, or words were typed in place of a number
};

/// The right answer to a lesson's question, as the run gave it.
struct LessonAnswer {
    QString value;
    double tolerance = 0;

    /// A number may have a decimal comma, and a chain may be typed in the language of the interface.
    [[nodiscard]] LessonMark mark(const QString& typed) const;
};

/// A page after the engine has been stepped to it.
struct RehearsedPage {
    SourceFile model;
    QString text; ///< with each `{{expression}}` replaced by its value
    PhaseRow chains;
    /// The claims that do not hold, and the expressions and figures that have nothing to show.
    std::vector<Diagnostic> problems;
    std::optional<LessonAnswer> answer = std::nullopt; ///< to the question of the page before
    QString plot = {};                                 ///< the expression that its chart follows over time
};

struct RehearsedLesson {
    Lesson lesson;
    std::vector<RehearsedPage> pages;
    /// Why the lesson cannot be played to its end. The pages are then those before that place.
    std::optional<LessonError> failure = std::nullopt;
};

/// Steps through a whole lesson without showing it, which may take seconds.
RehearsedLesson rehearse(const Lesson& lesson);

} // namespace gpss
