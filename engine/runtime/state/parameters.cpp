#include "engine/runtime/state/parameters.h"

#include "engine/runtime/state/faults.h"
#include "engine/runtime/state/work.h"
#include "engine/source/limits.h"

#include <cmath>

namespace gpss::runtime {
namespace {

/// A row has room for every slot, whether or not its transaction uses them all, and all that room counts
/// towards the limit.
void checkParameterCount(const State& s, std::size_t rows, std::size_t width, std::size_t addedExtras = 0) {
    if (rows * (width - 1) + s.extraParameters + addedExtras > kMaxParameters)
        fail(say("out-of-memory", "The transactions have passed the limit of %1 parameters in all.\nLook "
                                  "for the block where they pile up.")
                 .arg(kMaxParameters));
}

void addExtraParameters(State& s, std::size_t count) {
    checkParameterCount(s, s.cells.size() / s.rowWidth - 1, s.rowWidth, count);
    s.extraParameters += count;
}

Index takeRow(State& s) {
    if (s.unusedRows.empty()) {
        checkParameterCount(s, s.cells.size() / s.rowWidth, s.rowWidth);
        s.cells.growTo(s.cells.size() + s.rowWidth);
        return static_cast<Index>(s.cells.size()) - s.rowWidth;
    }
    const Index row = s.unusedRows.back();
    s.unusedRows.pop_back();
    std::fill_n(&s.cells[row], s.rowWidth, Value{});
    return row;
}

} // namespace

void widenRows(State& s) {
    const Index old = s.rowWidth;
    if (old == kRowSlots)
        return;
    const std::size_t rows = s.cells.size() / old;
    checkParameterCount(s, rows - 1, old + 1);
    s.cells.growTo(rows * (old + 1));
    // The rows move in place, the last one first.
    for (std::size_t row = rows; row-- > 0;) {
        s.cells[row * (old + 1) + old] = {};
        for (std::size_t slot = old; slot-- > 0;)
            s.cells[row * (old + 1) + slot] = s.cells[row * old + slot];
    }
    s.rowWidth = old + 1;
    for (Index id = 1; id < s.transactions.end(); ++id)
        s.transactions[id].row += s.transactions[id].row / old;
    for (Index& row : s.unusedRows)
        row += row / old;
}

Extra& extraOf(State& s, Transaction& x) {
    if (x.extra == 0)
        x.extra = takeUnused(s.extras, s.unusedExtras);
    return s.extras[x.extra];
}

Value& addParameter(State& s, Transaction& x, Index slot) {
    if (slot < kRowSlots) {
        x.row = takeRow(s);
        return s.cells[x.row + slot];
    }
    auto& others = extraOf(s, x).parameters;
    const auto place = std::ranges::lower_bound(others, slot, {}, &Extra::Parameter::slot);
    if (place != others.end() && place->slot == slot)
        return place->value;
    const auto position = place - others.begin();
    owe(s, static_cast<std::size_t>(others.end() - place) / 4);
    // A vector that doubled its capacity could make sixty million parameters take twice their memory.
    if (others.size() == others.capacity())
        others.reserve(others.size() + others.size() / 16 + 2);
    addExtraParameters(s, 1);
    return others.insert(others.begin() + position, {slot, {}})->value;
}

Value findParameter(const State& s, const Transaction& x, Index slot) {
    if (slot < kRowSlots)
        return s.cells[x.row + slot];
    const auto& others = s.extras[x.extra].parameters;
    const auto place = std::ranges::lower_bound(others, slot, {}, &Extra::Parameter::slot);
    return place != others.end() && place->slot == slot ? place->value : Value{};
}

Value readParameter(const State& s, const Transaction& x, Index slot) {
    if (const Value value = findParameter(s, x, slot); value.isSpecified())
        return value;
    if (s.rules.typedCells)
        return {0, s.parameters[slot].cell == Cell::Float ? Value::kReal : Value::kInteger};
    if (slot == 0)
        fail(say("missing-parameter", "No transaction has this parameter yet."));
    fail(say("missing-parameter",
             "Transaction %1 has no parameter %2.\nGive it a value with ASSIGN before it is read.")
             .arg(x.number)
             .arg(labelOf(s, {Kind::Parameter, slot})));
}

void writeParameter(State& s, Index id, Index slot, Value value) {
    const Value kept = fitCell(s, s.parameters[slot].cell, value);
    parameterCell(s, s.transactions[id], slot) = kept;
}

void copyParameters(State& s, const Transaction& from, Transaction& to) {
    if (from.row != 0) {
        to.row = takeRow(s);
        std::copy_n(&s.cells[from.row], s.rowWidth, &s.cells[to.row]);
    }
    if (!s.extras[from.extra].parameters.empty()) {
        addExtraParameters(s, s.extras[from.extra].parameters.size());
        owe(s, s.extras[from.extra].parameters.size());
        Extra& extra = extraOf(s, to);
        extra.parameters = s.extras[from.extra].parameters;
    }
}

std::vector<Extra::Parameter> parametersOf(const State& s, const Transaction& x) {
    std::vector<Extra::Parameter> all = s.extras[x.extra].parameters;
    for (Index slot = 1; x.row != 0 && slot < s.rowWidth; ++slot) {
        if (const Value value = s.cells[x.row + slot]; value.isSpecified())
            all.push_back({slot, value});
    }
    std::ranges::sort(all, {}, [&](const Extra::Parameter& parameter) {
        return std::pair(s.parameters[parameter.slot].cell, s.parameters[parameter.slot].number);
    });
    return all;
}

Value fitCell(State& s, Cell cell, Value value) {
    if (value.isString() || !value.isSpecified())
        return value;
    if (cell == Cell::Float)
        return Value::real(value.number);
    if (cell == Cell::Default)
        return s.rules.truncatesAttributes ? Value::integer(std::trunc(value.number)) : value;

    const int bits = cell == Cell::Full ? 32 : (cell == Cell::Half ? 16 : 8);
    const auto half = static_cast<double>(std::int64_t{1} << (bits - 1));
    const double whole = std::trunc(value.number);
    if (whole >= -half && whole < half)
        return Value::integer(whole);
    const double wrapped = whole - 2 * half * std::floor((whole + half) / (2 * half));
    warnOnce(s, say("cell-overflow", "%1 does not fit in %2 bits, and is stored as %3.\n"
                                     "Use a wider type, such as PF or XF.")
                    .arg(whole)
                    .arg(bits)
                    .arg(wrapped));
    return Value::integer(wrapped);
}

} // namespace gpss::runtime
