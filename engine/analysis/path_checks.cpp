// Branches on which an entity is not given back, or was not taken.

#include "engine/analysis/review.h"

#include <algorithm>

namespace gpss {
namespace {

/// Whether the value may depend on what the transaction did earlier, so that a test of it may separate those
/// that hold an entity from those that do not.
bool mayRemember(const Expression& expression) {
    if (expression.form == Expression::Form::Attribute) {
        const Kind kind = infoOf(expression.sna).kind;
        const bool isNeutral = kind == Kind::Queue || kind == Kind::UserChain || kind == Kind::Stream ||
                               expression.sna == Sna::M1 || expression.sna == Sna::Mp;
        return !isNeutral;
    }
    return expression.form == Expression::Form::Call || std::ranges::any_of(expression.children, mayRemember);
}

QString unitsOf(const Statement& block) {
    const bool hasUnits = block.verb != Verb::Preempt && !block.operand(1).isEmpty();
    return hasUnits ? block.operands[1].text.toUpper() : "1";
}

class PathChecker {
public:
    PathChecker(Review& review, const Pairing& pairing)
        : review_(review), flow_(review.flow), pairing_(pairing), visited_(flow_.size() + 1) {}

    void check() {
        QSet<QString> taken;
        QSet<QString> given;
        for (int index = 0; index < flow_.size(); ++index) {
            const Verb verb = pairedAs(flow_.block(index).verb);
            keys_.push_back(review_.constants.keyOf(flow_.block(index).operand(0)));
            if (verb == pairing_.take || verb == pairing_.give)
                (verb == pairing_.take ? taken : given).insert(keys_.back());
        }
        const QSet<QString> paired = (taken & given) - review_.explained - QSet<QString>{QString()};
        for (int index = 0; index < flow_.size(); ++index) {
            const Verb verb = pairedAs(flow_.block(index).verb);
            if (!flow_.isReached(index) || !paired.contains(keys_[index]))
                continue;
            if (verb == pairing_.take)
                followFromTake(index);
            else if (verb == pairing_.give && pairing_.kind != Kind::Storage)
                followBackFromGive(index);
        }
        for (const auto& [start, end] : openPaths_) {
            // One transaction may enter a queue or a storage for another to leave.
            const QString& key = keys_[start];
            if (pairing_.kind == Kind::Facility ? !review_.canBeLost(key) : personal_.contains(key))
                report(flow_.block(start), *end);
        }
    }

private:
    [[nodiscard]] bool does(int index, Verb verb, const QString& key) const {
        return pairedAs(flow_.block(index).verb) == verb &&
               (keys_[index] == key || (keys_[index].isEmpty() && review_.mayBeComputed(key)));
    }

    /// Whether a transaction may take this way whatever it has done before.
    [[nodiscard]] bool isOpenToAll(const Edge& edge) const {
        const Statement& block = flow_.block(edge.from);
        if (edge.choice == Choice::Condition && block.verb == Verb::Test)
            return !mayRemember(block.operand(0)) && !mayRemember(block.operand(1));
        return edge.choice == Choice::Always || (edge.choice == Choice::Chance && edge.probability > 0);
    }

    bool visit(int index) {
        constexpr int kLongestWalk = 400;
        return index < flow_.size() && std::exchange(visited_[index], walk_) != walk_ &&
               ++steps_ < kLongestWalk;
    }

    void startWalk() {
        ++walk_;
        steps_ = 0;
    }

    void followFromTake(int start) {
        const QString& key = keys_[start];
        const Statement* end = nullptr;
        // Until another path joins this one, every transaction on it holds the entity, so both exits of a
        // test are followed. After a join, a test may be there to separate holders from the others.
        std::vector<std::pair<int, bool>> pending{{start + 1, false}};
        startWalk();
        while (!pending.empty()) {
            auto [index, hasMerged] = pending.back();
            pending.pop_back();
            if (!visit(index))
                continue;
            const Statement& block = flow_.block(index);
            hasMerged = hasMerged || flow_.edgesInto(index).size() > 1 ||
                        (!flow_.isComplete() && !block.label.text.isEmpty());
            if (does(index, pairing_.give, key)) {
                // A batch is given back by one transaction on behalf of all.
                if (unitsOf(block) != unitsOf(flow_.block(start)))
                    return;
                personal_.insert(key);
                continue;
            }
            if (block.verb == Verb::Split && pairing_.kind != Kind::Facility)
                return;
            const bool retakes =
                pairing_.kind == Kind::Facility && pairedAs(block.verb) == Verb::Seize && keys_[index] == key;
            if (block.verb == Verb::Terminate || retakes) {
                end = &block;
                continue;
            }
            for (const Edge& edge : flow_.edgesFrom(index)) {
                if (isOpenToAll(edge) ||
                    (!hasMerged && edge.choice == Choice::Condition && keys_[index] != key))
                    pending.emplace_back(edge.to, hasMerged);
            }
        }
        if (end != nullptr)
            openPaths_.emplace_back(start, end);
    }

    void followBackFromGive(int start) {
        const QString& key = keys_[start];
        const Statement* source = nullptr;
        std::vector<int> pending{start};
        startWalk();
        while (!pending.empty()) {
            const int index = pending.back();
            pending.pop_back();
            for (const Edge& edge : flow_.edgesInto(index)) {
                if (!isOpenToAll(edge) || !visit(edge.from))
                    continue;
                if (does(edge.from, pairing_.take, key))
                    personal_.insert(key);
                else if (flow_.block(edge.from).verb == Verb::Generate)
                    source = &flow_.block(edge.from);
                else
                    pending.push_back(edge.from);
            }
        }
        if (source == nullptr)
            return;
        openPaths_.emplace_back(start, source);
        // The two blocks may simply be in the wrong order.
        for (int index = start + 1; visit(index) && flow_.block(index).verb != Verb::Generate; ++index) {
            if (does(index, pairing_.take, key))
                personal_.insert(key);
        }
    }

    void report(const Statement& start, const Statement& end) {
        const Operand& entity = start.operands.front();
        if (end.verb == Verb::Generate) {
            return review_.warn(
                entity.span,
                say("not-always-taken",
                    "a transaction can come here from the GENERATE of line %2 without passing "
                    "%3 %1\nAdd “%3 %1” on that path, or make the path skip this block.")
                    .arg(entity.text)
                    .arg(end.span.line)
                    .arg(infoOf(start.verb == Verb::Return ? Verb::Preempt : pairing_.take).name));
        }
        review_.warn(entity.span,
                     say("not-always-given-back", "a transaction can go from here to the %2 of line %3 "
                                                  "without passing %4 %1\nAdd “%4 %1” on that path.")
                         .arg(entity.text)
                         .arg(end.info().name)
                         .arg(end.span.line)
                         .arg(infoOf(start.verb == Verb::Preempt ? Verb::Return : pairing_.give).name));
    }

    Review& review_;
    const FlowGraph& flow_;
    Pairing pairing_;
    std::vector<QString> keys_; ///< of each block's operand A
    /// Entities that some transaction both takes and gives back.
    QSet<QString> personal_;
    /// A block that takes or gives back, and the far end of a path from it that lacks its partner.
    std::vector<std::pair<int, const Statement*>> openPaths_;
    std::vector<int> visited_;
    int walk_ = 0;
    int steps_ = 0;
};

} // namespace

void checkPaths(Review& review) {
    if (review.has(Verb::Execute))
        return;
    for (const Pairing& pairing : kPairings)
        PathChecker(review, pairing).check();
}

} // namespace gpss
