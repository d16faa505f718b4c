#pragma once

#include "app/cli/command.h"

namespace gpss::cli {

/// Whether `gpss check` takes the file for a lesson, and not for a model.
bool isLessonFile(const std::string& path);
/// Reads and rehearses a lesson, and prints its errors and warnings.
ExitStatus checkLesson(const std::string& path);

} // namespace gpss::cli
