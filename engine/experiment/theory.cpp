#include "engine/experiment/theory.h"

#include "engine/analysis/stations.h"
#include "engine/experiment/model_terms.h"
#include "engine/experiment/queueing.h"
#include "engine/source/message_text.h"

#include <algorithm>
#include <cmath>

namespace gpss {
namespace {

/// The model is not a plain station. A wrong curve would be worse than none, so any doubt throws this.
struct NotPlain {
    Message why = say("experiment", "Formulas are known only for one queue at one facility or storage, with "
                                    "constant parameters, and the model is not of that form.");
};

void expectPlain(bool holds, Message why = NotPlain().why) {
    if (!holds)
        throw NotPlain{std::move(why)};
}

/// The model's sole station, with the figures that the factors' values give it.
class StationTheory {
public:
    StationTheory(const Plan& plan, const std::vector<double>& values)
        : analysis_(plan.analysis()), flow_(plan.flow()), overrides_(plan.overridesFor(values)) {
        expectPlain(
            !analysis_.rules.integerClock,
            say("experiment", "This dialect cuts times to whole numbers, which the formulas do not."));
        for (const QString& command : plan.experiment().commands) {
            const QString verb = command.simplified().section(' ', 0, 0).toUpper();
            expectPlain(verb == "START" || verb == "RESET" || verb == "CLEAR",
                        say("experiment", "The command \"%1\" may change the model.").arg(command));
        }
        expectPlain(!flow_.hasUnknownCommands());
        const std::optional<SoleStation> station =
            soleStationOf(analysis_, [this](const Expression& operand) { return constant(operand); });
        if (!station)
            throw NotPlain{};
        station_ = *station;
        const DistributionMoments interval = durationOf(*station_.arrivals);
        expectPlain(
            interval.isExponential && station_.arrivals->operand(3).isEmpty(),
            say("experiment", "The formulas need arrivals at exponential intervals, with no limit (%1).")
                .arg(flow_.placeOf(station_.arrivals->span)));
        const DistributionMoments service = durationOf(*station_.service);
        system_ = {
            interval.mean, service.mean, service.isExponential ? std::nullopt : service.variance, 1, {}};
        if (station_.kind == Kind::Storage)
            system_.servers = whole(defined(Verb::Storage, Kind::Storage, station_.server, 0));
        if (station_.places)
            system_.places = *station_.places == 0 ? 0 : whole(*station_.places);
    }

    [[nodiscard]] std::optional<double> overload() const {
        const double load = system_.meanService / system_.meanInterval / system_.servers;
        return load >= 1 && !system_.places ? std::optional(load) : std::nullopt;
    }

    [[nodiscard]] TheoreticalValue valueOf(const QString& text) const {
        const Message noFormula = say(
            "experiment", "Formulas are known only for FR, FT, SR, SA, ST, QA and QT of the model's queue "
                          "and server.");
        const std::optional<PlainMeasure> measure = plainMeasure(text, analysis_.model.dialect);
        if (!measure)
            throw NotPlain{noFormula};
        const Kind kind = infoOf(measure->attribute).kind;
        expectPlain(kind == Kind::Queue ? measure->entity == station_.queue
                                        : kind == station_.kind && measure->entity == station_.server,
                    noFormula);
        if (const std::optional<double> load = overload()) {
            throw NotPlain{
                say("experiment", "The load is %1, so the queue grows for ever and has no steady state.")
                    .arg(figureText(*load, 4))};
        }
        const std::optional<SteadyState> state = steadyStateOf(system_);
        if (!state) {
            throw NotPlain{say("experiment", "With several servers or a limited queue, the formulas need an "
                                             "exponential time of service.")};
        }
        const char* unlimited = system_.serviceVariance ? "M/G/1" : "M/M/c";
        const QString notation = system_.places ? "M/M/c/K" : unlimited;
        switch (measure->attribute) {
        case Sna::Fr:
        case Sna::Sr: return TheoreticalValue{notation, state->utilisation * 1000};
        case Sna::Sa: return TheoreticalValue{notation, state->utilisation * system_.servers};
        case Sna::Ft:
        case Sna::St: return TheoreticalValue{notation, system_.meanService};
        case Sna::Qa: return TheoreticalValue{notation, state->queueLength};
        case Sna::Qt: return TheoreticalValue{notation, state->wait};
        default: throw NotPlain{noFormula};
        }
    }

private:
    const ModelAnalysis& analysis_;
    const ValueFlow& flow_;
    std::vector<Override> overrides_;
    SoleStation station_;
    QueueingSystem system_;

    static int whole(double value) {
        expectPlain(value >= 1 && value <= 100'000 && value == std::floor(value));
        return static_cast<int>(value);
    }

    [[nodiscard]] const Statement& definitionOf(Verb verb, const QString& name) const {
        const Statement* found = nullptr;
        for (const Statement& statement : analysis_.model.statements) {
            const Expression& target = statement.operand(0);
            const bool setsSavevalue = target.isAttribute(Sna::X) && target.children.size() == 1;
            if (statement.verb == verb &&
                (verb == Verb::Initial ? setsSavevalue && entityWord(target.children[0]) == name
                                       : statement.label.text == name)) {
                expectPlain(found == nullptr, say("experiment", "%1 is defined again (%2).")
                                                  .arg(name)
                                                  .arg(flow_.placeOf(statement.span)));
                found = &statement;
            }
        }
        expectPlain(found != nullptr);
        return *found;
    }

    [[nodiscard]] double defined(Verb verb, Kind kind, const QString& name, int depth) const {
        const auto given = std::ranges::find_if(overrides_, [&](const Override& each) {
            return each.kind == kind && each.name == name.toStdString();
        });
        const Holder holder = flow_.holderNamed(kind, name);
        if (const Statement* clear = kind == Kind::Savevalue
                                         ? clearThatWipes(flow_, holder, given != overrides_.end())
                                         : nullptr) {
            throw NotPlain{say("experiment", "CLEAR wipes the savevalue %1 (%2).")
                               .arg(name)
                               .arg(flow_.placeOf(clear->span))};
        }
        for (const Access& access : flow_.accessesOf(holder)) {
            if (access.isWrite()) {
                throw NotPlain{say("experiment", "The model changes %1 (%2).")
                                   .arg(name)
                                   .arg(flow_.placeOf(access.span))};
            }
        }
        if (given != overrides_.end())
            return given->value;
        return constant(definitionOf(verb, name).operand(verb == Verb::Initial ? 1 : 0), depth + 1);
    }

    [[nodiscard]] double constant(const Expression& expression, int depth = 0) const {
        expectPlain(depth < 8);
        const std::optional<double> value =
            analysis_.constants.valueOf(expression, [&](const Expression& term) {
                if (term.isName())
                    return defined(Verb::Equ, Kind::None, term.text, depth);
                expectPlain(term.isAttribute(Sna::X) && term.children.size() == 1 &&
                            !analysis_.rules.typedCells);
                return defined(Verb::Initial, Kind::Savevalue, entityWord(term.children[0]), depth);
            });
        expectPlain(value.has_value());
        return *value;
    }

    /// The textbooks' table of -ln(1 - u), as a continuous function of a random number.
    void expectExponentialTable(const Expression& modifier) const {
        expectPlain(modifier.children.size() == 1);
        const Statement& function = definitionOf(Verb::Function, entityWord(modifier.children[0]));
        const auto isOff = [](const FunctionPoint& point) {
            // The books round the last points freely, and the curve has no value at 1.
            const double exact = -std::log1p(-std::min(point.x, 0.9999));
            const double slack = point.x > 0.999 ? 0.25 * exact : 0.01 + 0.03 * point.y.number;
            return !point.y.isNumber() || !(std::abs(point.y.number - exact) <= slack);
        };
        const std::vector<FunctionPoint>& points = function.points;
        expectPlain(
            function.operand(0).isAttribute(Sna::Rn) && points.size() >= 20 && function.operands.size() > 1 &&
                function.operands[1].text.startsWith('C', Qt::CaseInsensitive) &&
                2 * std::ranges::count_if(points, isOff) < std::ssize(points),
            say("experiment", "The function %1 is not the textbooks' exponential one of 24 points (%2).")
                .arg(function.label.text)
                .arg(flow_.placeOf(function.span)));
        if (const auto off = std::ranges::find_if(points, isOff); off != points.end()) {
            throw NotPlain{say("experiment",
                               "The point %1,%2 of the function %3 is off the exponential curve, "
                               "which has %4 there (%5). Check whether it is mistyped.")
                               .arg(off->x)
                               .arg(entityWord(off->y))
                               .arg(function.label.text)
                               .arg(figureText(-std::log1p(-std::min(off->x, 0.9999)), 3))
                               .arg(flow_.placeOf(off->span))};
        }
    }

    [[nodiscard]] DistributionMoments durationOf(const Statement& block) const {
        const Expression& mean = block.operand(0);
        const Expression& spread = block.operand(1);
        if (spread.isAttribute(Sna::Fn)) {
            expectExponentialTable(spread);
            return {.mean = constant(mean), .isExponential = true};
        }
        if (mean.form != Expression::Form::Call) {
            const double half = spread.isEmpty() ? 0 : constant(spread);
            expectPlain(half <= constant(mean));
            return {constant(mean), half * half / 3};
        }
        expectPlain(spread.isEmpty());
        std::vector<double> arguments;
        for (std::size_t index = 1; index < mean.children.size(); ++index)
            arguments.push_back(constant(mean.children[index]));
        const std::optional<DistributionMoments> moments = momentsOf(mean.text, arguments);
        expectPlain(moments && moments->variance);
        return *moments;
    }
};

} // namespace

std::optional<TheoreticalValue> theoreticalValue(const Plan& plan, const std::vector<double>& values,
                                                 const QString& measure) {
    try {
        return StationTheory(plan, values).valueOf(measure);
    } catch (const NotPlain&) {
        return {};
    }
}

QString whyNoTheory(const Plan& plan, const std::vector<double>& values, const QString& measure) {
    try {
        static_cast<void>(StationTheory(plan, values).valueOf(measure));
        return {};
    } catch (const NotPlain& doubt) {
        return causeOf(doubt.why);
    }
}

std::optional<double> overloadOf(const Plan& plan, const std::vector<double>& values) {
    try {
        return StationTheory(plan, values).overload();
    } catch (const NotPlain&) {
        return {};
    }
}

} // namespace gpss
