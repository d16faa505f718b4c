#include "ui/network/layout/channel.h"

#include <algorithm>
#include <cmath>

namespace gpss::ui::layered {
namespace {

/// Lines that are nearer than this look like one.
constexpr double kLeastDistance = 6;
/// Two lines that run along each other mislead far more than two that cross.
constexpr int kCostOfOverlap = 50;

} // namespace

void Channel::addEnd(int net, double y, bool onLeft) {
    Net& found = nets_.try_emplace(net, Net{.top = y, .bottom = y}).first->second;
    std::vector<double>& ends = onLeft ? found.left : found.right;
    if (std::ranges::find(ends, y) == ends.end())
        ends.push_back(y);
    found.top = std::min(found.top, y);
    found.bottom = std::max(found.bottom, y);
}

int Channel::costOfOrder(const Net& first, const Net& second) {
    int cost = 0;
    for (const double y : first.right) {
        cost += y > second.top && y < second.bottom ? 1 : 0;
        for (const double other : second.left)
            cost += std::abs(y - other) < kLeastDistance ? kCostOfOverlap : 0;
    }
    for (const double y : second.left)
        cost += y > first.top && y < first.bottom ? 1 : 0;
    return cost;
}

void Channel::assignTracks() {
    // Each net is inserted where it costs least. Taking them from the top down keeps a staircase in order.
    std::vector<Net*> bent;
    for (auto& [key, net] : nets_) {
        if (net.bottom > net.top)
            bent.push_back(&net);
    }
    std::ranges::stable_sort(bent, {}, &Net::top);
    std::vector<Net*> order;
    for (Net* net : bent) {
        int cost = 0;
        int least = 0;
        std::ptrdiff_t best = 0;
        for (std::ptrdiff_t place = 0; place < std::ssize(order); ++place) {
            cost += costOfOrder(*order[place], *net) - costOfOrder(*net, *order[place]);
            if (cost < least) {
                least = cost;
                best = place + 1;
            }
        }
        order.insert(order.begin() + best, net);
    }
    for (std::size_t place = 0; place < order.size(); ++place) {
        Net& net = *order[place];
        for (std::size_t before = 0; before < place; ++before) {
            const Net& other = *order[before];
            if (other.top < net.bottom + kLeastDistance && net.top < other.bottom + kLeastDistance)
                net.track = std::max(net.track, other.track + 1);
        }
        trackCount_ = std::max(trackCount_, net.track + 1);
    }
}

} // namespace gpss::ui::layered
