#include "engine/runtime/expressions/library.h"

#include "engine/runtime/chains/movement.h"
#include "engine/runtime/expressions/evaluate.h"
#include "engine/runtime/expressions/plus.h"
#include "engine/runtime/files/data_streams.h"
#include "engine/runtime/state/faults.h"
#include "engine/runtime/state/parameters.h"
#include "engine/runtime/state/strings.h"
#include "engine/statistics/anova.h"

#include <cmath>

namespace gpss::runtime {
namespace {

double mathematics(Library procedure, double x) {
    switch (procedure) {
    case Library::Abs: return std::abs(x);
    case Library::Atn:
    case Library::Atan: return std::atan(x);
    case Library::Cos: return std::cos(x);
    case Library::Exp: return std::exp(x);
    case Library::Int:
    case Library::Fix: return std::trunc(x);
    case Library::Log: return std::log(x);
    case Library::Sin: return std::sin(x);
    case Library::Sqr:
    case Library::Sqrt: return std::sqrt(x);
    case Library::Tan: return std::tan(x);
    case Library::Asin: return std::asin(x);
    case Library::Acos: return std::acos(x);
    default: return x;
    }
}

[[noreturn]] GPSS_COLD void failDomain(const Expr& call, double argument) {
    fail(say("domain", "The result of %1(%2) is too large, or is not a real number.")
             .arg(libraryProcedures()[call.index].name)
             .arg(argument));
}

Value query(State& s, const Expr& call) {
    const auto procedure = static_cast<Library>(call.index);
    const std::int64_t number = wholeOf(s, call.arguments[0]);
    const Index id = findTransaction(s, number);
    if (procedure == Library::QueryXnExist)
        return Value::integer(id != 0);
    if (id == 0)
        fail(say("no-such-transaction", "There is no transaction %1.\nAsk QueryXNExist first.").arg(number));
    const Transaction& x = s.transactions[id];
    switch (procedure) {
    case Library::QueryXnParameter: return readParameter(s, x, entityOf(s, call.arguments[1]));
    case Library::QueryXnAssemblySet: return Value::integer(x.assemblySet);
    case Library::QueryXnPriority: return Value::integer(x.priority);
    default: return Value::real(x.markTime);
    }
}

Value analyse(State& s, const Expr& call) {
    refuseWhilePeeking(s);
    const Index index = entityOf(s, call.arguments[0]);
    const auto smallNumber = [&](std::size_t argument) {
        return static_cast<int>(std::clamp(numberOf(s, call.arguments[argument]), -1.0, 100.0));
    };
    spend(s, cost::kAnalysis + s.matrices[index].elements.size() * cost::kAllocation);
    std::vector<double> values;
    for (const Value element : s.matrices[index].elements)
        values.push_back(element.isSpecified() ? element.number : std::nan(""));
    const std::vector<int> extents = s.matrices[index].extents;
    VarianceAnalysis analysis;
    if (static_cast<Library>(call.index) == Library::Anova) {
        const int replicates = smallNumber(1);
        analysis = anova({values, extents}, replicates, smallNumber(2));
    } else {
        // The matrix of one factor has two rows and one column.
        const bool hasOneFactor = extents == std::vector{2, 1};
        analysis = effects({values, std::span(extents).first(hasOneFactor ? 1 : extents.size())},
                           textOf(s, evaluate(s, call.arguments[1])));
    }
    for (const std::string& line : analysis.lines)
        s.host->print(line);
    const auto table = std::ranges::find(s.tables, s.matrices[index].name + "_RESIDUALS", &Table::name);
    if (table != s.tables.end()) {
        table->reset();
        for (const double residual : analysis.residuals)
            table->record(residual, 1);
    }
    return Value::real(analysis.standardError);
}

/// The arguments wait on the stack, where the collection of strings sees them.
Value callWithArguments(State& s, const Expr& call,
                        Value (*procedure)(State&, Library, std::span<const Value>)) {
    const std::size_t first = s.stack.size();
    for (const Expr& argument : call.arguments) {
        const Value value = evaluate(s, argument);
        s.stack.push_back(value);
    }
    const std::span arguments(s.stack.begin() + static_cast<std::ptrdiff_t>(first), s.stack.end());
    const Value result = procedure(s, static_cast<Library>(call.index), arguments);
    s.stack.resize(first);
    return result;
}

} // namespace

Value calculate(const State& s, const Expr& call, Value argument) {
    const auto procedure = static_cast<Library>(call.index);
    const double result = mathematics(procedure, argument.number);
    if (!std::isfinite(result)) [[unlikely]]
        failDomain(call, argument.number);
    const bool keepsInteger = procedure == Library::Abs && argument.isInteger() && s.rules.integerQuotients;
    return procedure == Library::Fix || keepsInteger ? Value::integer(result) : Value::real(result);
}

Value callLibrary(State& s, const Expr& call) {
    spend(s, cost::kLibraryCall);
    switch (static_cast<Library>(call.index)) {
        // clang-format off
    case Library::Abs: case Library::Atn: case Library::Cos: case Library::Exp: case Library::Int:
    case Library::Log: case Library::Sin: case Library::Sqr: case Library::Tan: case Library::Sqrt:
    case Library::Asin: case Library::Acos: case Library::Atan: case Library::Fix: case Library::Flt:
        // clang-format on
        return calculate(s, call, evaluate(s, call.arguments[0]));
        // clang-format off
    case Library::Catenate: case Library::PolyCatenate: case Library::Copies: case Library::Length:
    case Library::Left: case Library::Right: case Library::Substring: case Library::Word: case Library::Find:
    case Library::Align: case Library::Place: case Library::Trim: case Library::Lowercase:
    case Library::Uppercase: case Library::StringCompare: case Library::String: case Library::Value:
    case Library::DataType:
        // clang-format on
        return callWithArguments(s, call, callStringProcedure);
        // clang-format off
    case Library::QueryXnExist: case Library::QueryXnParameter: case Library::QueryXnAssemblySet:
    case Library::QueryXnPriority: case Library::QueryXnM1:
        // clang-format on
        s.reads.isVolatile |= s.reads.isOn;
        return query(s, call);
        // clang-format off
    case Library::Open: case Library::Write: case Library::Close: case Library::Read: case Library::Seek:
        // clang-format on
        s.reads.isVolatile |= s.reads.isOn;
        return callWithArguments(s, call, callStreamProcedure);
    case Library::Anova:
    case Library::Effects:
    case Library::SeEffects: s.reads.isVolatile |= s.reads.isOn; return analyse(s, call);
    case Library::FitSurface: s.reads.isVolatile |= s.reads.isOn; return fitSurfaceToData(s, call);
    case Library::DoCommand:
        s.reads.isVolatile |= s.reads.isOn;
        doCommandAtOnce(s, call);
        break;
    case Library::Exit: refuseWhilePeeking(s); throw ExitRequest{};
    }
    return Value::integer(0);
}

} // namespace gpss::runtime
