#pragma once

#include "ui/network/layout/channel.h"
#include "ui/network/layout/layers.h"

namespace gpss::ui::layered {

/// The columns where rows begin and end, from the first column to the last, if a row may be `width` wide.
/// A row ends where few edges pass.
std::vector<int> breaksOf(const Graph& graph, const Layers& layers, double width);

/// One connected part, wrapped into rows. Between two rows the edges return to the left in lanes.
class Rows {
public:
    Rows(const Graph& graph, const Layers& layers, const std::vector<int>& breaks);

    [[nodiscard]] QSizeF size() const { return size_; }
    /// Enters the part's nodes and edges in `drawing`, with its top left corner at `corner`.
    void draw(Drawing& drawing, QPointF corner) const;

private:
    struct Row {
        int first = 0; ///< the column that the row before ends with
        int last = 0;
        double top = 0;
        double bottom = 0;
        std::vector<std::vector<double>> heights;
        std::vector<Channel> channels;   ///< each is to the right of its column
        std::vector<double> middles;     ///< of the columns
        std::vector<double> firstTracks; ///< of the channels
    };
    /// A stretch of an edge, from one vertex to the next.
    struct Step {
        int row = 0;
        int channel = 0; ///< counted within the row
        int net = 0;
    };

    [[nodiscard]] Step stepOf(const Trail& trail, std::size_t index) const;
    [[nodiscard]] QPointF pointOf(int vertex, int row) const;
    [[nodiscard]] QPolygonF laneOf(int vertex, int upperRow) const;
    [[nodiscard]] Route routeOf(const Trail& trail) const;
    void fillChannels();
    void placeColumns(Row& row);

    const Graph* graph_;
    const Layers* layers_;
    std::vector<Row> rows_;
    std::vector<int> rowAfter_; ///< by column: the row of the channel to its right
    std::vector<int> position_; ///< by vertex
    QSizeF size_{0, 0};
};

} // namespace gpss::ui::layered
