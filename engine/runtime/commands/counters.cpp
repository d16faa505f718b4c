#include "engine/runtime/commands/counters.h"

#include <algorithm>
#include <span>

namespace gpss::runtime {
namespace {

std::span<Value> valuesOf(State& s, Kind kind, Index index) {
    if (kind == Kind::Matrix)
        return s.matrices[index].elements;
    return {kind == Kind::Savevalue ? &s.savevalues[index].value : &s.names[index].value, 1};
}

/// Calls `visit` with the kind, the position and the rule of each counter that exists now.
template <class Visitor>
void forEachCounter(const State& s, const Visitor& visit) {
    std::map<std::pair<Kind, std::string>, Counter::Rule> rules;
    for (const Counter& counter : s.settings.counters) {
        rules.emplace(std::pair(counter.kind, counter.name), counter.rule);
        // An entity that shares its name with a block has that block's number, and no name of its own.
        const auto name = s.symbols->positions.find(counter.name);
        if (counter.kind != Kind::None && !s.rules.namesNumberedByKind && name != s.symbols->positions.end())
            rules.emplace(std::pair(counter.kind, shortNumber(s.names[name->second].value.number)),
                          counter.rule);
    }
    const auto offer = [&](Kind kind, Index index, const std::string& name, std::int64_t number) {
        // An ampervariable's array is kept as a matrix.
        auto found = rules.find({name.starts_with('&') ? Kind::None : kind, name});
        if (found == rules.end() && kind != Kind::None)
            found = rules.find({kind, std::to_string(number)});
        if (found == rules.end() && kind != Kind::None)
            found = rules.find({kind, {}});
        if (found != rules.end() && found->second != Counter::Rule::KeptWhole)
            visit(kind, index, found->second);
    };
    for (Index index = 1; index < s.savevalues.size(); ++index)
        offer(Kind::Savevalue, index, s.savevalues[index].name, s.savevalues[index].number);
    for (Index index = 1; index < s.matrices.size(); ++index)
        offer(Kind::Matrix, index, s.matrices[index].name, s.matrices[index].number);
    for (Index index = 0; index < s.names.size(); ++index)
        offer(Kind::None, index, s.symbols->names[index].text, 0);
}

void subtract(std::span<Value> values, const std::vector<double>& amounts) {
    for (std::size_t at = 0; at < std::min(values.size(), amounts.size()); ++at)
        values[at].number -= amounts[at];
}

} // namespace

void noteCounterOrigins(State& s) {
    s.counterOrigins.clear();
    forEachCounter(s, [&](Kind kind, Index index, Counter::Rule /*rule*/) {
        std::vector<double>& origins = s.counterOrigins[{kind, index}];
        for (const Value& value : valuesOf(s, kind, index))
            origins.push_back(value.number);
    });
}

void restartCounters(State& s) {
    s.counterAmounts.clear();
    forEachCounter(s, [&](Kind kind, Index index, Counter::Rule rule) {
        const std::span<Value> values = valuesOf(s, kind, index);
        std::vector<double> amounts = s.counterOrigins[{kind, index}];
        amounts.resize(values.size());
        for (std::size_t at = 0; at < values.size(); ++at) {
            if (rule == Counter::Rule::Restarted)
                values[at].number = amounts[at];
            else
                amounts[at] = values[at].number - amounts[at];
        }
        if (rule != Counter::Rule::Restarted)
            s.counterAmounts[{kind, index}] = std::move(amounts);
    });
}

void restartCountersAfterReset(State& s) {
    if (s.isWarm && s.resetAt == s.clock && std::ranges::none_of(s.blocks, &BlockState::exits))
        restartCounters(s);
}

void discountCounters(State& s) {
    for (const auto& [counter, amounts] : s.counterAmounts)
        subtract(valuesOf(s, counter.first, counter.second), amounts);
}

} // namespace gpss::runtime
