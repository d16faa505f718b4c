#include "engine/course/lesson.h"
#include "engine/language/fields.h"
#include "engine/language/spelling.h"
#include "engine/report/report_view.h"
#include "engine/source/folder_access.h"
#include "engine/source/number_text.h"

#include <QDir>
#include <QRegularExpression>
#include <QUrl>

#include <map>

namespace gpss {
namespace {

constexpr int kMostStepsOfDirective = 1000;
constexpr std::size_t kMostLessonPages = 500;
constexpr qsizetype kMostPicturesOfPage = 8;

const std::map<QString, LessonFigure::Type>& figureTypes() {
    using enum LessonFigure::Type;
    static const std::map<QString, LessonFigure::Type> kTypes{
        {"listing", Listing},    {"diagram", Diagram}, {"network", Network}, {"phase table", PhaseTable},
        {"time axis", TimeAxis}, {"chart", Chart},     {"report", Report}};
    return kTypes;
}

/// Word processors and web pages add non-breaking spaces and invisible marks to the text that is copied from
/// them.
QString withPlainBlanks(QString line) {
    static const QRegularExpression kBlank(R"([\p{Zs}\t])");
    static const QRegularExpression kUnseen(R"([\x{AD}\x{200B}\x{2060}\x{FEFF}])");
    return line.replace(kBlank, " ").remove(kUnseen);
}

QString withoutArticle(const QString& words) {
    return words.startsWith("the ", Qt::CaseInsensitive) ? words.mid(4) : words;
}

/// Whether the words after `show` begin with the name of a figure, even a mistyped one.
bool namesFigure(const QString& rest) {
    QStringList firstWords;
    for (const auto& [name, type] : figureTypes())
        firstWords << name.section(' ', 0, 0);
    const QString word = withoutArticle(rest).section(' ', 0, 0).toLower();
    return firstWords.contains(word) || !nearestWord(word, firstWords).isEmpty();
}

/// Distinguishes a directive, even a mistyped one, from a comment such as `<!-- check this later -->`.
bool isDirective(const QString& verb, const QString& rest, int version) {
    static const QRegularExpression kOperands(R"(^(?:(?:phase|move|block)s?\b|to \S+$|\d+$|.*\.gps$)|=)",
                                              QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression kProse(R"(^(?:\p{L}*:|\p{L}+,? +\p{L}+(?:[ ,:!?]|\.?$)))");
    static const QStringList kVerbs{"lesson", "model", "step", "run", "check"};
    if (kVerbs.contains(verb))
        return rest.contains(kOperands) || !rest.contains(kProse) ||
               (verb == "model" && rest.chopped(1).contains('.'));
    if (version >= 2 && verb == "ask")
        return !rest.contains(kProse) || rest.contains(" within ", Qt::CaseInsensitive);
    if (version >= 2 && (verb == "show" || editDistance(verb, u"show") == 1))
        return namesFigure(rest) || (verb == "show" && !rest.contains(kProse));
    return !nearestWord(verb, kVerbs).isEmpty() && rest.contains(kOperands);
}

/// Returns nothing unless the text is a finite number above 0.
std::optional<double> positiveNumberOf(const QString& text) {
    const std::optional<double> number = finiteNumberIn(text);
    return number > 0.0 ? number : std::nullopt;
}

bool isInCodeSpan(const QString& line, qsizetype position) {
    return QStringView(line).first(position).count('`') % 2 == 1;
}

class LessonReader {
public:
    LessonReader(const QString& markdown, const QString& path) : file_(path) {
        lesson_.file = {path, markdown};
    }

    Lesson read() {
        for (const QString& line : lesson_.file.text.split('\n')) {
            const auto length = static_cast<int>(line.trimmed().size());
            span_ = {0, span_.line + 1, static_cast<int>(line.indexOf(line.trimmed())) + 1, length};
            readLine(line);
        }
        span_ = {0, 1, 1, 0};
        if (lesson_.version == 0)
            refuseUnversioned();
        if (lesson_.title.isEmpty() || lesson_.pages.empty()) {
            refuse(say("lesson-pages",
                       R"(A lesson needs a title, "# Title", and at least one page, "## Page".)"));
        }
        if (lesson_.pages.front().model.isEmpty()) {
            refuse(
                say("lesson-model",
                    "The lesson names no model.\nWrite \"<!-- model FILE.gps -->\" before its first page."));
        }
        lesson_.summary = lesson_.summary.simplified();
        for (std::size_t index = 0; index < lesson_.pages.size(); ++index) {
            LessonPage& page = lesson_.pages[index];
            page.text = page.text.trimmed();
            if (page.question && !lesson_.pages[index + 1].figure)
                lesson_.pages[index + 1].figure = page.figure;
        }
        return std::move(lesson_);
    }

private:
    QFileInfo file_;
    Lesson lesson_;
    QString model_;
    Span span_; ///< of the line that is being read
    bool isInCode_ = false;
    bool isInComment_ = false;

    [[noreturn]] void refuse(Message cause) const {
        throw LessonError{{Severity::Error, span_, std::move(cause)}, {lesson_.file}};
    }

    [[noreturn]] void refuseUnversioned() const {
        refuse(
            say("lesson-version", "A lesson begins with \"<!-- lesson %1 -->\", the version of its format.")
                .arg(kLessonVersion));
    }

    void readLine(const QString& typed) {
        static const QRegularExpression kDirective(R"(^<!--\s*(\w+)\s*((?:(?!-->).)*?)\s*-->)");
        const QString plain = withPlainBlanks(typed).trimmed();
        if (!isInComment_ && plain.startsWith("```"))
            isInCode_ = !isInCode_;
        if (const auto match = kDirective.match(plain); !isInCode_ && !isInComment_ && match.hasMatch()) {
            const QString verb = match.captured(1).toLower();
            if (isDirective(verb, match.captured(2), lesson_.version)) {
                if (!withoutComments(plain).trimmed().isEmpty())
                    refuse(say("lesson-directive", "A directive must stand on a line of its own."));
                return perform(verb, match.captured(2));
            }
            if (isDirective(verb, match.captured(2), kLessonVersion))
                warnOfOldVersion();
        }
        const QString line = isInCode_ ? typed : withoutComments(typed);
        if (line != typed && line.trimmed().isEmpty())
            return;
        const QString bare = withPlainBlanks(line).trimmed();
        if (!isInCode_ && bare.startsWith("## ")) {
            addPage(bare.mid(3).trimmed());
        } else if (!lesson_.pages.empty()) {
            lesson_.pages.back().text += (isInCode_ ? line : withPicturesNamed(line)) + '\n';
        } else if (bare.startsWith("# ")) {
            lesson_.title = bare.mid(2).trimmed();
        } else {
            lesson_.summary += line + '\n';
        }
    }

    void addPage(QString title) {
        if (lesson_.pages.size() == kMostLessonPages)
            refuse(say("lesson-pages", "A lesson has at most %1 pages.").arg(kMostLessonPages));
        lesson_.pages.push_back(
            {.title = std::move(title), .model = model_, .beginsRun = lesson_.pages.empty(), .span = span_});
    }

    void warnOfOldVersion() {
        if (lesson_.version != 1 || !lesson_.warnings.empty())
            return;
        lesson_.warnings.push_back(
            {Severity::Warning, span_,
             say("lesson-version", "Pictures, subscripts, \"show\" and \"ask\" have no effect in a lesson of "
                                   "version 1.\nBegin the lesson with \"<!-- lesson 2 -->\".")});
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

    /// The path of a file in the lesson's folder or below it. It is empty if there is no such file.
    [[nodiscard]] QString ownFile(const QString& name) const {
        const bool isBuiltIn = file_.filePath().startsWith(':');
        const QString path =
            isBuiltIn ? file_.dir().filePath(name) : resolveFileName(name, file_.absolutePath());
        return (isBuiltIn || liesUnder(path, {file_.absolutePath()})) && QFileInfo(path).isFile() ? path
                                                                                                  : QString();
    }

    /// Adds the line's pictures to the page, and puts their names in place of their files.
    QString withPicturesNamed(QString line) {
        static const QRegularExpression kOpening(R"((?<!\\)!\[)");
        static const QRegularExpression kPicture(R"(\G!\[[^\]]*+\]\(((?:[^()]++|\([^()]*+\))*+)\))");
        if (lesson_.version < 2) {
            if (line.contains(kOpening) || line.contains("<sub>"))
                warnOfOldVersion();
            return line;
        }
        for (qsizetype at = line.indexOf(kOpening); at >= 0; at = line.indexOf(kOpening, at + 1)) {
            if (isInCodeSpan(line, at))
                continue;
            const auto match = kPicture.match(line, at);
            if (!match.hasMatch()) {
                refuse(
                    say("lesson-picture",
                        "This picture cannot be read.\nWrite it on one line, as ![What it shows](FILE.png)"));
            }
            line.replace(match.capturedStart(1), match.capturedLength(1), addPicture(match.captured(1)));
        }
        return line;
    }

    QString addPicture(const QString& destination) {
        static const QRegularExpression kTitleOrBrackets(R"(^<|>?(?: +"[^"]*")?$)");
        const QString name = withPlainBlanks(destination).trimmed().remove(kTitleOrBrackets);
        QString path = ownFile(name);
        if (path.isEmpty())
            path = ownFile(QUrl::fromPercentEncoding(name.toUtf8()));
        if (path.isEmpty()) {
            refuse(say("lesson-picture",
                       "There is no picture \"%1\" in the lesson's folder.\nCopy the picture "
                       "into that folder, and write the name of its file.")
                       .arg(name));
        }
        if (pictureFormatOf(path).isEmpty())
            refuse(say("lesson-picture", "\"%1\" is not a PNG or JPEG picture.\nSave it as PNG.").arg(name));
        QStringList& pictures = lesson_.pages.back().pictures;
        if (pictures.size() == kMostPicturesOfPage)
            refuse(say("lesson-picture", "A page has at most %1 pictures.").arg(kMostPicturesOfPage));
        pictures << path;
        return pictureName(pictures.size() - 1);
    }

    void perform(const QString& verb, const QString& rest) {
        if (verb == "lesson") {
            if (rest.toInt() > kLessonVersion) {
                refuse(say("lesson-version", "The lesson is of version %1, and this program reads up to "
                                             "version %2.\nUpdate GPSS Workbench.")
                           .arg(rest.toInt())
                           .arg(kLessonVersion));
            }
            lesson_.version = std::max(0, rest.toInt());
        } else if (lesson_.version == 0) {
            refuseUnversioned();
        } else if (verb == "model") {
            useModel(rest);
        } else if (lesson_.pages.empty()) {
            refuse(say("lesson-directive", "\"%1\" must come after the heading of a page.").arg(verb));
        } else if (verb == "check" && rest.contains('=')) {
            lesson_.pages.back().claims.push_back({rest.section('=', 0, -2).trimmed(),
                                                   withPlainPunctuation(rest.section('=', -1)).simplified(),
                                                   span_});
        } else if (verb == "show") {
            addFigure(withoutArticle(rest.simplified()));
        } else if (verb == "ask") {
            addQuestion(rest.simplified());
        } else {
            addGoals(verb, rest.toLower().split(' ', Qt::SkipEmptyParts));
        }
    }

    void useModel(const QString& name) {
        model_ = ownFile(name);
        if (model_.isEmpty())
            refuse(say("lesson-model", "There is no model \"%1\" in the lesson's folder.").arg(name));
        if (!lesson_.pages.empty()) {
            LessonPage& page = lesson_.pages.back();
            if (!page.goals.empty()) {
                refuse(say("lesson-directive",
                           "The model directive must come before the step and run directives of its page."));
            }
            page.model = model_;
            page.beginsRun = true;
        }
    }

    [[noreturn]] void refuseDirective(const QString& forms) const {
        refuse(say("lesson-directive", "This directive cannot be read.\nWrite one of these: %1.").arg(forms));
    }

    void addFigure(const QString& words) {
        const auto named = std::ranges::find_if(figureTypes(), [&](const auto& entry) {
            return (words + ' ').startsWith(entry.first + ' ', Qt::CaseInsensitive);
        });
        const QString forms = "show listing|diagram|network|phase table, show time axis [STEP], "
                              "show chart [TABLE|EXPRESSION], show report [SECTION]";
        if (named == figureTypes().end())
            refuseDirective(forms);
        LessonFigure figure{.type = named->second, .span = span_};
        const QString operand = words.mid(named->first.size()).trimmed();
        if (figure.type == LessonFigure::Type::Chart)
            figure.subject = operand;
        else if (figure.type == LessonFigure::Type::Report)
            figure.subject = sectionKeyOf(operand);
        else if (figure.type == LessonFigure::Type::TimeAxis && positiveNumberOf(operand))
            figure.step = *positiveNumberOf(operand);
        else if (!operand.isEmpty())
            refuseDirective(forms);
        if (lesson_.pages.back().figure)
            refuse(say("lesson-directive", "A page shows one figure.\nMove this one to a page of its own."));
        lesson_.pages.back().figure = figure;
    }

    [[nodiscard]] QString sectionKeyOf(const QString& name) const {
        const Report empty;
        QStringList keys;
        for (const SectionSource& source : sectionSourcesOf(empty))
            keys << source.section.key;
        QString key = name.toLower().replace(' ', '_');
        if (!key.isEmpty() && !keys.contains(key))
            refuseDirective("show report " + keys.join('|'));
        return key;
    }

    void addQuestion(const QString& words) {
        static const QRegularExpression kForm("^(.+?)(?: within (.*))?$",
                                              QRegularExpression::CaseInsensitiveOption);
        const auto match = kForm.match(words);
        const std::optional<double> tolerance = positiveNumberOf(match.captured(2));
        if (!match.hasMatch() || (match.hasCaptured(2) && !tolerance))
            refuseDirective("ask WHAT, ask WHAT within 0.5");
        lesson_.pages.back().question = {match.captured(1), tolerance.value_or(0), span_};
        addPage(lesson_.pages.back().title);
    }

    void addGoals(const QString& verb, const QStringList& words) {
        static const std::map<QString, StepSize> kSizes{
            {"phase", StepSize::Phase}, {"move", StepSize::Move}, {"block", StepSize::Block}};
        std::vector<Goal>& goals = lesson_.pages.back().goals;
        const std::optional<double> time = finiteNumberIn(words.value(1));
        const int count = words.value(1, "1").toInt();
        if (verb == "run" && words.isEmpty()) {
            goals.emplace_back();
        } else if (verb == "run" && words.size() == 2 && words[0] == "to" && time) {
            goals.push_back(Goal::toTime(*time));
        } else if (verb == "step" && words.size() <= 2 && kSizes.contains(words.value(0)) && count >= 1 &&
                   count <= kMostStepsOfDirective) {
            goals.insert(goals.end(), static_cast<std::size_t>(count), Goal::step(kSizes.at(words[0])));
        } else {
            refuseDirective(QString("step phase|move|block [1..%1], run, run to TIME, model FILE, "
                                    "check WHAT = VALUE, show FIGURE, ask WHAT, note TEXT")
                                .arg(kMostStepsOfDirective));
        }
    }
};

} // namespace

Lesson parseLesson(const QString& markdown, const QString& path) {
    return LessonReader(markdown, path).read();
}

} // namespace gpss
