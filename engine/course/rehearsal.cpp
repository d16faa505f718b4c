#include "engine/course/rehearsal.h"

#include "engine/course/dry_host.h"
#include "engine/course/time_advance.h"
#include "engine/debug/debugger.h"
#include "engine/driver/collect_report.h"
#include "engine/language/fields.h"
#include "engine/report/report_view.h"
#include "engine/source/message_text.h"
#include "engine/source/number_text.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace gpss {
namespace {

constexpr std::size_t kClaimedChainLimit = 100;

bool areSameWords(QString first, QString second) {
    return first.remove(' ').compare(second.remove(' '), Qt::CaseInsensitive) == 0;
}

/// A number agrees if it rounds to the digits that are claimed.
bool agrees(const QString& shown, const QString& claimed) {
    bool isShownNumber = false;
    bool isClaimedNumber = false;
    const double gap = std::abs(shown.toDouble(&isShownNumber) - claimed.toDouble(&isClaimedNumber));
    if (!isShownNumber || !isClaimedNumber)
        return areSameWords(shown, claimed);
    const qsizetype decimals = claimed.section('.', 1).size();
    return gap <= (decimals == 0 ? 0 : 0.5 * std::pow(10.0, static_cast<double>(-decimals)));
}

class Rehearsal {
public:
    explicit Rehearsal(const Lesson& lesson) : lesson_(lesson) {}

    /// `question` is that of the page before.
    RehearsedPage play(const LessonPage& page, const std::optional<LessonQuestion>& question) {
        page_ = &page;
        if (page.beginsRun)
            begin(page.model);
        const bool hadFailed = debugger_->simulation().error().has_value();
        for (const Goal& goal : page.goals)
            go(goal);
        played_ = {model_, page.text, phaseRowOf(debugger_->simulation(), kClaimedChainLimit), {}};
        played_.chains.moment = debugger_->moment();
        if (!hadFailed)
            warnOfUnclaimedStop();
        if (page.figure)
            checkFigure(*page.figure);
        for (const Claim& claim : page.claims) {
            if (const auto shown = valueOf(claim.subject, claim.span);
                shown && !agrees(*shown, claim.value)) {
                note(claim.span,
                     say("lesson-claim", R"(The lesson says that %1 is "%2", but the run gives "%3".)")
                         .arg(claim.subject)
                         .arg(claim.value)
                         .arg(*shown));
            }
        }
        if (question)
            played_.answer = {valueOf(question->subject, question->span).value_or("?"), question->tolerance};
        static const QRegularExpression kLiveValue(R"(\{\{(.+?)\}\})");
        for (const QRegularExpressionMatch& match : kLiveValue.globalMatch(page.text)) {
            const auto value = valueOf(match.captured(1).trimmed(), spanOf(match.captured()));
            played_.text.replace(match.captured(), value.value_or("?"));
        }
        return std::move(played_);
    }

private:
    const Lesson& lesson_;
    const LessonPage* page_ = nullptr;
    RehearsedPage played_;
    SourceFile model_;
    std::unique_ptr<DryHost> host_;
    std::unique_ptr<Debugger> debugger_;

    [[noreturn]] void fail(Message cause) const {
        throw LessonError{{Severity::Error, page_->span, std::move(cause)}, {lesson_.file}};
    }

    void note(const Span& span, Message cause, Severity severity = Severity::Error) {
        played_.problems.push_back({severity, span, std::move(cause)});
    }

    /// Where the page first has this text.
    [[nodiscard]] Span spanOf(const QString& text) const {
        int number = 0;
        for (const QStringView line : QStringView(lesson_.file.text).tokenize(u'\n')) {
            if (++number >= page_->span.line && line.contains(text))
                return {0, number, static_cast<int>(line.indexOf(text)) + 1, static_cast<int>(text.size())};
        }
        return page_->span;
    }

    void begin(const QString& path) {
        try {
            model_ = readSource(path);
        } catch (const SourceError& error) {
            fail(error.message);
        }
        const Translation translation = translateModel(model_);
        for (const Diagnostic& diagnostic : translation.diagnostics) {
            if (diagnostic.severity == Severity::Error)
                throw LessonError{diagnostic, translation.parsed.files};
        }
        debugger_.reset();
        host_ = std::make_unique<DryHost>(path);
        debugger_ = std::make_unique<Debugger>(translation.program, DebuggerOptions{.host = host_.get()});
    }

    void go(const Goal& goal) {
        const Stop stop = debugger_->go(goal, DryHost::kPatience);
        if (stop == Stop::NeedsStart)
            fail(say("lesson-model", "The model %1 has no START.").arg(QFileInfo(model_.path).fileName()));
        if (stop == Stop::SliceEnded || host_->wantsInterrupt()) {
            fail(say("lesson-too-slow",
                     "The page \"%1\" runs its model for more than %2 seconds.\nMake the run shorter.")
                     .arg(page_->title)
                     .arg(DryHost::kPatience.count()));
        }
    }

    void warnOfUnclaimedStop() {
        const auto& error = debugger_->simulation().error();
        const bool isClaimed = std::ranges::any_of(
            page_->claims, [](const Claim& claim) { return claim.subject.toUpper() == "STOP"; });
        if (!error || isClaimed || lesson_.version < 2)
            return;
        note(page_->span,
             say("lesson-stop", "The run stops abnormally on this page. %1\nIf the page is about that, write "
                                "\"<!-- check STOP = %2 -->\".")
                 .arg(causeOf(error->message))
                 .arg(error->message.code),
             Severity::Warning);
    }

    void checkFigure(const LessonFigure& figure) {
        if (figure.step > 0 && !clockJumpsOf(debugger_->phaseRows()).isWhole) {
            note(figure.span, say("lesson-figure", "The run is too long for the time axis to count its "
                                                   "steps.\nKeep it under 500 clock updates."));
        }
        if (figure.subject.isEmpty())
            return;
        const Report report = collectReport(debugger_->simulation(), kLiveReport);
        if (figure.type == LessonFigure::Type::Report) {
            const std::vector<ReportSection> sections = sectionsOf(report);
            if (std::ranges::find(sections, figure.subject, &ReportSection::key) == sections.end()) {
                note(figure.span, say("lesson-figure", "On this page the report has no section \"%1\".")
                                      .arg(figure.subject));
            }
            return;
        }
        const bool isTable = std::ranges::any_of(report.tables, [&](const TableRow& table) {
            return areSameWords(QString::fromStdString(table.entity.label()), figure.subject);
        });
        if (!isTable && watchedValueOf(figure.subject, figure.span))
            played_.plot = figure.subject;
    }

    /// Notes a problem at `span` if the subject has no value.
    std::optional<QString> valueOf(const QString& subject, const Span& span) {
        const QString word = subject.toUpper();
        if (word == "CEC" || word == "FEC")
            return vectorsOf(word == "CEC" ? played_.chains.current : played_.chains.future, Wording::Fixed);
        if (word == "UPDATES")
            return QString::number(debugger_->clockUpdates());
        if (word == "STOP") {
            if (const auto& error = debugger_->simulation().error())
                return error->message.code;
            return debugger_->rest() == Stop::Finished ? "finished" : "none";
        }
        static const QStringList kStepWords{"STEPS", "IDLE", "SHARED"};
        if (page_->figure && page_->figure->step > 0 && kStepWords.contains(word)) {
            const FixedSteps counts = fixedStepsOf(clockJumpsOf(debugger_->phaseRows()), page_->figure->step);
            return exactText(word == "STEPS" ? counts.steps : word == "IDLE" ? counts.idle : counts.shared);
        }
        return watchedValueOf(subject, span);
    }

    std::optional<QString> watchedValueOf(const QString& expression, const Span& span) {
        const WatchValue watched = debugger_->watch(expression.toStdString());
        if (const auto* cause = std::get_if<Message>(&watched.value)) {
            note(span, say("lesson-value", "%1 has no value. %2").arg(expression).arg(causeOf(*cause)));
            return std::nullopt;
        }
        const auto& value = std::get<Datum>(watched.value);
        const auto* number = std::get_if<double>(&value);
        return number != nullptr ? clockText(*number) : QString::fromStdString(toText(value));
    }
};

} // namespace

LessonMark LessonAnswer::mark(const QString& typed) const {
    QString plain = withPlainPunctuation(typed).simplified().remove(' ');
    bool isNumber = false;
    const double right = value.toDouble(&isNumber);
    if (!isNumber) {
        if (plain.isEmpty() && !value.isEmpty())
            return LessonMark::Unreadable;
        plain.replace(asapText().remove(' '), "ASAP", Qt::CaseInsensitive);
        // The value of a string is in quotes, which a student need not type.
        return areSameWords(plain.remove('"'), QString(value).remove('"')) ? LessonMark::Right
                                                                           : LessonMark::Wrong;
    }
    const std::optional<double> given = finiteNumberIn(plain.replace(',', '.'));
    if (!given)
        return LessonMark::Unreadable;
    // The value has been rounded for display, so an answer with more digits is rounded in the same way.
    return std::abs(*given - right) <= tolerance * (1 + 1e-9) || clockText(*given) == value
               ? LessonMark::Right
               : LessonMark::Wrong;
}

RehearsedLesson rehearse(const Lesson& lesson) {
    Rehearsal rehearsal(lesson);
    RehearsedLesson rehearsed{.lesson = lesson};
    try {
        std::optional<LessonQuestion> question;
        for (const LessonPage& page : lesson.pages)
            rehearsed.pages.push_back(rehearsal.play(page, std::exchange(question, page.question)));
    } catch (const LessonError& error) {
        rehearsed.failure = error;
    }
    return rehearsed;
}

} // namespace gpss
