#include "ui/chains/chain_layout.h"

#include "ui/chains/look.h"
#include "ui/chains/seat_maker.h"

#include <algorithm>
#include <climits>
#include <map>

namespace gpss::ui {
namespace {

constexpr int kBoardMargin = 3;
constexpr int kGapBetweenBoxes = 3;
constexpr int kScrollBarWidth = 10;
/// However much room there is, a box shows no more members at once. The view fetches enough for these.
constexpr std::size_t kMostSeats = 96;

/// One box at one density. It counts its height in lines, the title's included.
class BoxSetter {
    Q_DECLARE_TR_FUNCTIONS(BoxSetter)

public:
    BoxSetter(const ChainBox& box, const SeatMaker& maker, Density density, int width)
        : box_(box), maker_(maker), density_(density), width_(width), runsOn_(maker.runsOn(box, density)) {
        setTitle();
    }

    [[nodiscard]] const ChainBox& box() const { return box_; }

    /// The lines that the first `count` members need, or a little more than `mostLines` if that is less.
    int linesFor(std::size_t count, int mostLines = INT_MAX) {
        Cursor cursor = start_;
        for (std::size_t position = 0; position < std::min(count, box_.size) && cursor.lines <= mostLines;
             ++position)
            advance(cursor, position);
        // The CEC empties at every other step. The room for one row keeps the FEC from bouncing.
        return std::max(cursor.lines, titleLines_ + (box_.chain.place == Place::Current && !runsOn_ ? 1 : 0));
    }

    /// The lines that the box keeps for the members to come.
    [[nodiscard]] int keptLines() const {
        const int expected = box_.chain.place == Place::Future ? 4 : 2;
        return std::max(box_.keptLines, box_.isWaiting() || runsOn_ ? 0 : titleLines_ + expected);
    }

    PlacedBox place(int top, int lines) {
        const int line = maker_.lineHeight();
        PlacedBox placed{
            .chain = box_.chain, .size = box_.size, .titleHeight = titleLines_ * line, .titles = titles_};
        placed.frame = {kBoardMargin, top, width_ + kScrollBarWidth + 2,
                        (box_.size == 0 ? titleLines_ : lines) * line + 2};
        Cursor cursor = start_;
        std::size_t next = 0;
        for (const std::size_t position : choosePositions(lines)) {
            Seat seat = seatAt(position);
            seat.rectangle.moveTopLeft(placed.frame.topLeft() + QPoint(1, 1) + advance(cursor, position));
            seat.followsGap = !placed.seats.empty() && position != next;
            next = position + 1;
            placed.seats.push_back(std::move(seat));
        }
        if (placed.seats.size() < box_.size) {
            placed.scrollBar =
                placed.frame.adjusted(width_ + 1, 1 + (runsOn_ ? 0 : placed.titleHeight), -1, -1);
        } else if (!runsOn_) {
            for (Seat& seat : placed.seats)
                seat.rectangle.setWidth(width_ + kScrollBarWidth);
        }
        return placed;
    }

private:
    struct Cursor {
        int x = 0;     ///< where the last line is free
        int lines = 0; ///< in use
    };

    void setTitle() {
        const int left = maker_.padding() + 3;
        const int room = width_ - left;
        QString name = ChainBoxes::nameOf(box_);
        const QString count = box_.size == 0 ? tr("empty") : countText(box_.size);
        const auto fits = [&](const QString& tail) {
            return maker_.widthOf(name, ChainLabel::Style::Bold) +
                       maker_.widthOf("  " + tail, ChainLabel::Style::Quiet) <=
                   room;
        };
        if (runsOn_ || !fits(tr("empty")))
            name = ChainBoxes::nameOf(box_, true);
        // A few members that run on are counted at a glance.
        constexpr std::size_t kMostUncounted = 3;
        if (box_.size > kMostUncounted && (runsOn_ || !fits(count)))
            name += " (" + count + ')';
        titles_ = maker_.wrap({left, 1}, name, ChainLabel::Style::Bold, room);
        titleLines_ = static_cast<int>(titles_.size());
        const int end = titles_.back().rectangle.right() + 2 * maker_.padding();
        start_ = {runsOn_ ? end : width_, titleLines_};

        const QString order = box_.size == 0 ? QString() : ChainBoxes::orderOf(box_);
        const QString tail = !order.isEmpty() && fits(order + " · " + count) ? order + " · " + count : count;
        if (fits(tail) && (!runsOn_ || box_.size == 0)) {
            const int x = width_ - maker_.widthOf(tail, ChainLabel::Style::Quiet);
            titles_.push_back(
                maker_.label({runsOn_ ? std::min(x, end) : x, 1}, tail, ChainLabel::Style::Quiet));
        }
    }

    const Seat& seatAt(std::size_t position) {
        const auto [found, isNew] = seats_.try_emplace(position);
        if (isNew)
            found->second = maker_.seatAt(box_, position, density_);
        return found->second;
    }

    /// Takes the room for a member, and returns its upper left corner.
    QPoint advance(Cursor& cursor, std::size_t position) {
        const QSize size = seatAt(position).rectangle.size();
        if (cursor.x + size.width() > width_)
            cursor = {0, cursor.lines + 1};
        const QPoint corner(cursor.x, (cursor.lines - 1) * maker_.lineHeight());
        cursor = {cursor.x + size.width() + maker_.padding(),
                  cursor.lines + size.height() / maker_.lineHeight() - 1};
        return corner;
    }

    bool fitInto(const std::vector<std::size_t>& positions, int lines) {
        Cursor cursor = start_;
        for (const std::size_t position : positions)
            advance(cursor, position);
        return cursor.lines <= lines;
    }

    std::vector<std::size_t> positionsFrom(std::size_t first, int lines) {
        std::vector<std::size_t> positions;
        Cursor cursor = start_;
        for (std::size_t position = first; position < std::min(box_.size, first + kMostSeats); ++position) {
            advance(cursor, position);
            if (cursor.lines > lines && !positions.empty())
                break;
            positions.push_back(position);
        }
        return positions;
    }

    /// The members from where the box is scrolled to. The last of them give way to the pinned one.
    std::vector<std::size_t> choosePositions(int lines) {
        if (box_.size == 0)
            return {};
        std::size_t first = std::min(box_.first, box_.size - 1);
        while (first > 0 && positionsFrom(first - 1, lines).back() == box_.size - 1)
            --first;
        std::vector<std::size_t> positions = positionsFrom(first, lines);
        if (box_.pinned && *box_.pinned > positions.back() && *box_.pinned < box_.size) {
            positions.push_back(*box_.pinned);
            while (positions.size() > 1 && !fitInto(positions, lines))
                positions.erase(positions.end() - 2);
            // A lone row of the FEC would pass for the next event.
            if (positions.size() == 1 && box_.chain.place == Place::Future)
                return positionsFrom(first, lines);
        }
        return positions;
    }

    const ChainBox& box_;
    const SeatMaker& maker_;
    Density density_;
    int width_;
    bool runsOn_;
    std::vector<ChainLabel> titles_;
    int titleLines_ = 1;
    Cursor start_;
    std::map<std::size_t, Seat> seats_;
};

/// All the boxes at one density.
class BoardSetter {
public:
    BoardSetter(const ChainBoxes& boxes, const ChainRoom& room, Density density, bool showsEmpty)
        : room_(room), width_(std::max(1, room.size.width() - 2 * kBoardMargin - kScrollBarWidth - 2)),
          maker_(boxes, room, width_) {
        layout_.density = density;
        layout_.lineHeight = maker_.lineHeight();
        // Columns always need their names. What a vector means is told only while there is room.
        if (!room.showsVectors || density == Density::Rows || room.button.width() > 0)
            layout_.heading = maker_.heading(room.size.width() - kBoardMargin - room.button.width());
        layout_.headingHeight =
            std::max(room.button.height(), layout_.heading.empty() ? 0 : maker_.lineHeight());
        for (ChainLabel& label : layout_.heading)
            label.rectangle.translate(kBoardMargin + 1, (layout_.headingHeight - maker_.lineHeight()) / 2);

        QString lastOwner;
        for (const ChainBox& box : boxes.all()) {
            if (box.isWaiting() && box.size == 0 && !showsEmpty)
                continue;
            Entry& entry = entries_.emplace_back(Entry{BoxSetter(box, maker_, density, width_)});
            const QString owner = boxes.ownerTitleOf(box);
            if (!owner.isEmpty() && owner != lastOwner)
                entry.owner = maker_.wrap({1, 0}, owner, ChainLabel::Style::Plain, width_);
            lastOwner = owner;
        }
        if (const QString rest = boxes.restText(); !rest.isEmpty())
            layout_.foot = maker_.wrap({kBoardMargin + 1, 0}, rest, ChainLabel::Style::Quiet, width_);
    }
    BoardSetter(const BoardSetter&) = delete;
    BoardSetter& operator=(const BoardSetter&) = delete;
    ~BoardSetter() = default;

    /// Whether there is room for so many members of each box, and one more of the FEC.
    bool hasRoomFor(std::size_t members) {
        giveLinesFor(members, 1);
        return height() <= room_.size.height();
    }

    ChainLayout finish() {
        giveLinesFor(1, 0);
        // If the boxes must scroll anyway, a table of the FEC gets more than its next event.
        if (height() > room_.size.height() && !room_.showsVectors)
            giveLinesFor(1, 2);
        int spare = std::max(0, room_.size.height() - height()) / maker_.lineHeight();
        for (Entry& entry : entries_)
            entry.wantedLines = entry.setter.linesFor(kMostSeats, entry.lines + spare);
        share(spare, [](const Entry& entry) {
            constexpr int kTitleAndTwoRows = 3;
            const bool isFuture = entry.setter.box().chain.place == Place::Future;
            return isFuture ? std::min(entry.wantedLines, kTitleAndTwoRows) : 0;
        });
        // The CEC stands above all the others, so it is the next to keep its room.
        // The FEC then gets six rows before a waiting chain gets its third.
        share(spare, [](const Entry& entry) {
            switch (entry.setter.box().chain.place) {
            case Place::Current:
                return std::max(std::min(entry.wantedLines, 4), std::min(entry.setter.keptLines(), 3));
            case Place::Future: return std::min(entry.wantedLines, 7);
            default: return std::min(entry.wantedLines, 3);
            }
        });
        share(spare, [](const Entry& entry) { return entry.wantedLines; });
        share(spare, [](const Entry& entry) { return entry.setter.keptLines(); });

        layout_.height = height();
        int top = layout_.headingHeight;
        for (Entry& entry : entries_) {
            const int ownerHeight = heightAbove(entry);
            PlacedBox& placed = layout_.boxes.emplace_back(
                entry.setter.place(top + kGapBetweenBoxes + ownerHeight, entry.lines));
            placed.wantedLines = entry.wantedLines;
            for (ChainLabel& label : entry.owner) {
                label.rectangle.translate(0, -ownerHeight);
                placed.titles.push_back(std::move(label));
            }
            top += heightOf(entry.lines) + ownerHeight;
        }
        for (ChainLabel& label : layout_.foot)
            label.rectangle.translate(0, top);
        return std::move(layout_);
    }

private:
    struct Entry {
        BoxSetter setter;
        std::vector<ChainLabel> owner = {};
        int lines = 0;
        int wantedLines = 0;
    };

    void giveLinesFor(std::size_t members, std::size_t moreOfFuture) {
        for (Entry& entry : entries_) {
            const bool isFuture = entry.setter.box().chain.place == Place::Future;
            entry.lines = entry.setter.linesFor(members + (isFuture ? moreOfFuture : 0));
        }
    }

    /// Deals out the spare lines one at a time, so that a long chain cannot starve a short one.
    template <class Target>
    void share(int& spare, const Target& targetOf) {
        for (bool hasDealt = true; hasDealt;) {
            hasDealt = false;
            for (Entry& entry : entries_) {
                if (spare > 0 && entry.lines < targetOf(entry)) {
                    ++entry.lines;
                    --spare;
                    hasDealt = true;
                }
            }
        }
    }

    [[nodiscard]] int heightOf(int lines) const { return kGapBetweenBoxes + lines * maker_.lineHeight() + 2; }

    /// A user chain is its own owner. A gap keeps it from seeming to belong to the owner above it.
    [[nodiscard]] int heightAbove(const Entry& entry) const {
        if (entry.setter.box().chain.place == Place::User)
            return maker_.lineHeight() / 3;
        return static_cast<int>(entry.owner.size()) * maker_.lineHeight();
    }

    [[nodiscard]] int height() const {
        int total = layout_.headingHeight + static_cast<int>(layout_.foot.size()) * maker_.lineHeight() + 1;
        for (const Entry& entry : entries_)
            total += heightOf(entry.lines) + heightAbove(entry);
        return total;
    }

    const ChainRoom& room_;
    int width_;
    SeatMaker maker_;
    std::vector<Entry> entries_;
    ChainLayout layout_;
};

} // namespace

const PlacedBox* ChainLayout::boxOf(const ChainRef& chain) const {
    const auto found = std::ranges::find(boxes, chain, &PlacedBox::chain);
    return found != boxes.end() ? &*found : nullptr;
}

const Seat* ChainLayout::seatOf(std::int64_t transaction) const {
    for (const PlacedBox& box : boxes) {
        const auto found = std::ranges::find(box.seats, transaction, &Seat::transaction);
        if (transaction != 0 && found != box.seats.end())
            return &*found;
    }
    return nullptr;
}

ChainLayout layOutChains(const ChainBoxes& boxes, const ChainRoom& room) {
    for (const Density density : {Density::Rows, Density::Vectors, Density::Numbers}) {
        if (density < room.density || (density == Density::Vectors && !room.showsVectors))
            continue;
        if (BoardSetter setter(boxes, room, density, true);
            setter.hasRoomFor(density == Density::Numbers ? 1 : 2))
            return setter.finish();
    }
    return BoardSetter(boxes, room, Density::Numbers, false).finish();
}

} // namespace gpss::ui
