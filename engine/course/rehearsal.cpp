#include "engine/course/rehearsal.h"

#include "engine/course/dry_host.h"
#include "engine/debug/debugger.h"
#include "engine/source/message_text.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QRegularExpression>

#include <cmath>

namespace gpss {
namespace {

constexpr std::size_t kClaimedChainLimit = 100;

/// A number agrees if it rounds to the digits that are claimed.
bool agrees(const QString& shown, const QString& claimed) {
    bool isShownNumber = false;
    bool isClaimedNumber = false;
    const double gap = std::abs(shown.toDouble(&isShownNumber) - claimed.toDouble(&isClaimedNumber));
    if (!isShownNumber || !isClaimedNumber)
        return QString(shown).remove(' ').compare(QString(claimed).remove(' '), Qt::CaseInsensitive) == 0;
    const qsizetype decimals = claimed.section('.', 1).size();
    return gap <= (decimals == 0 ? 0 : 0.5 * std::pow(10.0, static_cast<double>(-decimals)));
}

class Rehearsal {
    Q_DECLARE_TR_FUNCTIONS(Rehearsal)

public:
    RehearsedPage play(const LessonPage& page) {
        if (page.beginsRun)
            begin(page.model);
        for (const Goal& goal : page.goals) {
            const Stop stop = debugger_->go(goal, DryHost::kPatience);
            if (stop == Stop::NeedsStart)
                throw LessonError{tr("The model %1 has no START.").arg(modelName())};
            if (stop == Stop::SliceEnded || host_->wantsInterrupt()) {
                throw LessonError{
                    tr("The page \"%1\" runs its model for more than %2 seconds. Make the run shorter.")
                        .arg(page.title, QString::number(DryHost::kPatience.count()))};
            }
        }
        RehearsedPage played{model_, page.text, phaseRowOf(debugger_->simulation(), kClaimedChainLimit), {}};
        played.chains.moment = debugger_->moment();
        for (const Claim& claim : page.claims) {
            const QString shown = valueOf(claim.subject, played);
            if (!agrees(shown, claim.value)) {
                played.problems << tr(R"(Line %1 says that %2 is "%3", but the run gives "%4".)")
                                       .arg(QString::number(claim.line), claim.subject, claim.value, shown);
            }
        }
        static const QRegularExpression kLiveValue(R"(\{\{(.+?)\}\})");
        for (const QRegularExpressionMatch& match : kLiveValue.globalMatch(page.text))
            played.text.replace(match.captured(), valueOf(match.captured(1).trimmed(), played));
        return played;
    }

private:
    SourceFile model_;
    std::unique_ptr<DryHost> host_;
    std::unique_ptr<Debugger> debugger_;

    [[nodiscard]] QString modelName() const { return QFileInfo(model_.path).fileName(); }

    void begin(const QString& path) {
        try {
            model_ = readSource(path);
        } catch (const SourceError& error) {
            throw LessonError{causeOf(error.message)};
        }
        const Translation translation = translateModel(model_);
        for (const Diagnostic& diagnostic : translation.diagnostics) {
            if (diagnostic.severity == Severity::Error) {
                throw LessonError{tr("%1, line %2: %3")
                                      .arg(modelName(), QString::number(diagnostic.span.line),
                                           causeOf(diagnostic.message))};
            }
        }
        debugger_.reset();
        host_ = std::make_unique<DryHost>(path);
        debugger_ = std::make_unique<Debugger>(translation.program, DebuggerOptions{.host = host_.get()});
    }

    QString valueOf(const QString& subject, RehearsedPage& played) const {
        const QString word = subject.toUpper();
        const Simulation& simulation = debugger_->simulation();
        if (word == "CEC" || word == "FEC")
            return vectorsOf(word == "CEC" ? played.chains.current : played.chains.future, Wording::Fixed);
        if (word == "UPDATES")
            return QString::number(debugger_->clockUpdates());
        if (word == "STOP") {
            if (simulation.error())
                return simulation.error()->message.code;
            return debugger_->rest() == Stop::Finished ? "finished" : "none";
        }
        const WatchValue watched = debugger_->watch(subject.toStdString());
        if (const auto* cause = std::get_if<Message>(&watched.value)) {
            played.problems << tr("%1 has no value. %2").arg(subject, causeOf(*cause));
            return "?";
        }
        const auto& value = std::get<Datum>(watched.value);
        const auto* number = std::get_if<double>(&value);
        return number != nullptr ? clockText(*number) : QString::fromStdString(toText(value));
    }
};

} // namespace

RehearsedLesson rehearse(const Lesson& lesson) {
    Rehearsal rehearsal;
    RehearsedLesson rehearsed{.lesson = lesson};
    try {
        for (const LessonPage& page : lesson.pages)
            rehearsed.pages.push_back(rehearsal.play(page));
    } catch (const LessonError& error) {
        return {.problem = error.text};
    }
    return rehearsed;
}

} // namespace gpss
