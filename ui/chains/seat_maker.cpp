#include "ui/chains/seat_maker.h"

#include "ui/chains/look.h"
#include "ui/kit/fonts.h"

#include <numeric>

namespace gpss::ui {

using LabelStyle = ChainLabel::Style;

SeatMaker::SeatMaker(const ChainBoxes& boxes, const ChainRoom& room, int width)
    : boxes_(boxes), room_(room), plain_(room.font), bold_(boldFont(room.font)), width_(width),
      lineHeight_(plain_.height() + 3), padding_(std::max(3, plain_.height() / 5)),
      markWidth_(plain_.height() * 2 / 3) {
    fitColumns();
}

void SeatMaker::fitColumns() {
    std::array<int, ChainMember::ColumnCount> widths{};
    const auto widthFor = [this](int column, const QString& text) {
        return std::max(bold_.horizontalAdvance(text),
                        plain_.horizontalAdvance(ChainBoxes::heading(column, true))) +
               2 * padding_ + 2;
    };
    for (int column = 0; column < ChainMember::ColumnCount; ++column)
        widths[column] = widthFor(column, boxes_.longestCell(column));
    widths[ChainMember::Time] =
        std::max(widths[ChainMember::Time], widthFor(ChainMember::Time, asapText())) + padding_;
    // In a narrow view the verbs give way to the remarks, that of the next block first.
    for (const int column : {ChainMember::Next, ChainMember::Block}) {
        if (std::reduce(widths.begin(), widths.end(), markWidth_) + 4 * plain_.averageCharWidth() > width_)
            widths[column] = widthFor(column, boxes_.longestCell(column).section(' ', 0, 0));
    }
    columnEdges_[0] = markWidth_;
    for (int column = 0; column < ChainMember::ColumnCount; ++column)
        columnEdges_[column + 1] = columnEdges_[column] + widths[column];
}

int SeatMaker::widthOf(const QString& text, LabelStyle style) const {
    return (style == LabelStyle::Bold ? bold_ : plain_).horizontalAdvance(text);
}

ChainLabel SeatMaker::label(QPoint corner, const QString& text, LabelStyle style) const {
    return {QRect(corner, QSize(widthOf(text, style), lineHeight_)), text, style};
}

std::vector<ChainLabel> SeatMaker::wrap(QPoint corner, const QString& text, LabelStyle style,
                                        int width) const {
    if (ChainLabel whole = label(corner, text, style); whole.rectangle.width() <= width)
        return {std::move(whole)};
    std::vector<ChainLabel> lines;
    for (const QString& line :
         wrappedLines(text, style == LabelStyle::Bold ? boldFont(room_.font) : room_.font, width)) {
        lines.push_back(label(corner, line, style));
        corner.ry() += lineHeight_;
    }
    return lines;
}

bool SeatMaker::runsOn(const ChainBox& box, Density density) const {
    return room_.showsVectors ? density != Density::Rows : density == Density::Numbers && box.isWaiting();
}

ChainLabel SeatMaker::cell(int column, const QString& text, LabelStyle style) const {
    const int left = columnEdges_[column] + padding_;
    const int room = columnEdges_[column + 1] - padding_ - left;
    ChainLabel made = label({left, 0}, text, style);
    if (made.rectangle.width() > room)
        made = label({left, 0}, text.section(' ', 0, 0), style);
    const int spare = room - made.rectangle.width();
    // A priority next to the number of the next block would read as one number.
    if (column == ChainMember::Priority)
        made.rectangle.translate(spare / 2, 0);
    else if (column == ChainMember::Number)
        made.rectangle.translate(spare, 0);
    else if (column == ChainMember::Time)
        made.rectangle.translate(spare - padding_ - 2, 0);
    return made;
}

std::vector<ChainLabel> SeatMaker::heading(int width) const {
    std::vector<ChainLabel> labels;
    if (room_.showsVectors)
        labels.push_back(
            label({markWidth_ + padding_, 0}, tr("[No., time, block, priority, next]"), LabelStyle::Quiet));
    for (int column = 0; column < ChainMember::ColumnCount && !room_.showsVectors; ++column)
        labels.push_back(cell(column, ChainBoxes::heading(column, true), LabelStyle::Quiet));
    std::erase_if(labels, [&](const ChainLabel& each) { return each.rectangle.right() >= width; });
    return labels;
}

int SeatMaker::addCells(Seat& seat, const ChainMember& member) const {
    for (int column = 0; column < ChainMember::ColumnCount; ++column) {
        seat.labels.push_back(cell(column, member.cells[column],
                                   member.changedCells[column] ? LabelStyle::Bold : LabelStyle::Plain));
    }
    return columnEdges_.back() - padding_;
}

/// The note follows on the same line if it fits there, and otherwise takes lines of its own.
int SeatMaker::addNote(Seat& seat, const QString& note, int end) const {
    if (note.isEmpty())
        return end;
    const int left = end + 2 * padding_;
    // Only a bare number is so short that a long note may as well begin beside it.
    const bool staysBeside = left + widthOf(note, LabelStyle::Note) + padding_ <= width_ || left < width_ / 5;
    const QPoint corner = staysBeside ? QPoint(left, 0) : QPoint(2 * markWidth_ + padding_, lineHeight_);
    for (ChainLabel& line : wrap(corner, note, LabelStyle::Note, width_ - padding_ - corner.x()))
        seat.labels.push_back(std::move(line));
    const QRect& last = seat.labels.back().rectangle;
    return last.top() == 0 ? last.right() + 1 : width_;
}

Seat SeatMaker::seatAt(const ChainBox& box, std::size_t position, Density density) const {
    Seat seat{.position = position, .isFramed = runsOn(box, density)};
    const std::optional<ChainMember> member = boxes_.memberAt({box.chain, position});
    const int left = (seat.isFramed && !(member && member->isActive) ? 0 : markWidth_) + padding_;
    if (!member) {
        seat.labels.push_back(label({left, 0}, "…", LabelStyle::Quiet));
        seat.rectangle = {0, 0, seat.isFramed ? seat.labels.back().rectangle.right() + padding_ : width_,
                          lineHeight_};
        return seat;
    }
    seat.transaction = member->row.number;
    seat.tint = member->tint;
    if (member->isActive)
        seat.mark = {padding_, 0, markWidth_ - 2, lineHeight_};

    const bool isBare = density == Density::Numbers && box.isWaiting();
    QStringList notes{member->note};
    int end = 0;
    if (isBare || room_.showsVectors) {
        const QString text = isBare ? member->cells[ChainMember::Number] : vectorOf(member->row);
        seat.labels =
            wrap({left, 0}, text, isBare || member->hasChanged ? LabelStyle::Bold : LabelStyle::Plain,
                 width_ - left);
        // The room is that of bold text, so that the seats stay in place when one has changed.
        end = std::min(width_, left + widthOf(text, LabelStyle::Bold));
    } else {
        end = addCells(seat, *member);
    }
    if (isBare && member->row.priority != 0 &&
        (box.chain.place == Place::Delay || box.chain.place == Place::Retry))
        notes.prepend(tr("priority %1").arg(member->row.priority));
    notes.removeAll(QString());
    end = addNote(seat, notes.join("; "), end);

    for (const QString& remark :
         {member->remark, member->remark.section(',', 0, 0), QString(member->isTied ? "=" : "")}) {
        const ChainLabel shown = label({end + 2 * padding_, 0}, remark, LabelStyle::Quiet);
        if (!seat.isFramed && !remark.isEmpty() && shown.rectangle.right() < width_) {
            seat.labels.push_back(shown);
            break;
        }
    }
    seat.rectangle = {0, 0, seat.isFramed ? std::min(width_, end + padding_) : width_,
                      seat.labels.back().rectangle.bottom() + 1};
    return seat;
}

} // namespace gpss::ui
