#include "engine/course/worksheet.h"

#include "engine/course/dry_host.h"
#include "engine/language/statement_text.h"
#include "engine/report/html.h"
#include "engine/source/message_text.h"
#include "engine/source/number_text.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <algorithm>

namespace gpss {
namespace {

constexpr std::size_t kListedPerChain = 20;
/// A student cannot be asked to follow more than this by hand.
constexpr int kMostStepsOfVariant = 20'000;
constexpr qsizetype kMostDrawsListed = 100;

QString withoutFixedDraws(QString text) {
    static const QRegularExpression kDraws(R"([ \t]*;[ \t]*@draws\b[^;\n]*)",
                                           QRegularExpression::CaseInsensitiveOption);
    return text.remove(kDraws);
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
            "body { margin: 0; }\ntable { margin-top: 8px; }\n"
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
        html_ += htmlTableHead({{tr("Phase"), {{"width", "20%"}}},
                                {tr("Clock"), {{"width", "12%"}}},
                                {tr("Current events chain"), {{"width", "30%"}}},
                                {tr("Future events chain"), {{"width", "38%"}}}},
                               {{"width", "100%"}, {"cellpadding", isKey ? "4" : "9"}});
        for (const PhaseRow& row : variant.rows) {
            const QStringList answers{clockText(row.clock), vectorsOf(row.current), vectorsOf(row.future)};
            html_ += htmlTableRow(htmlCells(QStringList{titleOf(row.phase)} +
                                            (isKey ? answers : QStringList(answers.size(), QString()))));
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
    WorksheetVariant variant{.seed = seed};
    ChanceLog log(translation_->parsed, variant);
    DryHost host(translation_->parsed.files.at(0).path);
    Simulation simulation(translation_->program, {.replication = static_cast<std::uint64_t>(seed)});
    std::vector<StepEvent> events;
    for (int step = 0; std::ssize(variant.rows) < options_.phases; ++step) {
        if (step == kMostStepsOfVariant) {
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
    return variant;
}

QString Worksheet::html() const {
    std::vector<WorksheetVariant> variants;
    variants.reserve(static_cast<std::size_t>(options_.variants));
    for (int index = 0; index < options_.variants; ++index)
        variants.push_back(variant(options_.firstSeed + index));
    WorksheetWriter writer(translation_->parsed, options_);
    for (std::size_t index = 0; options_.hasSheets && index < variants.size(); ++index)
        writer.addSheet(variants[index]);
    for (std::size_t index = 0; options_.hasKeys && index < variants.size(); ++index)
        writer.addKey(variants[index]);
    return writer.document();
}

} // namespace gpss
