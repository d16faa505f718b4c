#include "engine/runtime/expressions/names.h"

#include "engine/runtime/chains/retry_groups.h"
#include "engine/runtime/expressions/evaluate.h"
#include "engine/runtime/state/faults.h"
#include "engine/runtime/state/parameters.h"
#include "engine/runtime/state/work.h"
#include "engine/source/limits.h"

namespace gpss::runtime {
namespace {

bool needsDefinition(const State& s, Kind kind) {
    return kind == Kind::Table || kind == Kind::Matrix || kind == Kind::Function || kind == Kind::Variable ||
           (kind == Kind::Storage && !s.rules.storagesNeedNoDefinition);
}

std::int64_t checkedNumber(const Expr& reference, double number) {
    if (!(number >= 1 && number <= kLargestWhole)) {
        fail(say("bad-entity-number",
                 "%1 number %2 cannot exist: numbers start at 1.\nCheck the operand. A word such as Q1 or P1 "
                 "is an attribute, and stands for its value.")
                 .arg(keywordOf(reference.kind))
                 .arg(number));
    }
    return static_cast<std::int64_t>(number);
}

void checkAllocation(const State& s, const Expr& reference, std::int64_t number) {
    if (const std::int64_t count = s.program->parameterCounts[static_cast<std::size_t>(reference.cell)];
        reference.kind == Kind::Parameter && count != 0 && number > count) {
        fail(say("parameter-range", "There is no parameter %1: a transaction has only %2 of this type.\n"
                                    "Give the number of parameters in operand F of GENERATE.")
                 .arg(number)
                 .arg(count));
    }
    const auto& all = s.program->allocations;
    const auto allocation = std::ranges::find_if(all, [&](const Allocation& each) {
        return each.kind == reference.kind && (each.cell == Cell::Default || each.cell == reference.cell);
    });
    if (allocation != all.end() && number > allocation->limit) {
        fail(say("entity-limit", "%1 number %2 is past the limit %3 of %4.\n"
                                 "Put this line at the top of the model: REALLOCATE %3,%2")
                 .arg(keywordOf(reference.kind))
                 .arg(number)
                 .arg(allocation->word)
                 .arg(allocation->limit));
    }
}

Index makeEntity(State& s, const Expr& reference, std::int64_t number) {
    checkAllocation(s, reference, number);
    if (reference.kind == Kind::Parameter) // Widening may fail, so it comes before the parameter is created.
        widenRows(s);
    const Index index = withEntities(s, reference.kind, [&](auto& all) {
        if (std::ssize(all) > kMaxEntities) {
            fail(say("too-many-entities", "The model has passed the limit of %1 entities of the kind %2.")
                     .arg(kMaxEntities)
                     .arg(keywordOf(reference.kind)));
        }
        Entity& entity = all.emplace_back();
        entity.number = number;
        entity.cell = reference.cell;
        return static_cast<Index>(all.size() - 1);
    });
    s.directory(reference.kind, reference.cell).add(number, index);
    if (reference.kind == Kind::Stream)
        s.streams[index].stream = BatchedStream({s.generator, number, s.settings.replication});
    return index;
}

void learnName(State& s, const Expr& reference, Index index) {
    if (Entity& entity = entityAt(s, {reference.kind, index}); entity.name.empty())
        entity.name = reference.text;
}

} // namespace

void adoptSymbols(State& s, const std::shared_ptr<const Symbols>& symbols) {
    const bool wasIndexed = s.symbols && s.symbols->findsTransactions;
    s.symbols = symbols;
    s.bindings.resize(symbols->bindingCount);
    s.procedures.resize(symbols->names.size());
    while (s.names.size() < symbols->names.size()) {
        const NameInfo& name = symbols->names[s.names.size()];
        const std::int64_t number = name.block != 0 ? name.block : name.number;
        s.names.push_back(
            {.value = number != 0 || name.cell != Cell::Default ? Value::integer(number) : Value{}});
    }
    if (symbols->findsTransactions && !wasIndexed) {
        s.needsGeneralLoop = true;
        for (Index id = 1; id < s.transactions.end(); ++id) {
            if (s.transactions[id].number != 0)
                s.byNumber[s.transactions[id].number] = id;
        }
    }
}

Value numberName(State& s, Index name) {
    NameState& state = s.names[name];
    if (!state.value.isSpecified()) {
        if (s.isPeeking)
            return Value::integer(s.nextSystemNumber);
        state.value = Value::integer(s.nextSystemNumber++);
        state.isSystemNumber = true;
    }
    return state.value;
}

void assignName(State& s, Index name, Value value) {
    if (std::exchange(s.names[name], {.value = value}).isBound) {
        owe(s, s.bindings.size() / 16);
        std::ranges::fill(s.bindings, 0);
        wakeAllBlocked(s);
    }
    wake(s, entityAt(s, kNamesCause));
}

Index entityNumbered(State& s, const Expr& reference, double number) {
    const std::int64_t whole = checkedNumber(reference, number);
    if (const Index found = s.directory(reference.kind, reference.cell).find(whole); found != 0)
        return found;
    if (needsDefinition(s, reference.kind)) {
        const bool isBoolean = reference.op == Op::Attribute && reference.sna == Sna::Bv;
        fail(say("undefined-entity",
                 "%1 %2 is not defined.\nDefine it with a line such as \"%2 %1 …\" above START.")
                 .arg(isBoolean ? "BVARIABLE" : keywordOf(reference.kind))
                 .arg(reference.text.empty() ? std::to_string(whole) : reference.text));
    }
    if (!s.isPeeking)
        return makeEntity(s, reference, whole);
    if (reference.kind == Kind::Stream)
        s.streams[0].stream = BatchedStream({s.generator, whole, s.settings.replication});
    return 0;
}

Index defineEntity(State& s, const Expr& reference) {
    const std::int64_t number = checkedNumber(reference, numberOf(s, reference.arguments[0]));
    Index index = s.directory(reference.kind, reference.cell).find(number);
    if (index == 0)
        index = makeEntity(s, reference, number);
    learnName(s, reference, index);
    return index;
}

Index bind(State& s, const Expr& reference, double number) {
    const Index index = entityNumbered(s, reference, number);
    if (s.isPeeking)
        return index;
    learnName(s, reference, index);
    if (reference.binding != 0 && (reference.kind != Kind::Parameter || index < kRowSlots)) {
        s.bindings[reference.binding] = index;
        if (const Expr& name = reference.arguments[0]; name.op == Op::NumberedName)
            s.names[name.index].isBound = true;
    }
    return index;
}

int checkedBlock(const State& s, double number, const std::string& name) {
    if (number >= 1 && number < s.blockCount() + 1)
        return static_cast<int>(number);
    if (!name.empty())
        fail(say("no-such-block", "No block has the label %1.\nPut that label before the block to go to.")
                 .arg(name));
    fail(say("no-such-block", "There is no block %1: the model has blocks 1 to %2.")
             .arg(number)
             .arg(s.blockCount()));
}

int computeBlock(State& s, const Expr& reference) {
    return checkedBlock(s, numberOf(s, reference.arguments[0]), reference.text);
}

} // namespace gpss::runtime
