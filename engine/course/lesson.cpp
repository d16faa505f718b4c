#include "engine/course/lesson.h"

#include "engine/language/fields.h"
#include "engine/language/spelling.h"
#include "engine/source/folder_access.h"
#include "engine/source/message_text.h"
#include "engine/source/source_file.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>

#include <cmath>
#include <map>

namespace gpss {
namespace {

constexpr int kMostStepsOfDirective = 1000;
constexpr std::size_t kMostLessonPages = 500;

/// Word processors and web pages add non-breaking spaces and invisible marks to the text that is copied from
/// them.
QString withPlainBlanks(QString line) {
    static const QRegularExpression kBlank(R"([\p{Zs}\t])");
    static const QRegularExpression kUnseen(R"([\x{AD}\x{200B}\x{2060}\x{FEFF}])");
    return line.replace(kBlank, " ").remove(kUnseen);
}

/// Distinguishes a directive, even a mistyped one, from a comment such as `<!-- check this later -->`.
bool isDirective(const QString& verb, const QString& rest) {
    static const QRegularExpression kOperands(R"(^(?:(?:phase|move|block)s?\b|to \S+$|\d+$|.*\.gps$)|=)",
                                              QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression kProse(R"(^(?:\p{L}*:|\p{L}+,? +\p{L}+(?:[ ,:!?]|\.?$)))");
    static const QStringList kVerbs{"lesson", "model", "step", "run", "check"};
    if (kVerbs.contains(verb))
        return rest.contains(kOperands) || !rest.contains(kProse) ||
               (verb == "model" && rest.chopped(1).contains('.'));
    return !nearestWord(verb, kVerbs).isEmpty() && rest.contains(kOperands);
}

class LessonReader {
    Q_DECLARE_TR_FUNCTIONS(LessonReader)

public:
    explicit LessonReader(const QString& path) : file_(path) {}

    Lesson read(const QString& markdown) {
        for (const QString& line : markdown.split('\n')) {
            ++line_;
            readLine(line);
        }
        line_ = 1;
        if (!hasVersion_)
            refuseUnversioned();
        if (lesson_.title.isEmpty() || lesson_.pages.empty())
            refuse(tr(R"(A lesson needs a title, "# Title", and at least one page, "## Page".)"));
        if (lesson_.pages.front().model.isEmpty())
            refuse(tr("The lesson names no model. Write \"<!-- model FILE.gps -->\" before its first page."));
        lesson_.summary = lesson_.summary.simplified();
        for (LessonPage& page : lesson_.pages)
            page.text = page.text.trimmed();
        return std::move(lesson_);
    }

    static QString language() { return tr("en", "the language code of the lessons to show"); }

private:
    QFileInfo file_;
    Lesson lesson_;
    QString model_;
    int line_ = 0;
    bool hasVersion_ = false;
    bool isInCode_ = false;
    bool isInComment_ = false;

    [[noreturn]] void refuse(const QString& cause) const {
        throw LessonError{tr("%1, line %2: %3").arg(file_.fileName(), QString::number(line_), cause)};
    }

    [[noreturn]] void refuseUnversioned() const {
        refuse(tr("A lesson begins with \"<!-- lesson %1 -->\", the version of its format.")
                   .arg(kLessonVersion));
    }

    void readLine(const QString& typed) {
        static const QRegularExpression kDirective(R"(^<!--\s*(\w+)\s*((?:(?!-->).)*?)\s*-->)");
        const QString plain = withPlainBlanks(typed).trimmed();
        if (!isInComment_ && plain.startsWith("```"))
            isInCode_ = !isInCode_;
        if (const auto match = kDirective.match(plain);
            !isInCode_ && !isInComment_ && match.hasMatch() &&
            isDirective(match.captured(1).toLower(), match.captured(2))) {
            if (!withoutComments(plain).trimmed().isEmpty())
                refuse(tr("A directive must stand on a line of its own."));
            return perform(match.captured(1).toLower(), match.captured(2));
        }
        const QString line = isInCode_ ? typed : withoutComments(typed);
        if (line != typed && line.trimmed().isEmpty())
            return;
        const QString bare = withPlainBlanks(line).trimmed();
        if (!isInCode_ && bare.startsWith("## ")) {
            if (lesson_.pages.size() == kMostLessonPages)
                refuse(tr("A lesson has at most %1 pages.").arg(kMostLessonPages));
            lesson_.pages.push_back(
                {.title = bare.mid(3).trimmed(), .model = model_, .beginsRun = lesson_.pages.empty()});
        } else if (!lesson_.pages.empty()) {
            lesson_.pages.back().text += line + '\n';
        } else if (bare.startsWith("# ")) {
            lesson_.title = bare.mid(2).trimmed();
        } else {
            lesson_.summary += line + '\n';
        }
    }

    /// Leaves out HTML comments, which may run over several lines, but not those in `code`.
    QString withoutComments(QStringView line) {
        QString rest;
        while (!line.isEmpty()) {
            const qsizetype mark = line.indexOf(isInComment_ ? u"-->" : u"<!--");
            if (mark < 0)
                return isInComment_ ? rest : rest + line.toString();
            if (isInComment_) {
                isInComment_ = false;
                line = line.mid(mark + 3);
                continue;
            }
            rest += line.first(mark);
            isInComment_ = rest.count('`') % 2 == 0;
            rest += isInComment_ ? "" : "<!--";
            line = line.mid(mark + 4);
        }
        return rest;
    }

    void perform(const QString& verb, const QString& rest) {
        if (verb == "lesson") {
            if (rest.toInt() > kLessonVersion) {
                refuse(tr("The lesson is of version %1, and this program reads up to version %2. Update GPSS "
                          "Workbench.")
                           .arg(rest.toInt())
                           .arg(kLessonVersion));
            }
            hasVersion_ = rest.toInt() > 0;
        } else if (!hasVersion_) {
            refuseUnversioned();
        } else if (verb == "model") {
            useModel(rest);
        } else if (lesson_.pages.empty()) {
            refuse(tr("\"%1\" must come after the heading of a page.").arg(verb));
        } else if (verb == "check" && rest.contains('=')) {
            lesson_.pages.back().claims.push_back({rest.section('=', 0, -2).trimmed(),
                                                   withPlainPunctuation(rest.section('=', -1)).simplified(),
                                                   line_});
        } else {
            addGoals(verb, rest.toLower().split(' ', Qt::SkipEmptyParts));
        }
    }

    void useModel(const QString& name) {
        const bool isBuiltIn = file_.filePath().startsWith(':');
        model_ = isBuiltIn ? file_.dir().filePath(name) : resolveFileName(name, file_.absolutePath());
        if (!QFileInfo(model_).isFile() || (!isBuiltIn && !liesUnder(model_, {file_.absolutePath()})))
            refuse(tr("There is no model \"%1\" in the lesson's folder.").arg(name));
        if (!lesson_.pages.empty()) {
            LessonPage& page = lesson_.pages.back();
            if (!page.goals.empty())
                refuse(tr("The model directive must come before the step and run directives of its page."));
            page.model = model_;
            page.beginsRun = true;
        }
    }

    void addGoals(const QString& verb, const QStringList& words) {
        static const std::map<QString, StepSize> kSizes{
            {"phase", StepSize::Phase}, {"move", StepSize::Move}, {"block", StepSize::Block}};
        std::vector<Goal>& goals = lesson_.pages.back().goals;
        bool isTime = false;
        const double time = words.value(1).toDouble(&isTime);
        const int count = words.value(1, "1").toInt();
        if (verb == "run" && words.isEmpty()) {
            goals.emplace_back();
        } else if (verb == "run" && words.size() == 2 && words[0] == "to" && isTime && std::isfinite(time)) {
            goals.push_back(Goal::toTime(time));
        } else if (verb == "step" && words.size() <= 2 && kSizes.contains(words.value(0)) && count >= 1 &&
                   count <= kMostStepsOfDirective) {
            goals.insert(goals.end(), static_cast<std::size_t>(count), Goal::step(kSizes.at(words[0])));
        } else {
            refuse(tr("This directive cannot be read. Write one of these, with N from 1 to %1: %2.")
                       .arg(kMostStepsOfDirective)
                       .arg("step phase|move|block [N], run, run to TIME, model FILE, check WHAT = VALUE, "
                            "note TEXT"));
        }
    }
};

} // namespace

Lesson parseLesson(const QString& markdown, const QString& path) {
    return LessonReader(path).read(markdown);
}

Lesson readLesson(const QString& path) {
    try {
        const SourceFile file = readSource(path);
        if (file.hasUndecodedBytes) {
            throw LessonError{LessonReader::tr("%1 is not in UTF-8. Save it in that encoding.")
                                  .arg(QFileInfo(path).fileName())};
        }
        return parseLesson(file.text, path);
    } catch (const SourceError& error) {
        throw LessonError{causeOf(error.message)};
    }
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
    return LessonReader::language();
}

} // namespace gpss
