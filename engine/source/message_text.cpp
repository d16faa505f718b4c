#include "engine/source/message_text.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

#include <algorithm>

namespace gpss {
namespace {

/// Fills in all the arguments in one pass, so that a "%1" inside an argument is not replaced in its turn.
QString withArguments(const QString& pattern, const std::vector<std::string>& arguments) {
    QString text;
    for (qsizetype i = 0; i < pattern.size(); ++i) {
        const int number = pattern[i] == u'%' && i + 1 < pattern.size() ? pattern[i + 1].digitValue() : 0;
        if (number >= 1 && number <= std::ssize(arguments)) {
            text += QString::fromStdString(arguments[number - 1]);
            ++i;
        } else {
            text += pattern[i];
        }
    }
    return text;
}

QString patternOf(const Message& message) {
    return QCoreApplication::translate(message.code, message.text);
}

/// A model's control characters must not be printed, because a terminal would obey them.
QString printable(QString text) {
    for (QChar& c : text) {
        if (c.category() == QChar::Other_Control && c != u'\t' && c != u'\n')
            c = QChar::ReplacementCharacter;
    }
    return text;
}

QStringView lineOf(QStringView text, int line) {
    for (QStringView candidate : text.tokenize(u'\n')) {
        if (--line == 0)
            return candidate;
    }
    return {};
}

/// The line, or the part of a very long one that matters, and a caret under the span.
QString excerptOf(QStringView line, const Span& span) {
    constexpr qsizetype kWidest = 160;
    const qsizetype column = std::clamp<qsizetype>(span.column - 1, 0, line.size());
    const qsizetype first = line.size() > kWidest ? std::max<qsizetype>(0, column - kWidest / 2) : 0;
    const QStringView shown = line.mid(first, kWidest);
    const QString lead = first > 0 ? QStringLiteral("...") : QString();

    QString text = lead + shown.toString();
    if (first + shown.size() < line.size())
        text += u"...";
    if (span.column <= 0)
        return text;
    text += u'\n' + QString(lead.size(), u' ');
    for (const QChar c : shown.first(column - first)) {
        if (!c.isLowSurrogate() && !c.isMark())
            text += c == u'\t' ? u'\t' : u' ';
    }
    const qsizetype length = std::min<qsizetype>(span.length, first + shown.size() - column);
    return text + u'^' + QString(std::max<qsizetype>(0, length - 1), u'~');
}

const char* severityWord(Severity severity) {
    switch (severity) {
    case Severity::Error: return QT_TRANSLATE_NOOP("Severity", "error");
    case Severity::Warning: return QT_TRANSLATE_NOOP("Severity", "warning");
    case Severity::Note: break;
    }
    return QT_TRANSLATE_NOOP("Severity", "note");
}

QString supportedLanguage(const QString& wanted) {
    for (const QString& name : wanted.isEmpty() ? QLocale::system().uiLanguages() : QStringList(wanted)) {
        const QLocale::Language language = QLocale(name).language();
        if (language == QLocale::English || language == QLocale::Russian || language == QLocale::Ukrainian)
            return QLocale::languageToCode(language);
    }
    return QStringLiteral("en");
}

} // namespace

QString causeOf(const Message& message) {
    QString cause = withArguments(patternOf(message).section(u'\n', 0, 0), message.arguments);
    // A cause that ends in a colon is completed by a clause, which has no full stop of its own.
    bool awaitsClause = cause.endsWith(u':');
    for (const Message& sentence : message.sequel) {
        cause += u' ' + causeOf(sentence);
        if (std::exchange(awaitsClause, false) && !cause.endsWith(u'.'))
            cause += u'.';
    }
    return cause;
}

QString adviceOf(const Message& message) {
    return withArguments(patternOf(message).section(u'\n', 1), message.arguments);
}

QString severityName(Severity severity) {
    return QCoreApplication::translate("Severity", severityWord(severity));
}

QString formatDiagnostic(const Diagnostic& diagnostic, const std::vector<SourceFile>& files) {
    const Span& span = diagnostic.span;
    const SourceFile* file = span.file >= 0 && span.file < std::ssize(files) ? &files[span.file] : nullptr;

    QString text = file && !file->path.isEmpty() ? file->path : QStringLiteral("gpss");
    if (span.line > 0)
        text += QStringLiteral(":%1:%2").arg(span.line).arg(std::max(span.column, 1));
    // The severity stays in English, because editors and scripts look for it.
    text += QStringLiteral(": %1: %2 [%3]")
                .arg(severityWord(diagnostic.severity), causeOf(diagnostic.message), diagnostic.message.code);
    if (const QStringView line = file && span.line > 0 ? lineOf(file->text, span.line) : QStringView();
        !line.isEmpty())
        text += u'\n' + excerptOf(line, span);
    if (const QString advice = adviceOf(diagnostic.message); !advice.isEmpty())
        text += u'\n' + advice;
    return printable(text);
}

QString installTranslations(const QString& language) {
    const QString mark = QStringLiteral("gpss-catalogue");
    QCoreApplication* application = QCoreApplication::instance();
    qDeleteAll(application->findChildren<QTranslator*>(mark, Qt::FindDirectChildrenOnly));

    QString code = supportedLanguage(language);
    const QString qtFolder = QLibraryInfo::path(QLibraryInfo::TranslationsPath);
    // The programs for Windows carry Qt's catalogues inside them.
    for (const QString& stem :
         QStringList{qtFolder + "/qtbase_", ":/translations/qtbase_", ":/translations/gpss_"}) {
        auto* translator = new QTranslator(application);
        translator->setObjectName(mark);
        if (code != u"en" && translator->load(stem + code))
            QCoreApplication::installTranslator(translator);
    }
    return code;
}

} // namespace gpss
