#include "engine/driver/collect_report.h"

#include "engine/runtime/chains/listing.h"
#include "engine/runtime/chains/membership.h"
#include "engine/runtime/state/entity_names.h"
#include "engine/runtime/state/parameters.h"
#include "engine/runtime/state/strings.h"
#include "engine/source/message_text.h"

#include <QStringDecoder>

#include <memory>
#include <numeric>

namespace gpss {
namespace {

using namespace runtime;

bool isListed(Value element) {
    return element.number != 0 || element.isString() || !element.isSpecified();
}

/// Builds a report from a simulation's state. A report that reads its long lists from the simulation later
/// keeps its collector alive until then.
class Collector : public std::enable_shared_from_this<Collector> {
public:
    Collector(const State& s, const ReportBounds& bounds)
        : s_(s), bounds_(bounds), names_(s), retrying_(s), period_(s.clock - s.resetAt),
          elementsLeft_(bounds.rows), classesLeft_(bounds.classes) {
        report_.startTime = s.resetAt;
        report_.endTime = s.clock;
    }

    Report& report() { return report_; }

    Report finish() {
        if (isCut_ && bounds_.tellsOfCuts) {
            const Message note =
                say("report-cut",
                    "This report is cut short: the window keeps %1 rows of a list, %2 classes of "
                    "all tables, and %3 bytes of a string. The command \"gpss run\" prints it whole.")
                    .arg(bounds_.rows)
                    .arg(bounds_.classes)
                    .arg(bounds_.stringBytes);
            report_.journal.push_back(causeOf(note).toStdString());
        }
        return std::move(report_);
    }

    void restrictTo(std::int64_t first, std::int64_t last) {
        first_ = first;
        last_ = last;
    }

    void addNames() {
        for (std::size_t index = 0; index < s_.names.size(); ++index) {
            if (const NameInfo& name = s_.symbols->names[index]; !name.isArray)
                report_.names.push_back({name.text, valueOf(s_.names[index].value)});
        }
        std::ranges::sort(report_.names, {}, &NameRow::name);
    }

    void add(Kind kind) {
        switch (kind) {
        case Kind::Block: addBlocks(); break;
        case Kind::Facility: collect(kind, s_.facilities, report_.facilities); break;
        case Kind::Queue: collect(kind, s_.queues, report_.queues); break;
        case Kind::Storage: collect(kind, s_.storages, report_.storages); break;
        case Kind::Table: collect(kind, s_.tables, report_.tables); break;
        case Kind::UserChain: collect(kind, s_.userChains, report_.userChains); break;
        case Kind::Group: collect(kind, s_.groups, report_.transactionGroups); break;
        case Kind::NumericGroup: collect(kind, s_.numericGroups, report_.numericGroups); break;
        case Kind::Switch: collect(kind, s_.switches, report_.switches); break;
        case Kind::Savevalue: collect(kind, s_.savevalues, report_.savevalues); break;
        case Kind::Matrix: collect(kind, s_.matrices, report_.matrices); break;
        default: break;
        }
    }

    void addChain(Place place) {
        const std::size_t limit = std::min(bounds_.transactions, bounds_.rows);
        if (limit == 0)
            return;
        const bool isFuture = place == Place::Future;
        Listing<ReportTransaction>& rows = isFuture ? report_.futureEvents : report_.currentEvents;
        const auto list = [this, isFuture, limit] {
            return isFuture ? s_.future.list(s_.transactions, limit) : listCurrentChain(s_, limit);
        };
        if (bounds_.borrowsLongLists) {
            rows.visitUnlisted = [self = shared_from_this(), list](const auto& visit) {
                for (const Index id : list())
                    visit(self->rowOf(self->s_.transactions[id]));
            };
        } else {
            std::size_t taken = 0;
            for (const Index id : list()) {
                if (taken < bounds_.rows)
                    taken += 1 + rows.emplace_back(rowOf(s_.transactions[id])).parameters.size();
            }
        }
        leaveOut(rows, (isFuture ? s_.future.size() : currentChainSize(s_)) - rows.size());
    }

    void addMembers(const UserChain& chain) {
        std::string line = "USER CHAIN " + std::to_string(chain.number) + ":";
        const std::vector<Index> members = listUserChain(s_, chain, bounds_.rows);
        for (const Index id : members)
            line += " " + std::to_string(s_.transactions[id].number);
        isCut_ |= members.size() < chain.size();
        report_.journal.push_back(std::move(line));
    }

private:
    template <class Row>
    void leaveOut(Listing<Row>& rows, std::size_t count) {
        rows.unlisted += count;
        isCut_ |= count != 0;
    }

    [[nodiscard]] ReportValue valueOf(Value value) {
        if (!value.isString())
            return datumOf(s_, value);
        const std::string& text = s_.strings.texts[value.type - Value::kFirstString];
        if (text.size() <= bounds_.stringBytes)
            return text;
        isCut_ = true;
        // Decoding drops a character that the cut has split.
        QStringDecoder decode(QStringDecoder::Utf8);
        return QString(decode(QByteArrayView(text).first(static_cast<qsizetype>(bounds_.stringBytes))))
                   .toStdString() +
               "…";
    }

    [[nodiscard]] ReportTransaction rowOf(const Transaction& x) {
        const double time = x.place == Place::Future ? x.moveTime : x.markTime;
        ReportTransaction row{x.number, x.priority, time, x.assemblySet, x.block, x.nextBlock};
        for (const auto& [slot, value] : parametersOf(s_, x))
            row.parameters.push_back({identityOf({Kind::Parameter, slot}), valueOf(value)});
        return row;
    }

    [[nodiscard]] ReportEntity identityOf(Cause cause) const {
        return {entityAt(s_, cause).number, names_.inReport(cause)};
    }

    template <class Thing, class Row>
    void collect(Kind kind, const std::vector<Thing>& entities, Listing<Row>& rows) {
        std::vector<Index> order(entities.size() - 1);
        std::iota(order.begin(), order.end(), 1);
        std::ranges::sort(
            order, {}, [&](Index index) { return std::pair(entities[index].cell, entities[index].number); });
        for (const Index index : order) {
            if (entities[index].number < first_ || entities[index].number > last_)
                continue;
            if (rows.size() == bounds_.rows) {
                leaveOut(rows, 1);
                continue;
            }
            Row& row = rows.emplace_back(rowOf(entities[index]));
            row.entity = identityOf({kind, index});
            row.retry = retrying_.of({kind, index});
        }
    }

    void addBlocks() {
        for (int number = 1; number <= s_.blockCount(); ++number) {
            const BlockState& block = s_.blocks[number];
            if (number >= first_ && number <= last_) {
                report_.blocks.push_back({{number, block.instruction->label},
                                          std::string(infoOf(block.verb).name),
                                          block.instruction->span,
                                          static_cast<std::int64_t>(block.entries),
                                          block.current(),
                                          retrying_.of({Kind::Block, static_cast<Index>(number)})});
            }
        }
    }

    [[nodiscard]] FacilityRow rowOf(const Facility& facility) const {
        const double busy = facility.use.areaAt(s_.clock);
        return {.entries = facility.use.entries,
                .utilisation = ratio(busy, period_),
                .averageTime = ratio(busy, facility.use.entries),
                .available = facility.isAvailable,
                .owner = s_.transactions[facility.owner].number,
                .pending = facility.pending.size,
                .interrupted = std::ssize(facility.interrupted),
                .delayed = facility.delayed.size() + facility.blockedOnRequest};
    }

    [[nodiscard]] QueueRow rowOf(const Queue& queue) const {
        const double area = queue.line.areaAt(s_.clock);
        return {.maximum = queue.line.maximum,
                .content = queue.line.content,
                .entries = queue.line.entries,
                .zeroEntries = queue.zeroEntries,
                .averageContent = ratio(area, period_),
                .averageTime = ratio(area, queue.line.entries),
                .averageNonZeroTime = ratio(area, queue.line.entries - queue.zeroEntries)};
    }

    [[nodiscard]] StorageRow rowOf(const Storage& storage) const {
        const double average = ratio(storage.use.areaAt(s_.clock), period_);
        return {.capacity = storage.capacity,
                .remaining = storage.remaining(),
                .minimum = storage.minimum,
                .maximum = storage.use.maximum,
                .entries = storage.use.entries,
                .available = storage.isAvailable,
                .averageContent = average,
                .utilisation = ratio(average, storage.capacity),
                .delayed = storage.delayed.size() + storage.blockedOnRequest};
    }

    [[nodiscard]] TableRow rowOf(Table table) {
        table.closePeriods(s_.clock);
        if (table.frequencies.size() <= classesLeft_) {
            classesLeft_ -= table.frequencies.size();
        } else {
            isCut_ = true;
            table.frequencies = std::vector{table.count};
        }
        return {.mean = table.mean(),
                .deviation = table.deviation(),
                .firstLimit = table.firstLimit,
                .width = table.width,
                .frequencies = std::move(table.frequencies)};
    }

    [[nodiscard]] UserChainRow rowOf(const UserChain& chain) const {
        const double area = chain.line.areaAt(s_.clock);
        return {.size = chain.line.content,
                .averageContent = ratio(area, period_),
                .entries = chain.line.entries,
                .maximum = chain.line.maximum,
                .averageTime = ratio(area, chain.line.entries)};
    }

    static GroupRow rowOf(const Group& group) { return {.size = static_cast<std::int64_t>(group.size)}; }
    static GroupRow rowOf(const NumericGroup& group) { return {.size = std::ssize(group.members)}; }
    static SwitchRow rowOf(const Switch& logic) { return {.isSet = logic.isSet}; }
    [[nodiscard]] SavevalueRow rowOf(const Savevalue& savevalue) {
        return {.value = valueOf(savevalue.value)};
    }

    [[nodiscard]] MatrixRow rowOf(const Matrix& matrix) {
        MatrixRow row{.extents = matrix.extents};
        if (bounds_.borrowsLongLists) {
            row.elements.visitUnlisted = [self = shared_from_this(), &matrix](const auto& visit) {
                self->visitElements(matrix, SIZE_MAX, visit);
            };
        } else {
            visitElements(matrix, std::min(bounds_.elements, elementsLeft_),
                          [&](const MatrixElement& element) { row.elements.push_back(element); });
            elementsLeft_ -= row.elements.size();
        }
        const auto total = static_cast<std::size_t>(std::ranges::count_if(matrix.elements, isListed));
        leaveOut(row.elements, total - row.elements.size());
        return row;
    }

    void visitElements(const Matrix& matrix, std::size_t limit,
                       const Listing<MatrixElement>::Visitor& visit) {
        for (std::size_t offset = 0; offset < matrix.elements.size() && limit != 0; ++offset) {
            if (const Value value = matrix.elements[offset]; isListed(value)) {
                visit({static_cast<std::int64_t>(offset), valueOf(value)});
                --limit;
            }
        }
    }

    const State& s_;
    ReportBounds bounds_;
    EntityNames names_;
    RetryCounts retrying_;
    double period_;
    std::size_t elementsLeft_;
    std::size_t classesLeft_;
    bool isCut_ = false;
    std::int64_t first_ = 1;
    std::int64_t last_ = INT64_MAX;
    Report report_;
};

} // namespace

Report collectReport(const Simulation& simulation, const ReportBounds& bounds) {
    const auto collector = std::make_shared<Collector>(simulation.state(), bounds);
    collector->addNames();
    for (std::size_t kind = 0; kind < kKindCount; ++kind)
        collector->add(static_cast<Kind>(kind));
    collector->addChain(Place::Current);
    collector->addChain(Place::Future);
    return collector->finish();
}

Report collectPrinted(const Simulation& simulation, const ReportBounds& bounds) {
    const State& s = simulation.state();
    const PrintRequest& request = simulation.printRequest();
    const auto collector = std::make_shared<Collector>(s, bounds);
    collector->restrictTo(request.first, request.last);
    collector->add(request.kind);
    Report& report = collector->report();
    report.hasHeading = false;
    report.journal.push_back("CLOCK " + shortNumber(s.clock - s.resetAt) + "  ABSOLUTE " +
                             shortNumber(s.clock));
    if (request.place == Place::Current || request.place == Place::Future)
        collector->addChain(request.place);
    for (const UserChain& chain : s.userChains) {
        if (request.place == Place::User && chain.number >= request.first && chain.number <= request.last)
            collector->addMembers(chain);
    }
    return collector->finish();
}

} // namespace gpss
