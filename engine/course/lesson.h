#pragma once

#include "engine/debug/goal.h"

#include <QStringList>

#include <vector>

namespace gpss {

inline constexpr int kLessonVersion = 1;

/// Thrown for a lesson that cannot be read or played.
struct LessonError {
    QString text;
};

/// `<!-- check SUBJECT = VALUE -->`: what the engine must show when the page is in view.
struct Claim {
    QString subject; ///< CEC, FEC, STOP or an expression
    QString value;
    int line = 0;
};

struct LessonPage {
    QString title;
    QString text;            ///< Markdown
    QString model;           ///< the path of the model that it runs
    bool beginsRun = false;  ///< the model starts afresh here
    std::vector<Goal> goals; ///< from the page before, or from the model's beginning
    std::vector<Claim> claims;
};

struct Lesson {
    QString title;
    QString summary;
    std::vector<LessonPage> pages; ///< at least one
};

/// A lesson's file in the language at hand.
struct LessonEntry {
    QString id; ///< the file's name without language and extension
    QString path;
};

/// Throws LessonError. Models are looked for beside `path`.
Lesson parseLesson(const QString& markdown, const QString& path);
Lesson readLesson(const QString& path);

/// The lessons of a folder, ordered by name. For each lesson the first of these files is taken:
/// `ID.LANGUAGE.md`, `ID.md`, the English file, or a file in any other language.
std::vector<LessonEntry> lessonsIn(const QString& folder, const QString& language);
QString builtInLessonFolder();
/// The language of the interface: "en", "ru" or "uk".
QString lessonLanguage();

} // namespace gpss
