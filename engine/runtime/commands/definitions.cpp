#include "engine/runtime/commands/definitions.h"

#include "engine/runtime/blocks/storage_blocks.h"
#include "engine/runtime/expressions/names.h"
#include "engine/runtime/state/faults.h"
#include "engine/runtime/state/parameters.h"
#include "engine/runtime/state/strings.h"

namespace gpss::runtime {
namespace {

using Definition = std::shared_ptr<const Instruction>;

Value valueOfOverride(const Override& override) {
    const bool isInteger = !override.isReal && override.value == std::trunc(override.value);
    return isInteger ? Value::integer(override.value) : Value::real(override.value);
}

std::optional<Value> overrideOf(const State& s, Kind kind, const std::string& name) {
    for (const Override& override : s.settings.overrides) {
        if (override.kind == kind && override.name == name)
            return valueOfOverride(override);
    }
    return std::nullopt;
}

std::optional<Value> overrideOf(const State& s, Cause entity) {
    return s.settings.overrides.empty() ? std::nullopt : overrideOf(s, entity.kind, labelOf(s, entity));
}

std::int64_t checkedSize(const Instruction& command, double size, std::int64_t least, std::int64_t most) {
    if (!(size >= static_cast<double>(least) && size <= static_cast<double>(most))) {
        fail(say("bad-size", "The size in \"%1\" is %2, but the limits are %3 and %4.")
                 .arg(command.text)
                 .arg(size)
                 .arg(least)
                 .arg(most));
    }
    return static_cast<std::int64_t>(size);
}

void equate(State& s, const Instruction& command) {
    const Index name = command.operands[0].index;
    const std::optional<Value> override = overrideOf(s, Kind::None, s.symbols->names[name].text);
    const Value value = override ? *override : evaluate(s, command.operands[1]);
    numberName(s, name);
    assignName(s, name, value);
}

void initialise(State& s, const Instruction& command) {
    const Expr& target = command.operands[0];
    const Index index = entityOf(s, target);
    const Expr& given = command.operands[1];
    Value value = given.is(Keyword::Unspecified) ? Value{} : evaluate(s, given);
    if (target.kind == Kind::Savevalue)
        value = overrideOf(s, {Kind::Savevalue, index}).value_or(value);
    const Value kept = target.kind == Kind::Switch ? value : fitCell(s, target.cell, value);
    if (kept.number != value.number) {
        warnOnce(s, say("fraction-lost", "This cell holds whole numbers, so %1 is stored as %2.")
                        .arg(value.number)
                        .arg(kept.number));
    }
    if (target.op == Op::Entity) {
        spend(s, s.matrices[index].elements.size() / 2);
        std::ranges::fill(s.matrices[index].elements, kept);
        wake(s, s.matrices[index]);
    } else {
        store(s, target, kept);
    }
}

void defineStorage(State& s, const Instruction& command) {
    const Index index = defineEntity(s, command.operands[0]);
    const std::optional<Value> override = overrideOf(s, {Kind::Storage, index});
    const double capacity = override ? override->number : numberOf(s, command.operands[1]);
    s.storages[index].capacity = checkedSize(command, capacity, 1, Storage::kUnlimited);
    serveWaiters(s, index);
    wake(s, s.storages[index]);
}

void accountForElements(State& s, std::int64_t added) {
    if (s.matrixElements + added > kMaxElementsInAll)
        fail(say("out-of-memory", "The matrices and tables have passed the limit of %1 elements in all.")
                 .arg(kMaxElementsInAll));
    owe(s, static_cast<std::size_t>(std::abs(added)) / 2);
    s.matrixElements += added;
}

void defineTable(State& s, const Definition& command) {
    const std::vector<Expr>& operands = command->operands;
    numberOf(s, operands[0].arguments[0]); // The label takes its number before the queue does.
    const Index queue = command->verb == Verb::Qtable ? entityOf(s, operands[1]) : 0;
    const double firstLimit = numberOf(s, operands[2]);
    const double width = numberOf(s, operands[3]);
    const std::int64_t classes = checkedSize(*command, numberOf(s, operands[4]), 1, kMaxTableClasses);
    const double period = numberOf(s, operands[5]);
    if (width <= 0 || (operands[1].is(Keyword::Rt) && period <= 0))
        fail(say("bad-size", "A class of \"%1\" must be wider than 0, and so must the period of RT.")
                 .arg(command->text));
    accountForElements(s, classes);

    const Index index = defineEntity(s, operands[0]);
    for (Queue& each : s.queues)
        std::erase(each.tables, index);
    if (queue != 0)
        s.queues[queue].tables.push_back(index);
    Table& table = s.tables[index];
    accountForElements(s, -std::ssize(table.frequencies));
    table.definition = command;
    table.firstLimit = firstLimit;
    table.width = width;
    table.period = operands[1].is(Keyword::Rt) ? period : 0;
    table.periodEnd = s.clock + table.period;
    table.frequencies.resize(static_cast<std::size_t>(classes));
    table.reset();
}

void defineMatrix(State& s, const Instruction& command) {
    std::vector<int> extents;
    std::int64_t size = 1;
    for (const Expr& extent : std::span(command.operands).subspan(1)) {
        extents.push_back(static_cast<int>(checkedSize(command, numberOf(s, extent), 1, kMaxMatrixElements)));
        size = checkedSize(command, static_cast<double>(size) * extents.back(), 1, kMaxMatrixElements);
    }
    accountForElements(s, size);
    const Index index = defineEntity(s, command.operands[0]);
    Matrix& matrix = s.matrices[index];
    accountForElements(s, -std::ssize(matrix.elements));
    matrix.extents = std::move(extents);
    matrix.elements.assign(static_cast<std::size_t>(size), fitCell(s, matrix.cell, Value::integer(0)));
}

void defineFormula(State& s, const Definition& command) {
    const Index index = defineEntity(s, command->operands[0]);
    Formula& formula = (command->function ? s.functions : s.variables)[index];
    formula.definition = command;
    formula.table = command->function.get();
    if (formula.table == nullptr)
        return;
    // Names with no EQU are numbered here, so that as X values they rise in the order of the points.
    for (const Expr& x : command->function->computedXs) {
        if (x.op == Op::NumberedName)
            numberName(s, x.index);
    }
}

void defineIntegral(State& s, const Definition& command) {
    std::erase_if(s.integrals, [&](const Integral& old) {
        return old.definition->operands[0].index == command->operands[0].index;
    });
    s.integrals.push_back({command});
    s.setAlarm();
}

} // namespace

void define(State& s, const Definition& command) {
    switch (command->verb) {
    case Verb::Equ: equate(s, *command); break;
    case Verb::Let: store(s, command->operands[0], evaluate(s, command->operands[1])); break;
    case Verb::Initial: initialise(s, *command); break;
    case Verb::Storage: defineStorage(s, *command); break;
    case Verb::Table:
    case Verb::Qtable: defineTable(s, command); break;
    case Verb::Matrix: defineMatrix(s, *command); break;
    case Verb::Integrate: defineIntegral(s, command); break;
    case Verb::Procedure:
    case Verb::Experiment:
        numberName(s, command->procedure->name);
        s.procedures[command->procedure->name] = command->procedure.get();
        s.kept.push_back(command);
        break;
    default: defineFormula(s, command);
    }
}

void applyRemainingOverrides(State& s) {
    for (const Override& override : s.settings.overrides) {
        if (override.kind != Kind::Savevalue)
            continue;
        Expr target{.op = Op::Attribute, .sna = Sna::X, .kind = Kind::Savevalue};
        target.cell = s.rules.typedCells ? Cell::Full : Cell::Default;
        Expr& number = target.arguments.emplace_back(Expr::of(Value::real(numericPrefix(override.name))));
        if (const auto name = s.symbols->positions.find(override.name); name != s.symbols->positions.end()) {
            target.text = override.name;
            number = {.op = Op::NumberedName, .index = name->second};
        }
        for (const auto& [key, value] : s.symbols->numbers) {
            if (std::get<Kind>(key) == Kind::Savevalue && std::get<std::string>(key) == override.name) {
                target.cell = std::get<Cell>(key);
                number = Expr::of(Value::integer(value));
            }
        }
        store(s, target, valueOfOverride(override));
    }
}

} // namespace gpss::runtime
