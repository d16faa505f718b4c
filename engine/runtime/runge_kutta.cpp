#include "engine/runtime/runge_kutta.h"

#include <boost/numeric/odeint/stepper/controlled_runge_kutta.hpp>
#include <boost/numeric/odeint/stepper/runge_kutta_cash_karp54.hpp>

namespace gpss::runtime {

namespace odeint = boost::numeric::odeint;

struct RungeKutta::Steppers {
    using Fixed = odeint::runge_kutta_cash_karp54<Point>;
    using Controlled = odeint::controlled_runge_kutta<Fixed>;

    explicit Steppers(double tolerance) : controlled(Controlled::error_checker_type(tolerance, tolerance)) {}

    Controlled controlled;
    Fixed fixed;
};

RungeKutta::RungeKutta(Derivative derivative, double tolerance)
    : derivative_(std::move(derivative)), steppers_(std::make_unique<Steppers>(tolerance)) {}

RungeKutta::~RungeKutta() = default;

bool RungeKutta::tryStep(Point& point, const Point& slope, double& time, double& step) {
    return steppers_->controlled.try_step(std::ref(derivative_), point, slope, time, step) == odeint::success;
}

RungeKutta::Point RungeKutta::stepFrom(const Point& start, const Point& slope, double time, double step) {
    Point point(start.size());
    steppers_->fixed.do_step(std::ref(derivative_), start, slope, time, point, step);
    return point;
}

} // namespace gpss::runtime
