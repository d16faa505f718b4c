#include "engine/debug/probe.h"

#include "engine/runtime/state/state.h"

#include <QString>

#include <algorithm>

namespace gpss {
namespace {

bool namesTemporary(const Expr& expr) {
    return expr.op == Op::Local || expr.op == Op::LocalElement ||
           std::ranges::any_of(expr.arguments, namesTemporary);
}

} // namespace

Probe::Probe(std::string text, const Simulation& simulation, const Procedure* procedure)
    : text_(std::move(text)), procedure_(procedure) {
    compileFor(simulation);
}

void Probe::compileFor(const Simulation& simulation) const {
    if (symbols_ == simulation.state().symbols)
        return;
    symbols_ = simulation.state().symbols;
    std::vector<Diagnostic> diagnostics;
    watch_ = simulation.watch(text_, diagnostics, procedure_);
    problem_.reset();
    if (watch_)
        return;
    const auto error = std::ranges::find(diagnostics, Severity::Error, &Diagnostic::severity);
    problem_ = error != diagnostics.end() ? error->message : say("watch", "This is not an expression.");
}

Watch Probe::compiledFor(const Simulation& simulation) const {
    compileFor(simulation);
    return watch_;
}

bool Probe::readsTemporaries() const {
    return watch_ && namesTemporary(*watch_);
}

std::variant<Datum, Message> Probe::valueIn(Simulation& simulation,
                                            std::optional<std::uint32_t> reader) const {
    compileFor(simulation);
    if (problem_)
        return *problem_;
    return simulation.peek(watch_, reader);
}

std::optional<double> Probe::numberIn(Simulation& simulation, std::optional<std::uint32_t> reader) const {
    const auto value = valueIn(simulation, reader);
    const double* number = std::get_if<double>(std::get_if<Datum>(&value));
    return number != nullptr ? std::optional(*number) : std::nullopt;
}

bool isBareExpression(const std::string& text, const Probe& probe) {
    const QString line = QString::fromStdString(text).simplified().toUpper();
    const QString firstWord = line.section(u' ', 0, 0);
    const auto isVerb = [](const QString& word) {
        return verbNamed(word.section(u'(', 0, 0).toStdString()) != nullptr;
    };
    if (text.find('\n') != std::string::npos || isVerb(firstWord) || isVerb(line.section(u' ', 1, 1)) ||
        line.startsWith(u';') || line.startsWith(u'*'))
        return false;
    // No verb or label holds one of these signs, so "X$Totl" is a mistyped expression and "STRAT 1" is not.
    constexpr QStringView kSigns = u"$&(+-*/#<>=";
    return !probe.problem() ||
           std::ranges::any_of(firstWord, [&](QChar sign) { return kSigns.contains(sign); });
}

} // namespace gpss
