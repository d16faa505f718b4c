#pragma once

#include <functional>
#include <memory>
#include <vector>

namespace gpss::runtime {

/// The Cash-Karp method from Boost.Odeint. That library is slow to compile, so this file keeps it away from
/// the rest of the runtime, and includes nothing of it.
class RungeKutta {
public:
    using Point = std::vector<double>;
    using Derivative = std::function<void(const Point& point, Point& slope, double time)>;

    RungeKutta(Derivative derivative, double tolerance);
    ~RungeKutta();

    /// Moves `point` and `time` on by `step` if the error allows it. Either way it proposes the next `step`.
    bool tryStep(Point& point, const Point& slope, double& time, double& step);
    /// Gives the point that is one step of exactly this size after `start`.
    Point stepFrom(const Point& start, const Point& slope, double time, double step);

private:
    struct Steppers;
    Derivative derivative_;
    std::unique_ptr<Steppers> steppers_;
};

} // namespace gpss::runtime
