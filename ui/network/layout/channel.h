#pragma once

#include <map>
#include <vector>

namespace gpss::ui::layered {

/// The gap between two columns, where edges go up or down on vertical tracks. The edges that leave one
/// vertex, or that enter one, form a net and share a track.
class Channel {
public:
    /// Says that the net has an end at height `y`, on one side of the channel.
    void addEnd(int net, double y, bool onLeft);
    /// Orders the nets so that few of them cross.
    void assignTracks();

    [[nodiscard]] int trackCount() const { return trackCount_; }
    /// Counted from the left.
    [[nodiscard]] int trackOf(int net) const { return nets_.at(net).track; }

private:
    struct Net {
        std::vector<double> left;
        std::vector<double> right;
        double top = 0;
        double bottom = 0;
        int track = 0;
    };

    static int costOfOrder(const Net& first, const Net& second);

    std::map<int, Net> nets_;
    int trackCount_ = 0;
};

} // namespace gpss::ui::layered
