#include "engine/course/worksheet.h"

#include "engine/course/dry_host.h"
#include "engine/language/statement_text.h"
#include "engine/model/program.h"
#include "engine/report/html.h"
#include "engine/source/message_text.h"
#include "engine/source/number_text.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace gpss {
namespace {

constexpr std::size_t kListedPerChain = 20;
/// A student cannot be asked to follow more than this by hand.
constexpr int kMostStepsOfVariant = 20'000;
// The search for the next variant that has what is wanted ends at either of these limits.
constexpr int kMostSeedsSkipped = 4000;
constexpr int kMostStepsInVain = 1'000'000;
constexpr qsizetype kMostDrawsListed = 100;

QString withoutFixedDraws(QString text) {
    static const QRegularExpression kDraws(R"([ \t]*;[ \t]*@draws\b[^;\n]*)",
                                           QRegularExpression::CaseInsensitiveOption);
    return text.remove(kDraws);
}

/// Rounds intervals to whole numbers, or to tens or hundreds if they vary that widely, so that two times are
/// often equal. None leaves the range of those that were drawn, and so none contradicts its block's operands.
std::vector<double> coarsened(const QStringList& intervals) {
    std::vector<double> draws;
    for (const QString& interval : intervals)
        draws.push_back(interval.toDouble());
    const auto [least, most] = std::ranges::minmax(draws);
    const double grid = std::pow(10.0, std::floor(std::log10(std::max(1.0, (most - least) / 10))));
    const double lowest = std::ceil(least / grid);
    const double highest = std::floor(most / grid);
    // Intervals that hardly vary, or are mostly below 1, would become those of another model.
    if (highest <= lowest ||
        2 * std::ranges::count_if(draws, [](double draw) { return draw < 1; }) > std::ssize(draws))
        return draws;
    for (double& draw : draws)
        draw = grid * std::clamp(std::round(draw / grid), lowest, highest);
    return draws;
}

/// The program with a variant's random intervals rounded and fixed, as by `;@draws`.
std::shared_ptr<const Program> withRoundIntervals(const Program& program, const WorksheetVariant& variant) {
    auto rounded = std::make_shared<Program>(program);
    for (const auto& [block, intervals] : variant.intervals) {
        if (block > std::ssize(program.blocks))
            continue;
        const std::vector<double> draws = coarsened(intervals);
        std::vector<double>& given = rounded->blocks[static_cast<std::size_t>(block - 1)].draws;
        for (std::size_t index = given.size(); index < draws.size(); ++index)
            given.push_back(draws[index]);
    }
    return rounded;
}

bool showsBlocked(const PhaseRow& row) {
    const auto isIn = [](const ChainHead& chain) {
        return std::ranges::any_of(chain.rows, &TransactionRow::isBlocked);
    };
    return isIn(row.current) || std::ranges::any_of(row.waiting, isIn, &WaitingHead::head);
}

/// Groups the random draws of each step by the block that made them.
class ChanceLog {
public:
    ChanceLog(const ParsedModel& model, WorksheetVariant& variant)
        : blocks_(model.blocks()), variant_(variant) {}

    void take(const std::vector<StepEvent>& events, double clock) {
        using Type = StepEvent::Type;
        QStringList drawn;
        int block = 0;
        for (const StepEvent& event : events) {
            if (event.type == Type::Drawn) {
                drawn << figureText(event.value, 6);
            } else if (event.type == Type::ClockAdvanced) {
                variant_.hasTie = variant_.hasTie || event.dueCount > 1;
            } else if (event.type == Type::TieDrawn) {
                variant_.ties[clock] << QString::number(event.transaction);
                drawn.clear();
            } else if (event.type == Type::Scheduled) {
                const bool isStated = event.interval == Interval::Plain && drawn.isEmpty();
                if (!isStated && event.interval != Interval::Resumed && event.interval != Interval::Offset)
                    variant_.intervals[event.block] << clockText(event.value);
                drawn.clear();
            } else if (event.type == Type::Entered || event.type == Type::Refused) {
                block = block == 0 ? event.block : block;
                if (event.type == Type::Entered && isRandomTransfer(event.fromBlock))
                    variant_.destinations[event.fromBlock] << QString::number(event.block);
            }
        }
        if (!drawn.isEmpty() && block != 0 && !isRandomTransfer(block))
            variant_.numbers[block] << drawn;
    }

private:
    std::vector<const Statement*> blocks_;
    WorksheetVariant& variant_;

    [[nodiscard]] bool isRandomTransfer(std::int64_t number) const {
        if (number < 1 || number > std::ssize(blocks_))
            return false;
        const Statement& block = *blocks_[static_cast<std::size_t>(number - 1)];
        return block.verb == Verb::Transfer && !block.operand(0).isEmpty() &&
               (!block.isKeyword(0) || block.operand(0).isWord("PICK"));
    }
};

class WorksheetWriter {
    Q_DECLARE_TR_FUNCTIONS(WorksheetWriter)

public:
    WorksheetWriter(const ParsedModel& model, const WorksheetOptions& options)
        : model_(model), options_(options) {}

    void addSheet(const WorksheetVariant& variant) {
        addHeading(tr("Variant %1").arg(variant.seed));
        html_ += htmlElement("p", tr("Name: %1   Group: %2").arg(QString(36, '_'), QString(14, '_')));
        html_ += htmlElement(
            "p", tr("Follow the interpreter by hand. After each phase write the clock and both chains, each "
                    "transaction as [number, time, current block, priority, next block]."));
        if (variant.needsOtherChains)
            html_ += htmlElement(
                "p", tr("Under the other chains, name each chain that has a transaction, and whose it is."));
        html_ += htmlElement("pre", listing());
        addDraws(variant.intervals, tr("Intervals of block %1, in order: %2"));
        addDraws(variant.destinations, tr("Block %1 sends transactions to these blocks, in order: %2"));
        addDraws(variant.numbers, tr("Random numbers of block %1, in order: %2"));
        for (const auto& [time, order] : variant.ties) {
            html_ += htmlElement(
                "p", tr("Of the transactions due at %1, the random tie-break puts these first: %2")
                         .arg(clockText(time), order.join(", ")));
        }
        addTable(variant, false);
    }

    void addKey(const WorksheetVariant& variant) {
        addHeading(tr("Answer key to variant %1").arg(variant.seed));
        addTable(variant, true);
        if (!variant.stop.isEmpty())
            html_ += htmlElement("p", variant.stop);
    }

    [[nodiscard]] QString document() const {
        constexpr const char* kStyle =
            "body { margin: 0; }\ntable { margin-top: 8px; }\ntd, th { border: 1px solid #999; }\n"
            ".whole { white-space: nowrap; }\n"
            ".tall { white-space: nowrap; padding-top: 9px; padding-bottom: 9px; }\n"
            "p { margin-top: 4px; margin-bottom: 4px; }\npre { white-space: pre-wrap; }\n";
        return htmlPageHead(options_.title, kStyle) + html_ + htmlPageFoot();
    }

private:
    const ParsedModel& model_;
    const WorksheetOptions& options_;
    QString html_;

    void addHeading(const QString& text) {
        const QString title = options_.title.isEmpty() ? text : options_.title + ". " + text;
        const QString pageBreak = html_.isEmpty() ? "auto" : "always";
        html_ += htmlElement("h2", title, {{"style", "page-break-before: " + pageBreak}});
    }

    /// The statements with their block numbers. Comments are left out, since they may give the answer away.
    [[nodiscard]] QString listing() const {
        QStringList lines;
        for (const Statement& statement : model_.statements) {
            lines << QString("%1  %2 %3 %4")
                         .arg(numberTextOf(statement).rightJustified(3),
                              statement.label.text.leftJustified(8),
                              verbTextOf(statement.verb, statement.condition).leftJustified(10),
                              operandTextsOf(statement).join(u','));
            const QString& text = model_.files.at(static_cast<std::size_t>(statement.span.file)).text;
            if (statement.lastLine > statement.span.line)
                lines << text.section('\n', statement.span.line, statement.lastLine - 1);
        }
        return lines.join('\n');
    }

    void addDraws(const std::map<int, QStringList>& draws, const QString& sentence) {
        for (const auto& [block, values] : draws) {
            const QString more = values.size() > kMostDrawsListed ? ", …" : "";
            html_ += htmlElement(
                "p", sentence.arg(QString::number(block), values.mid(0, kMostDrawsListed).join(", ") + more));
        }
    }

    void addTable(const WorksheetVariant& variant, bool isKey) {
        // The first two columns are as wide as their longest words, in any language, and the chains share the
        // rest.
        const HtmlAttributes whole{{"class", "whole"}};
        const HtmlAttributes share{{"width", variant.needsOtherChains ? "24%" : "35%"}};
        QList<HtmlCell> headings{{tr("Phase"), whole},
                                 {tr("Clock"), whole},
                                 {tr("Current events chain"), share},
                                 {tr("Future events chain"), share}};
        if (variant.needsOtherChains)
            headings.append({phaseTableHeadings(WaitingColumn::Shown).last(), share});
        html_ += htmlTableHead(headings, {{"width", "100%"}, {"cellpadding", "4"}});
        for (const PhaseRow& row : variant.rows) {
            QStringList answers{clockText(row.clock), vectorsOf(row.current), vectorsOf(row.future)};
            if (variant.needsOtherChains)
                answers << waitingTextsOf(row).join("; ");
            QList<HtmlCell> cells = htmlCells(isKey ? answers : QStringList(answers.size(), QString()));
            cells.first().attributes = whole;
            cells.prepend({titleOf(row.phase), {{"class", isKey ? "whole" : "tall"}}});
            html_ += htmlTableRow(cells);
        }
        html_ += htmlTableFoot();
    }
};

} // namespace

Worksheet::Worksheet(std::shared_ptr<const Translation> translation, WorksheetOptions options)
    : translation_(std::move(translation)), options_(std::move(options)) {
    const ParsedModel& model = translation_->parsed;
    if (hasFixedDraws(model) && !options_.keepsFixedDraws) {
        SourceFile source = model.files.at(0);
        source.text = withoutFixedDraws(source.text);
        Translation random = translateModel(source, {.dialect = model.dialect, .scheduler = model.scheduler});
        if (random.program)
            translation_ = std::make_shared<const Translation>(std::move(random));
    }
}

bool Worksheet::hasFixedDraws(const ParsedModel& model) {
    return std::ranges::any_of(model.statements,
                               [](const Statement& statement) { return !statement.draws.empty(); });
}

WorksheetVariant Worksheet::variant(int seed) const {
    const std::shared_ptr<const Program>& program = translation_->program;
    if (!options_.wantsTie)
        return follow(program, seed, options_.phases);
    // Ties put more events into a phase, so the intervals are taken from a longer run.
    const WorksheetVariant real = follow(program, seed, 4 * options_.phases);
    WorksheetVariant whole = follow(withRoundIntervals(*program, real), seed, options_.phases);
    whole.steps += real.steps;
    return whole;
}

WorksheetVariant Worksheet::follow(const std::shared_ptr<const Program>& program, int seed,
                                   int phases) const {
    WorksheetVariant variant{.seed = seed};
    ChanceLog log(translation_->parsed, variant);
    DryHost host(translation_->parsed.files.at(0).path);
    Simulation simulation(program, {.replication = static_cast<std::uint64_t>(seed)});
    std::vector<StepEvent> events;
    for (; std::ssize(variant.rows) < phases; ++variant.steps) {
        if (variant.steps == kMostStepsOfVariant) {
            variant.stop = WorksheetWriter::tr("The next phase is too long to be followed by hand.");
            break;
        }
        events.clear();
        const Outcome outcome = simulation.step(host, events);
        log.take(events, simulation.clock());
        const auto has = [&](StepEvent::Type type) {
            return std::ranges::count(events, type, &StepEvent::type) > 0;
        };
        if (has(StepEvent::Type::PhaseEnded) || has(StepEvent::Type::RunEnded))
            variant.rows.push_back(phaseRowOf(simulation, kListedPerChain));
        if (outcome == Outcome::Failed) {
            variant.stop = causeOf(diagnosticOf(*simulation.error()).message);
            break;
        }
        if (outcome == Outcome::Idle && simulation.startCount() == 0)
            simulation.send(host, "START 1000");
        else if (has(StepEvent::Type::RunEnded) || outcome == Outcome::Idle || outcome == Outcome::Exited)
            break;
    }
    variant.hasBlocked = std::ranges::any_of(variant.rows, showsBlocked);
    variant.needsOtherChains = mayHaveWaitingChains(simulation);
    return variant;
}

std::vector<WorksheetVariant> Worksheet::variants() const {
    std::vector<WorksheetVariant> found;
    int skipped = 0;
    int stepsInVain = 0;
    for (int seed = options_.firstSeed; std::ssize(found) < options_.variants &&
                                        skipped < kMostSeedsSkipped && stepsInVain < kMostStepsInVain;
         ++seed) {
        WorksheetVariant next = variant(seed);
        const bool lacks = (options_.wantsBlocked && !next.hasBlocked) || (options_.wantsTie && !next.hasTie);
        skipped = lacks ? skipped + 1 : 0;
        stepsInVain = lacks ? stepsInVain + next.steps : 0;
        if (!lacks)
            found.push_back(std::move(next));
    }
    return found;
}

QString Worksheet::html(const std::vector<WorksheetVariant>& chosen) const {
    WorksheetWriter writer(translation_->parsed, options_);
    for (std::size_t index = 0; options_.hasSheets && index < chosen.size(); ++index)
        writer.addSheet(chosen[index]);
    for (std::size_t index = 0; options_.hasKeys && index < chosen.size(); ++index)
        writer.addKey(chosen[index]);
    return writer.document();
}

} // namespace gpss
