#include "engine/runtime/integration.h"

#include "engine/runtime/chains/movement.h"
#include "engine/runtime/expressions/evaluate.h"
#include "engine/runtime/runge_kutta.h"
#include "engine/runtime/state/faults.h"

#include <numeric>

namespace gpss::runtime {
namespace {

using Point = RungeKutta::Point;

/// This is tighter than GPSS World's 1e-6, so that all the digits of a report are right.
constexpr double kTolerance = 1e-9;

class Integrator {
public:
    explicit Integrator(State& s) : s_(s) {
        for (const Integral& integral : s.integrals) {
            if (!integral.isOn)
                continue;
            const std::vector<Expr>& operands = integral.definition->operands;
            equations_.push_back(operands.data());
            for (const std::size_t level : {2, 4}) {
                if (!operands[level].isEmpty())
                    thresholds_.push_back({operands.data(), &operands[level], &operands[level + 1]});
            }
        }
    }

    void run(double end) {
        double time = s_.clock;
        // At a threshold the first step is short, since a long step could leave it and cross it again
        // unnoticed.
        const bool isAtThreshold = std::ranges::count(gapsNow(), 0.0) > 0;
        double step = (end - time) / (isAtThreshold ? 1e6 : 16);
        if (time + step == time)
            step = end - time;
        Point point = readPoint();
        Point slope(point.size());
        for (std::uint64_t steps = 1; time < end && !equations_.empty(); ++steps) {
            s_.work = {}; // The clock moves with each step.
            if (steps % 1024 == 0)
                pollForInterrupt(s_);
            (*this)(point, slope, time);
            const Point start = readPoint(); // A derivative may assign to its variable.
            const Point gaps = gapsNow();
            const double from = time;
            const bool isLast = step >= end - time;
            step = std::min(step, end - time);
            point = start;
            if (steps > kMaxIntegrationSteps || (time + step == time && !isLast))
                failTolerance(
                    static_cast<std::size_t>(
                        std::ranges::max_element(slope, {}, [](double each) { return std::abs(each); }) -
                        slope.begin()),
                    time);
            if (!method_.tryStep(point, slope, time, step))
                continue;
            time = isLast ? end : time;
            write(point, time);
            if (!crossings(gaps).empty()) {
                stopAtCrossing(start, slope, gaps, from, time);
                return;
            }
        }
        s_.clock = end;
    }

    void operator()(const Point& point, Point& slope, double time) {
        write(point, time);
        for (std::size_t index = 0; index < equations_.size(); ++index)
            slope[index] = numberOf(s_, equations_[index][1]);
    }

private:
    struct Threshold {
        const Expr* variable;
        const Expr* level;
        const Expr* block;
    };

    [[noreturn]] void failTolerance(std::size_t equation, double time) const {
        fail(say("integration", "The integration of %1 cannot keep its accuracy at time %2.\n"
                                "Look for a derivative that grows without bound.")
                 .arg(s_.symbols->names[equations_[equation][0].index].text)
                 .arg(time));
    }

    Point readPoint() {
        Point point;
        for (const Expr* equation : equations_)
            point.push_back(numberOf(s_, equation[0]));
        return point;
    }

    void write(const Point& point, double time) {
        s_.clock = time;
        for (std::size_t index = 0; index < equations_.size(); ++index) {
            if (!std::isfinite(point[index]))
                failTolerance(index, time);
            assignName(s_, equations_[index][0].index, Value::real(point[index]));
        }
    }

    Point gapsNow() {
        Point gaps;
        for (const Threshold& threshold : thresholds_) {
            const double value = numberOf(s_, *threshold.variable);
            gaps.push_back(value - numberOf(s_, *threshold.level));
        }
        return gaps;
    }

    std::vector<const Threshold*> crossings(const Point& before) {
        const Point after = gapsNow();
        std::vector<const Threshold*> crossed;
        for (std::size_t index = 0; index < after.size(); ++index) {
            if ((before[index] < 0 && after[index] >= 0) || (before[index] > 0 && after[index] <= 0))
                crossed.push_back(&thresholds_[index]);
        }
        return crossed;
    }

    /// Finds the time of the crossing by bisection. The variable is left exactly on the threshold, so that
    /// moving off it in either direction does not count as another crossing.
    void stopAtCrossing(const Point& start, const Point& slope, const Point& gaps, double from,
                        double after) {
        const auto moveTo = [&](double time) {
            write(method_.stepFrom(start, slope, from, time - from), time);
        };
        double before = from;
        for (double middle = std::midpoint(before, after); middle > before && middle < after;
             middle = std::midpoint(before, after)) {
            moveTo(middle);
            (crossings(gaps).empty() ? before : after) = middle;
        }
        moveTo(after);
        for (const Threshold* threshold : crossings(gaps)) {
            assignName(s_, threshold->variable->index, Value::real(numberOf(s_, *threshold->level)));
            const int block = blockOf(s_, *threshold->block);
            if (s_.blocks[block].verb == Verb::Generate)
                fail(say("integration", "A threshold cannot send its transaction to block %1.")
                         .arg(describeBlock(s_, block)));
            s_.transactions.keepSpare();
            const Index id = create(s_, block, 0);
            s_.transactions[id].markTime = after;
            schedule(s_, s_.transactions[id], id, after);
        }
    }

    State& s_;
    RungeKutta method_{std::ref(*this), kTolerance};
    std::vector<const Expr*> equations_; ///< the variable, then its derivative
    std::vector<Threshold> thresholds_;
};

} // namespace

void integrateUntil(State& s, double time) {
    if (s.integrals.empty())
        s.clock = std::max(s.clock, time);
    else if (time > s.clock)
        Integrator(s).run(time);
}

} // namespace gpss::runtime
