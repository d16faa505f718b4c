#pragma once

#include "engine/debug/goal.h"
#include "engine/source/diagnostic.h"
#include "engine/source/source_file.h"

#include <QStringList>

#include <optional>
#include <vector>

namespace gpss {

/// Version 2 adds pictures, subscripts, and the directives `show` and `ask`.
inline constexpr int kLessonVersion = 2;

/// A fault of a lesson, or of one of its models. It is thrown if the lesson cannot be read or played.
struct LessonError {
    Diagnostic diagnostic;
    std::vector<SourceFile> files; ///< indexed by Span::file

    /// The place, the cause and the advice as one paragraph, for a panel.
    [[nodiscard]] QString text() const;
};

/// `<!-- check SUBJECT = VALUE -->`: what the engine must show when the page is in view.
struct Claim {
    QString subject; ///< an expression, or a word such as CEC
    QString value;
    Span span;
};

/// `<!-- show ... -->`: what the class is to look at while the page is in view.
struct LessonFigure {
    enum class Type : std::uint8_t { Listing, Diagram, Network, PhaseTable, TimeAxis, Chart, Report };

    Type type = Type::Listing;
    /// Of a chart, a table's name or an expression. Of the report, a ReportSection::key.
    QString subject = {};
    double step = 0; ///< the fixed step that the time axis sets against the events, if it is above 0
    Span span = {};
};

/// `<!-- ask SUBJECT within TOLERANCE -->`. The right answer is the subject's value on the next page.
struct LessonQuestion {
    QString subject;
    double tolerance = 0;
    Span span;
};

struct LessonPage {
    QString title;
    QString text;            ///< Markdown, in which each picture has the name that `pictureName` gives it
    QString model;           ///< the path of the model that it runs
    bool beginsRun = false;  ///< the model starts afresh here
    std::vector<Goal> goals; ///< from the page before, or from the model's beginning
    std::vector<Claim> claims;
    std::optional<LessonFigure> figure = std::nullopt;
    /// What follows `ask` in the file becomes the next page, which has the same title.
    std::optional<LessonQuestion> question = std::nullopt;
    QStringList pictures = {}; ///< the paths of PNG and JPEG files in the lesson's folder
    Span span = {};            ///< of the line that begins it
};

struct Lesson {
    SourceFile file;
    int version = 0;
    QString title;
    QString summary;
    std::vector<LessonPage> pages; ///< at least one
    std::vector<Diagnostic> warnings;

    /// Version 1 shows `<sub>` as it is typed.
    [[nodiscard]] bool hasSubscripts() const { return version >= 2; }
};

/// A lesson's file in the language at hand.
struct LessonEntry {
    QString id; ///< the file's name without language and extension
    QString path;
};

/// Throws LessonError. Models and pictures are looked for beside `path`.
Lesson parseLesson(const QString& markdown, const QString& path);
Lesson readLesson(const QString& path);

/// How a page's text refers to `LessonPage::pictures[index]`.
QString pictureName(qsizetype index);
/// "png" or "jpeg", by the file's first bytes. It is empty for any other file.
QByteArray pictureFormatOf(const QString& path);

/// The lessons of a folder, ordered by name. For each lesson the first of these files is taken:
/// `ID.LANGUAGE.md`, `ID.md`, the English file, or a file in any other language.
std::vector<LessonEntry> lessonsIn(const QString& folder, const QString& language);
QString builtInLessonFolder();
/// The language of the interface: "en", "ru" or "uk".
QString lessonLanguage();

} // namespace gpss
