#include "engine/analysis/network_walk.h"

#include "engine/language/statement_text.h"

#include <algorithm>
#include <span>

namespace gpss {
namespace {

/// Holds can combine in very many ways. What lies beyond this limit is left for the run to teach.
constexpr std::size_t kMostSituations = 50000;
constexpr std::size_t kDeepestCall = 4;

class Walker {
public:
    using Action = BlockRole::Action;

    Walker(const ModelAnalysis& analysis, const Ways& ways, const NetworkPlan& plan)
        : flow_(analysis.flow), ways_(ways), plan_(plan) {
        std::map<QString, int> numbers;
        for (int index = 0; index < ways.size(); ++index) {
            const Statement& block = ways.block(index);
            const bool isComputed = ways.keyOf(index).isEmpty();
            const QString key =
                isComputed ? '*' + operandTextsOf(block).value(0).toUpper() : ways.keyOf(index);
            const int number = numbers.try_emplace(key, static_cast<int>(numbers.size()) + 1).first->second;
            entities_.push_back(isComputed ? -number : number);
            if (block.verb == Verb::Queue || (block.info().flow == Flow::Takes && plan.roles[index].isHeld))
                taken_.insert({block.kindOfOperand(0), entities_.back()});
            if (block.verb == Verb::Preempt || (block.verb == Verb::Funavail && !block.operand(2).isEmpty()))
                evictors_.push_back(index);
        }
        std::vector<int> sources;
        std::vector<int> hiddenSources;
        for (int index = 0; index < ways.size(); ++index) {
            if (plan.roles[index].action == Action::Arrive)
                (plan.roles[index].node >= 0 ? sources : hiddenSources).push_back(index);
        }
        ofCustomers_ = ways.reachedFrom(sources);
        ofOthers_ = ways.reachedFrom(hiddenSources);
    }

    NetworkWalk walk() {
        for (int index = 0; index < ways_.size(); ++index) {
            if (plan_.roles[index].action == Action::Arrive && plan_.roles[index].node >= 0)
                beginAt(index);
        }
        // Stations behind a computed jump are drawn apart, until a run shows who comes to them.
        const bool hasUnknownWay =
            std::ranges::any_of(entered_, [this](int index) { return ways_.isComputed(index); });
        for (int index = 0; hasUnknownWay && index < ways_.size(); ++index) {
            if (plan_.roles[index].action == Action::Take && !entered_.contains(index) &&
                !ofOthers_.contains(index))
                beginAt(index);
        }
        return std::move(walk_);
    }

private:
    /// A situation, and the blocks to which its subroutines will return.
    using Key = std::pair<Whereabouts, std::vector<int>>;

    void beginAt(int block) {
        enter({}, block, {});
        for (; next_ < keys_.size(); ++next_)
            goOn(static_cast<int>(next_));
    }

    /// The entity that a block gives back, or nothing if no run can come here with these holds.
    [[nodiscard]] std::optional<int> givenAt(int block, const Whereabouts& where) const {
        const Kind kind = plan_.roles[block].kind;
        const int entity = entities_[block];
        if (where.findHold(kind, entity) >= 0)
            return entity;
        const bool isTakenAlike = taken_.contains({kind, entity});
        bool holdsAnother = false;
        for (int position = where.holdCount - 1; position >= 0; --position) {
            const Whereabouts::Hold& hold = where.holds[position];
            if (hold.kind == kind && (hold.entity < 0 || entity < 0) &&
                (kind == Kind::Facility || !isTakenAlike))
                return hold.entity;
            holdsAnother = holdsAnother || hold.kind == kind;
        }
        // A TEST often sends each transaction to the RELEASE of its own server. The other way is never taken.
        const bool isWrongWay = holdsAnother && isTakenAlike && kind != Kind::Queue;
        return isWrongWay ? std::nullopt : std::optional(entity);
    }

    std::optional<Situation::Step> enter(Key key, int block, Passages moves) {
        Whereabouts& where = key.first;
        const BlockRole& role = plan_.roles[block];
        const std::optional<int> entity =
            role.action == Action::Give ? givenAt(block, where) : entities_[block];
        if (!entity || (role.verb == Verb::Generate && where.block >= 0))
            return std::nullopt;
        if (const int held = where.findHold(role.kind, *entity); role.action == Action::Give && held >= 0)
            walk_.givers.insert({where.holds[held].node, block});
        // One who is preempted can spend no time until it has its facilities back.
        for (std::size_t held = 0; role.action == Action::Advance && held < where.holdCount; ++held) {
            if (where.holds[held].isLost)
                plan_.regain(where, where.holds[held].entity, moves);
        }
        plan_.enter(where, block, *entity, moves);
        walk_.passages.insert(moves.begin(), moves.end());
        entered_.insert(block);
        auto known = positions_.find(key);
        if (known == positions_.end()) {
            if (keys_.size() >= kMostSituations)
                return std::nullopt;
            known = positions_.emplace(key, static_cast<int>(keys_.size())).first;
            keys_.push_back(&known->first);
            walk_.situations.push_back({where});
        }
        walk_.situations[known->second].hasJustMoved |= !moves.isEmpty();
        return Situation::Step{known->second, nullptr, moves};
    }

    void step(int from, Key key, int block, const Way* way) {
        if (std::optional<Situation::Step> made = enter(std::move(key), block, {})) {
            made->way = way;
            walk_.situations[from].steps.push_back(std::move(*made));
        }
    }

    void goOn(int from) {
        Key key = *keys_[from];
        auto& [where, returns] = key;
        const int block = where.block;
        if (plan_.roles[block].action == Action::Advance)
            interrupt(key);
        if (flow_.endsSubroutine(ways_.block(block)) && !returns.empty()) {
            const int back = returns.back();
            returns.pop_back();
            step(from, key, back, nullptr);
        } else if (callsSubroutine(ways_.block(block)) && ways_.from(block).size() == 2) {
            if (returns.size() == kDeepestCall)
                returns.erase(returns.begin());
            returns.push_back(block + 1);
            step(from, key, ways_.from(block).front().to, nullptr);
        } else {
            const Key ofCopy{{.block = block, .node = where.node}, returns};
            for (const Way& way : ways_.from(block))
                step(from, way.isCopy ? ofCopy : key, way.to, &way);
        }
    }

    /// Follows a transaction that loses a facility during an ADVANCE.
    void interrupt(const Key& key) {
        for (const Whereabouts::Hold& hold : std::span(key.first.holds).first(key.first.holdCount)) {
            for (const int evictor : evictors_) {
                const int wanted = entities_[evictor];
                if (hold.kind == Kind::Facility && (wanted == hold.entity || (wanted < 0 && hold.entity < 0)))
                    evict(key, hold.entity, evictor);
            }
        }
    }

    void evict(Key key, int facility, int evictor) {
        const Statement& block = ways_.block(evictor);
        const bool preempts = block.verb == Verb::Preempt;
        const Expression& mode = block.operand(preempts ? 4 : 1);
        Passages moves;
        if (!mode.isWord("CO"))
            plan_.evict(key.first, facility, !mode.isWord("RE"), preempts && ofCustomers_.contains(evictor),
                        moves);
        if (block.operand(2).isEmpty())
            plan_.regain(key.first, facility, moves);
        walk_.passages.insert(moves.begin(), moves.end());
        if (const auto destination = flow_.addressOf(block.operand(2), evictor))
            enter(std::move(key), *destination, moves);
    }

    const FlowGraph& flow_;
    const Ways& ways_;
    const NetworkPlan& plan_;
    std::vector<int> entities_; ///< a number for each block's operand A; negative if that is computed
    std::set<std::pair<Kind, int>> taken_;
    std::vector<int> evictors_;
    std::set<int> ofCustomers_; ///< the blocks of the segments that are shown
    std::set<int> ofOthers_;
    std::set<int> entered_;

    NetworkWalk walk_;
    std::map<Key, int> positions_;
    std::vector<const Key*> keys_; ///< one for each situation
    std::size_t next_ = 0;
};

} // namespace

NetworkWalk walkThrough(const ModelAnalysis& analysis, const Ways& ways, const NetworkPlan& plan) {
    return Walker(analysis, ways, plan).walk();
}

} // namespace gpss
