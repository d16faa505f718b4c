#include "engine/runtime/blocks/flow_blocks.h"

#include "engine/runtime/blocks/dispatch.h"
#include "engine/runtime/expressions/attributes.h"
#include "engine/runtime/expressions/draws.h"
#include "engine/runtime/state/faults.h"
#include "engine/runtime/state/parameters.h"

namespace gpss::runtime {
namespace {

struct BlockRange {
    int first = 0;
    int last = 0;
    int step = 1;
};

[[noreturn]] void failRange(const Attempt& a, std::int64_t first, std::int64_t last) {
    fail(say("bad-range", "In %1, the range from %2 to %3 is empty or too long.\n"
                          "Check operands B and C: the lower bound comes first.")
             .arg(a.instruction().text)
             .arg(first)
             .arg(last));
}

int blockOrNext(const Attempt& a, const Expr& destination) {
    return destination.isEmpty() ? checkedBlock(a.s, a.x.block + 1) : blockOf(a.s, destination);
}

/// The exits of TRANSFER ALL. The two exits of BOTH are expressed as a range too.
BlockRange exitsOf(const Attempt& a) {
    const int first = blockOrNext(a, a[1]);
    if (a[0].is(Keyword::Both)) {
        const int second = blockOrNext(a, a[2]);
        return {first, second, second == first ? 1 : second - first};
    }
    if (a[2].isEmpty())
        return {first, first, 1};
    const int last = blockOf(a.s, a[2]);
    const std::int64_t step = a[3].isEmpty() ? 1 : countOf(a, 3);
    if (last < first)
        failRange(a, first, last);
    if (step > last - first)
        return {first, first, 1};
    return {first, static_cast<int>(last - (last - first) % step), static_cast<int>(step)};
}

Result chooseExit(const Attempt& a) {
    State& s = a.s;
    s.reads.isOn = true;
    const BlockRange exits = exitsOf(a);
    a.x.clear(Flag::Choosing);
    for (int block = exits.first;; block += exits.step) {
        spend(s, cost::kVisit);
        // Reads are noted only for the blocks that may refuse. TEST and GATE turn the noting on themselves.
        const Verb verb = s.blocks[block].verb;
        s.reads.isOn = verb == Verb::Seize || verb == Verb::Preempt || verb == Verb::Enter;
        if (const Result result = attemptBlock(s, a.id, block); result != Result::Refused) {
            s.reads.clear();
            return result;
        }
        if (isObserved(s))
            reportRefusal(s, a.x, StepEvent::Type::PassedOver);
        if (s.rules.refusedExitMarksDelay)
            a.x.set(Flag::Delayed);
        if (s.refusal.chain != Place::Retry)
            noteCause(s, s.refusal.cause);
        s.reads.isVolatile |= s.refusal.chain == Place::Interrupt;
        if (block == exits.last)
            break;
    }
    s.reads.isOn = false;
    s.attempted = a.at;
    a.x.set(Flag::Choosing);
    return refuse(s, Place::Retry, {});
}

GPSS_HOT bool fallsWithin(State& s, double number, double share) {
    if (isObserved(s)) [[unlikely]] {
        reportDraw(s, 1, number);
        reportChance(s, number, share);
    }
    return number < share;
}

bool drawsSecondExit(const Attempt& a) {
    State& s = a.s;
    constexpr double kThousand = 1000;
    const Value share = evaluate(s, a[0]);
    const bool isPerThousand = share.isInteger() || share.number > 1;
    Stream& stream = streamAt(s, 1);
    if (s.generator != Generator::World)
        return fallsWithin(s, stream.uniform(), isPerThousand ? share.number / kThousand : share.number);
    // GPSS World truncates the share to thousandths. It is rounded to nine decimals first, so that .29 gives
    // 290 and not 289.
    const double thousandths =
        std::trunc(isPerThousand ? share.number : std::floor(share.number * 1e9 + 0.5) / 1e6);
    if (thousandths == 0 && share.number > 0 && (a[0].op == Op::Constant || a[0].op == Op::Name)) {
        warnOnce(s, say("share-too-small",
                        "TRANSFER keeps three decimals of its share, so %1 acts as 0, and nobody takes "
                        "exit C.\nTo keep every decimal, put this line at the top: ;@generator modern")
                        .arg(share.number));
    }
    return fallsWithin(s, static_cast<double>(stream.below(1000)), thousandths);
}

Result jumpToNumber(const Attempt& a, double number) {
    a.x.nextBlock = checkedBlock(a.s, number);
    return Result::Go;
}

/// Whether the condition compares with a value, as opposed to MIN, MAX or a state such as NU.
bool isRelation(Condition condition) {
    using enum Condition;
    return condition == None || condition == E || condition == Ne || condition == G || condition == Ge ||
           condition == L || condition == Le;
}

/// The value by which COUNT or SELECT compares entity `number`.
double measureOf(const Attempt& a, std::int64_t number) {
    const Expr& attribute = a[4];
    const auto value = static_cast<double>(number);
    const Index index = attribute.kind == Kind::Block ? static_cast<Index>(checkedBlock(a.s, value))
                                                      : entityNumbered(a.s, attribute, value);
    const double measure = attributeAt(a.s, attribute.sna, index).number;
    return a.s.rules.truncatesAttributes && attribute.cell != Cell::Float ? std::trunc(measure) : measure;
}

/// Counts the entities that meet the condition. With `wantsFirst`, returns the number of the first such
/// entity.
std::int64_t searchRange(const Attempt& a, std::int64_t first, std::int64_t last, bool wantsFirst) {
    State& s = a.s;
    const Condition condition = a.instruction().condition;
    const bool isExtreme = condition == Condition::Min || condition == Condition::Max;
    const bool isState = !isExtreme && !isRelation(condition);
    double reference = isExtreme || isState ? 0 : numberOf(s, a[3]);
    std::int64_t found = 0;
    std::int64_t count = 0;
    for (std::int64_t number = first; number <= last; ++number) {
        spend(s, number < Directory::kDenseNumbers ? cost::kVisit + cost::kOperation : cost::kAllocation);
        bool qualifies = false;
        if (isState) {
            const Index index = entityNumbered(s, a[4], static_cast<double>(number));
            qualifies = conditionHolds(s, condition, {a[4].kind, index});
        } else {
            const double measure = measureOf(a, number);
            if (isExtreme &&
                (count == 0 || (condition == Condition::Min ? measure < reference : measure > reference))) {
                reference = measure;
                count = 0;
            }
            qualifies = holds(condition, measure, reference);
        }
        if (qualifies && count++ == 0)
            found = number;
        if (qualifies && wantsFirst && !isExtreme)
            break;
    }
    return wantsFirst ? found : count;
}

} // namespace

Result transfer(const Attempt& a) {
    State& s = a.s;
    if (a.x.has(Flag::Choosing))
        return chooseExit(a);
    enter(a);
    if (a[0].isEmpty())
        return jumpTo(a, a[1]);
    if (a[0].op != Op::Keyword)
        return jumpTo(a, drawsSecondExit(a) ? a[2] : a[1]);
    switch (static_cast<Keyword>(a[0].index)) {
    case Keyword::Pick: {
        const int first = blockOrNext(a, a[1]);
        const int last = blockOrNext(a, a[2]);
        if (last < first)
            failRange(a, first, last);
        return jumpToNumber(a,
                            first + drawn(s, 1, static_cast<double>(streamAt(s, 1).below(last - first + 1))));
    }
    case Keyword::Fn:
    case Keyword::P: {
        const double base = numberOf(s, a[1]);
        return jumpToNumber(a, base + numberOf(s, a[2]));
    }
    case Keyword::Sbr:
        if (a[2].isEmpty())
            failOperandMix(a);
        jumpTo(a, a[1]);
        writeParameter(s, a.id, entityOf(s, a[2]), Value::integer(a.x.block));
        return Result::Go;
    case Keyword::Sim: {
        const bool wasDelayed = a.x.has(Flag::Delayed);
        a.x.clear(Flag::Delayed);
        return jumpTo(a, wasDelayed ? a[2] : a[1]);
    }
    default:
        a.x.set(Flag::Choosing);
        a.x.nextBlock = a.at;
        return Result::Go;
    }
}

Result gate(const Attempt& a) {
    State& s = a.s;
    const bool canRefuse = a[1].isEmpty();
    if (!canRefuse && a.x.has(Flag::InGenerate))
        leaveGenerate(s, a.x);
    const NotingReads noting(s, canRefuse);
    const Cause entity{a[0].kind,
                       a[0].kind == Kind::Block ? static_cast<Index>(blockOf(s, a[0])) : entityOf(s, a[0])};
    const bool isOpen = conditionHolds(s, a.instruction().condition, entity);
    if (isObserved(s))
        reportGate(s, a.at, entity, isOpen);
    if (canRefuse && !isOpen) {
        noteCause(s, entity);
        return refuse(s, Place::Retry, entity);
    }
    noting.forget();
    enter(a, entity);
    return isOpen ? Result::Go : jumpTo(a, a[1]);
}

Result execute(const Attempt& a) {
    enter(a);
    const int block = blockOf(a.s, a[0]);
    if (const Verb verb = a.s.blocks[block].verb; verb == Verb::Execute || verb == Verb::Generate)
        fail(say("bad-execute", "EXECUTE cannot perform block %1.").arg(describeBlock(a.s, block)));
    a.x.set(Flag::Executing);
    a.x.nextBlock = block;
    return Result::Go;
}

Result displaceOther(const Attempt& a) {
    State& s = a.s;
    enter(a);
    const Index id = findTransaction(s, wholeOf(s, a[0]));
    if (id == 0)
        return jumpTo(a, a[3]);
    if (id == a.id)
        return jumpTo(a, a[1]);
    const int destination = blockOf(s, a[1]);
    if (const Transaction& other = s.transactions[id]; other.place == Place::Future && !a[2].isEmpty())
        writeParameter(s, id, entityOf(s, a[2]), Value::real(other.moveTime - s.clock));
    const int source = awaitedGenerate(s, s.transactions[id]);
    displace(s, id, destination);
    if (source != 0)
        replaceArrival(s, id, source);
    return Result::Go;
}

Result search(const Attempt& a) {
    State& s = a.s;
    const Index slot = enterFor(a);
    const std::int64_t first = countOf(a, 1);
    const std::int64_t last = wholeOf(s, a[2]);
    const bool isSelect = a.block.verb == Verb::Select;
    constexpr std::int64_t kMostCounted = 32767;
    if (last < first || (!isSelect && last - first >= kMostCounted))
        failRange(a, first, last);
    const Condition condition = a.instruction().condition;
    if (a[4].kind == Kind::None || a[4].kind == Kind::Matrix || (isRelation(condition) && a[3].isEmpty())) {
        fail(say("bad-search",
                 "%1 needs a value to compare with in operand D, and an SNA without its number, such "
                 "as Q or F, in operand E.")
                 .arg(a.instruction().text));
    }
    const std::int64_t result = searchRange(a, first, last, isSelect);
    if (isSelect && result == 0 && !a[5].isEmpty())
        return jumpTo(a, a[5]);
    writeParameter(s, a.id, slot, Value::integer(result));
    if (isObserved(s))
        reportStored(s, {Kind::Parameter, slot}, findParameter(s, a.x, slot));
    return Result::Go;
}

Result test(const Attempt& a) {
    State& s = a.s;
    const bool canRefuse = a[2].isEmpty();
    if (s.isTextbook && !canRefuse && a.x.has(Flag::InGenerate))
        leaveGenerate(s, a.x);
    const NotingReads noting(s, canRefuse);
    const double left = numberOf(s, a[0]);
    const double right = numberOf(s, a[1]);
    const bool isTrue = holds(a.instruction().condition, left, right);
    if (isObserved(s))
        reportTest(s, a.at, left, right, isTrue);
    if (canRefuse && !isTrue)
        return refuse(s, Place::Retry, {});
    noting.forget();
    enter(a);
    return isTrue ? Result::Go : jumpTo(a, a[2]);
}

} // namespace gpss::runtime
