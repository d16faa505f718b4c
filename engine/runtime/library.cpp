#include "engine/runtime/library.h"

#include "engine/random/anova.h"
#include "engine/runtime/data_streams.h"
#include "engine/runtime/faults.h"
#include "engine/runtime/parameters.h"
#include "engine/runtime/plus.h"
#include "engine/runtime/strings.h"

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

Value calculate(State& s, const Expr& call) {
    const auto procedure = static_cast<Library>(call.index);
    const Value argument = evaluate(s, call.arguments[0]);
    const double result = mathematics(procedure, argument.number);
    if (!std::isfinite(result)) {
        fail(say("domain", "%1(%2) is too large, or is no real number.")
                 .arg(libraryProcedures()[call.index].name)
                 .arg(argument.number));
    }
    const bool keepsInteger = procedure == Library::Abs && argument.isInteger() && s.rules.integerQuotients;
    return procedure == Library::Fix || keepsInteger ? Value::integer(result) : Value::real(result);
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
        analysis = effects({values, extents}, textOf(s, evaluate(s, call.arguments[1])));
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

} // namespace

Value callLibrary(State& s, const Expr& call) {
    spend(s, cost::kLibraryCall);
    const auto procedure = static_cast<Library>(call.index);
    if (procedure <= Library::Flt)
        return calculate(s, call);
    s.reads.isVolatile |= s.reads.isOn && procedure > Library::DataType;
    if (procedure >= Library::QueryXnExist && procedure <= Library::QueryXnM1)
        return query(s, call);
    if (procedure >= Library::Anova)
        return analyse(s, call);
    if (procedure == Library::DoCommand) {
        doCommandAtOnce(s, call);
        return Value::integer(0);
    }
    if (procedure == Library::Exit) {
        refuseWhilePeeking(s);
        throw ExitRequest{};
    }

    const std::size_t first = s.stack.size();
    for (const Expr& argument : call.arguments) {
        const Value value = evaluate(s, argument);
        s.stack.push_back(value);
    }
    const std::span arguments(s.stack.begin() + static_cast<std::ptrdiff_t>(first), s.stack.end());
    const Value result = procedure <= Library::DataType ? callStringProcedure(s, procedure, arguments)
                                                        : callStreamProcedure(s, procedure, arguments);
    s.stack.resize(first);
    return result;
}

} // namespace gpss::runtime
