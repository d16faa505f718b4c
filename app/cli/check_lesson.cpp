#include "app/cli/check_lesson.h"

#include "engine/course/rehearsal.h"

namespace gpss::cli {

bool isLessonFile(const std::string& path) {
    return QString::fromStdString(path).endsWith(".md", Qt::CaseInsensitive);
}

ExitStatus checkLesson(const std::string& path) {
    try {
        const RehearsedLesson rehearsed = rehearse(readLesson(QString::fromStdString(path)));
        std::vector<Diagnostic> diagnostics = rehearsed.lesson.warnings;
        for (const RehearsedPage& page : rehearsed.pages)
            diagnostics.insert(diagnostics.end(), page.problems.begin(), page.problems.end());
        for (const Diagnostic& diagnostic : diagnostics)
            printDiagnostic(diagnostic, {rehearsed.lesson.file});
        if (rehearsed.failure)
            printDiagnostic(rehearsed.failure->diagnostic, rehearsed.failure->files);
        return rehearsed.failure || hasErrors(diagnostics) ? ExitStatus::NotTranslated : ExitStatus::Done;
    } catch (const LessonError& error) {
        printDiagnostic(error.diagnostic, error.files);
        // A fault with no line is one of the file itself, which could not be read.
        return error.diagnostic.span.line == 0 ? ExitStatus::Usage : ExitStatus::NotTranslated;
    }
}

} // namespace gpss::cli
