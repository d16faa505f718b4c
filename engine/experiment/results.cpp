#include "engine/experiment/results.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace gpss {

Results::Results(Experiment experiment, std::optional<Certainty> certainty)
    : experiment_(std::move(experiment)), certainty_(std::move(certainty)) {}

void Results::add(Replication replication) {
    auto& point = points_[replication.point];
    const int index = replication.index;
    if (!point.contains(index)) {
        const Replication& added = point[index] = std::move(replication);
        ++count_;
        failureCount_ += added.hasFailed() ? 1 : 0;
        measured_.insert(added.values.keyBegin(), added.values.keyEnd());
        notes_.insert(added.notes.begin(), added.notes.end());
        // Of the warnings with one code, the first in alphabetical order is kept, so the order in which
        // replications finish does not matter.
        for (auto warning = added.warnings.begin(); warning != added.warnings.end(); ++warning) {
            warnings_[warning.key()] =
                std::min(warning.value(), warnings_.value(warning.key(), warning.value()));
        }
        eventSizes_.clear();
    }
}

QStringList Results::measures() const {
    if (!experiment_.measures.isEmpty())
        return experiment_.measures;
    // Servers before queues, and each entity's measures together, with 2 before 10.
    const auto rank = [](const QString& measure) {
        const QString entity = measure.mid(2);
        return std::tuple(QStringLiteral("FSQ").indexOf(measure.left(1)), entity.toLongLong(), entity,
                          measure);
    };
    QStringList measures(measured_.begin(), measured_.end());
    std::ranges::sort(measures, {}, rank);
    return measures;
}

std::vector<int> Results::points() const {
    std::vector<int> numbers(experiment_.goal ? points_.size()
                                              : static_cast<std::size_t>(experiment_.pointCount()));
    if (experiment_.goal)
        std::ranges::transform(points_, numbers.begin(), [](const auto& entry) { return entry.first; });
    else
        std::iota(numbers.begin(), numbers.end(), 0);
    return numbers;
}

const std::map<int, Replication>& Results::at(int point) const {
    static const std::map<int, Replication> kNone;
    const auto found = points_.find(point);
    return found == points_.end() ? kNone : found->second;
}

std::optional<bool> Results::hasEffect(std::size_t factor) const {
    std::optional<bool> found;
    for (const std::vector<int>& line : linesAlong(factor)) {
        std::map<int, const Replication*> firstBySeed;
        for (const int point : line) {
            for (const auto& [index, replication] : at(point)) {
                const auto [first, isNew] = firstBySeed.emplace(index, &replication);
                if (replication.values != first->second->values)
                    return true;
                if (!isNew && !replication.values.isEmpty())
                    found = false;
            }
        }
    }
    return found;
}

std::optional<double> Results::valueOf(const Replication& replication, const QString& measure) const {
    if (const auto found = replication.values.find(measure); found != replication.values.end())
        return *found;
    if (replication.hasFailed() || !experiment_.measures.isEmpty())
        return {};
    // An entity that a run never used has a utilisation and a length of 0. In a shard of version 1, its wait
    // is 0 too.
    return certainty_ && measure.startsWith("QT") ? std::nullopt : std::optional(0.0);
}

std::map<int, Replication>::const_iterator Results::firstCountedRun(int point) const {
    // The runs that confirm a search's winner are numbered from its budget on.
    const std::map<int, Replication>& runs = at(point);
    const auto confirming = experiment_.goal ? runs.lower_bound(experiment_.goal->budget) : runs.end();
    return confirming == runs.end() ? runs.begin() : confirming;
}

int Results::countedRuns(int point) const {
    return static_cast<int>(std::distance(firstCountedRun(point), at(point).end()));
}

std::vector<double> Results::valuesOf(int point, const QString& measure) const {
    std::vector<double> values;
    const auto end = at(point).end();
    for (auto run = firstCountedRun(point); run != end; ++run)
        if (const std::optional<double> value = valueOf(run->second, measure))
            values.push_back(*value);
    return values;
}

std::vector<double> Results::differencesOf(int first, int second, const QString& measure) const {
    std::vector<double> values;
    for (const auto& [index, replication] : at(first)) {
        const auto partner = at(second).find(index);
        const std::optional<double> own = valueOf(replication, measure);
        const std::optional<double> other =
            partner == at(second).end() ? std::nullopt : valueOf(partner->second, measure);
        if (own && other)
            values.push_back(*other - *own);
    }
    return values;
}

bool Results::isCertain(const QString& measure) const {
    return certainty_ && certainty_->covers(measure);
}

// An event is a run whose value differs from the usual one. Its size is estimated from the points at which
// some runs did differ. If there is no such point, the size is taken to be 1.
double Results::sizeOfEvent(const QString& measure, double usual) const {
    const auto [size, isNew] =
        eventSizes_.try_emplace({measure, usual}, usual == 0 ? 1 : std::min(1.0, std::abs(usual)));
    // A usual value that is not a whole number belongs to its own point, so other points say nothing about
    // it.
    if (!isNew || usual != std::floor(usual))
        return size->second;
    double sum = 0;
    std::ptrdiff_t events = 0;
    for (const int point : points()) {
        const std::vector<double> values = valuesOf(point, measure);
        if (const std::ptrdiff_t same = std::ranges::count(values, usual); same > 0) {
            events += std::ssize(values) - same;
            for (const double value : values)
                sum += std::abs(value - usual);
        }
    }
    if (events > 0)
        size->second = sum / static_cast<double>(events);
    return size->second;
}

Estimate Results::cautiousEstimate(std::span<const double> values, const QString& measure) const {
    const Estimate plain = estimateOf(values, experiment_.confidence);
    if (isCertain(measure) && plain.deviation == 0)
        return plain;
    return cautiousEstimateOf(values, experiment_.confidence,
                              [&](double usual) { return sizeOfEvent(measure, usual); });
}

Estimate Results::estimateFrom(std::span<const double> values, const QString& measure) const {
    Estimate found = cautiousEstimate(values, measure);
    if (!certainty_)
        found.halfWidth = estimateOf(values, experiment_.confidence).halfWidth;
    return found;
}

Estimate Results::estimate(int point, const QString& measure) const {
    return estimateFrom(valuesOf(point, measure), measure);
}

Estimate Results::difference(int first, int second, const QString& measure) const {
    const std::vector<double> values = differencesOf(first, second, measure);
    return first == second ? estimateOf(values, experiment_.confidence) : estimateFrom(values, measure);
}

std::vector<std::vector<int>> Results::linesAlong(std::size_t factor) const {
    std::map<std::vector<double>, std::size_t> lineOfOthers;
    std::vector<std::map<double, int>> byValue;
    for (const int point : points()) {
        std::vector<double> values = experiment_.valuesAt(point);
        const double own = std::exchange(values.at(factor), 0);
        const std::size_t line = lineOfOthers.emplace(std::move(values), byValue.size()).first->second;
        byValue.resize(lineOfOthers.size());
        byValue[line].emplace(own, point);
    }
    std::vector<std::vector<int>> lines(byValue.size());
    for (std::size_t line = 0; line < lines.size(); ++line)
        for (const auto& [value, point] : byValue[line])
            lines[line].push_back(point);
    return lines;
}

std::vector<Threshold> Results::thresholds(std::size_t factor, const QString& measure, double limit) const {
    std::vector<Threshold> answers;
    for (const std::vector<int>& line : linesAlong(factor)) {
        Threshold answer{.line = std::ranges::min(line)};
        for (const int point : line) {
            const Estimate found = cautiousEstimate(valuesOf(point, measure), measure);
            // The runs that broke down may be just those that passed the limit.
            const bool isSound = found.hasInterval() && std::ranges::none_of(at(point), [](const auto& run) {
                                     return run.second.hasFailed();
                                 });
            if (isSound && found.high() < limit) {
                answer.point = point;
                break;
            }
            if (found.hasMean() && found.low() < limit && !answer.undecided)
                answer.undecided = point;
        }
        answers.push_back(answer);
    }
    return answers;
}

int Results::replicationsWanted(int point) const {
    const auto done = static_cast<double>(at(point).size());
    if (experiment_.precision <= 0)
        return experiment_.replications;
    // Only this point's own measures count, so that a shard decides as the whole sweep would.
    std::set<QString> own;
    for (const auto& [index, replication] : at(point))
        own.insert(replication.values.keyBegin(), replication.values.keyEnd());
    double wanted = done;
    for (const QString& measure : own) {
        // Equal results reach the precision when enough runs show that a different result must be rare. Zeros
        // never reach it, because the precision is a percentage of the mean.
        const Estimate found =
            cautiousEstimateOf(valuesOf(point, measure), experiment_.confidence,
                               [](double usual) { return usual == 0 ? 1 : std::abs(usual); });
        if (found.isUnvaried && isCertain(measure))
            continue;
        const double target = std::abs(found.mean) * experiment_.precision / 100;
        if (!found.hasInterval()) {
            wanted = std::max(wanted, done + 1);
        } else if (found.halfWidth > target) {
            const double ratio = target > 0 ? found.halfWidth / target : kMaxRuns;
            // With n replications, the interval of equal results narrows as 1/n, and any other interval as
            // 1/sqrt(n).
            wanted = std::max({wanted, done + 1, std::ceil(done * ratio * (found.isUnvaried ? 1 : ratio))});
        }
    }
    return static_cast<int>(std::min<double>(wanted, kMaxRuns + 1));
}

} // namespace gpss
