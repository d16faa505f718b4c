#include "engine/course/lesson.h"

#include "engine/source/message_text.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>

#include <map>

namespace gpss {

QString LessonError::text() const {
    const Span& span = diagnostic.span;
    QString words = (causeOf(diagnostic.message) + ' ' + adviceOf(diagnostic.message)).trimmed();
    if (span.line == 0 || span.file >= std::ssize(files))
        return words;
    return QCoreApplication::translate("LessonReader", "%1, line %2: %3")
        .arg(QFileInfo(files[span.file].path).fileName(), QString::number(span.line), words);
}

Lesson readLesson(const QString& path) {
    const auto unreadable = [&](Message cause) {
        return LessonError{{Severity::Error, {}, std::move(cause)}, {{path}}};
    };
    try {
        const SourceFile file = readSource(path);
        if (file.hasUndecodedBytes) {
            throw unreadable(say("lesson-encoding", "%1 is not in UTF-8. Save it in that encoding.")
                                 .arg(QFileInfo(path).fileName()));
        }
        return parseLesson(file.text, path);
    } catch (const SourceError& error) {
        throw unreadable(error.message);
    }
}

QString pictureName(qsizetype index) {
    return "picture:" + QString::number(index);
}

// SVG is left out, because such a file may draw other files from anywhere on the disk.
QByteArray pictureFormatOf(const QString& path) {
    QFile file(path);
    const QByteArray head = file.open(QIODevice::ReadOnly) ? file.read(4) : QByteArray();
    if (head == "\x89PNG")
        return "png";
    return head.startsWith("\xFF\xD8\xFF") ? "jpeg" : "";
}

std::vector<LessonEntry> lessonsIn(const QString& folder, const QString& language) {
    static const QRegularExpression kName(R"(^(.+?)(?:\.([a-z]{2}))?\.md$)",
                                          QRegularExpression::CaseInsensitiveOption);
    const QStringList fromWorst{"en", QString(), language};
    std::map<QString, std::pair<qsizetype, QString>> best;
    for (const QFileInfo& file : QDir(folder).entryInfoList({"*.md"}, QDir::Files, QDir::Name)) {
        const auto match = kName.match(file.fileName());
        const qsizetype rank = fromWorst.lastIndexOf(match.captured(2).toLower());
        const auto found = best.find(match.captured(1));
        if (match.hasMatch() && match.captured(1).toUpper() != "README" &&
            (found == best.end() || rank > found->second.first)) {
            best[match.captured(1)] = {rank, file.filePath()};
        }
    }
    std::vector<LessonEntry> entries;
    entries.reserve(best.size());
    for (const auto& [id, choice] : best)
        entries.push_back({id, choice.second});
    return entries;
}

QString builtInLessonFolder() {
    return ":/lessons";
}

QString lessonLanguage() {
    return QCoreApplication::translate("LessonReader", "en", "the language code of the lessons to show");
}

} // namespace gpss
