#include "ui/diagram/layout.h"

#include "ui/diagram/placement.h"
#include "ui/diagram/routing.h"

#include <QCoreApplication>
#include <QMultiHash>
#include <QSet>

#include <algorithm>
#include <array>
#include <cmath>
#include <set>

namespace gpss::ui {
namespace {

/// A branch over more columns than this could not be followed by eye, and gets a connector.
constexpr int kFarColumns = 6;
constexpr double kCommentWidth = 144;
constexpr double kConnectorHeight = 18;
constexpr double kStub = 16;

/// What all the sheets of a diagram share.
struct Drawing {
    Drawing(const Flowchart& blocks, const LayoutOptions& chosen) : flow(blocks), options(chosen) {}

    const Flowchart& flow;
    LayoutOptions options;
    std::vector<int> pages;       ///< of each block, by its number; empty where there is just one sheet
    QMultiHash<int, int> sources; ///< for `pages`: the blocks that branch to each block
    Lettering lettering;
};

/// What leaves a block on one side.
struct Exit {
    QStringList captions;
    std::vector<Branch> toConnectors;
    bool isWired = false;

    [[nodiscard]] bool isUsed() const { return isWired || !toConnectors.empty(); }
};

class SheetMaker {
    Q_DECLARE_TR_FUNCTIONS(SheetMaker)

public:
    explicit SheetMaker(Drawing& drawing)
        : drawing_(drawing), flow_(drawing.flow), lettering_(drawing.lettering) {}

    Sheet make(std::span<const Sequence> sequences, int mostRows) && {
        const std::vector<GridCell> places = placeSequences(flow_, sequences, mostRows);
        sheet_.nodes.reserve(places.size());
        for (const GridCell& place : places) {
            sheet_.indexOfBlock.insert(place.block, sheet_.nodes.size());
            takenCells_.insert({place.column, place.row});
            sheet_.nodes.push_back(
                {place.block, place.column, place.row, {}, symbolOf(flow_[place.block - 1], lettering_)});
        }
        std::vector<std::array<Exit, 3>> exits;
        exits.reserve(places.size());
        for (std::size_t i = 0; i < places.size(); ++i)
            exits.push_back(chooseExits(i));
        for (std::size_t i = 0; i < places.size(); ++i)
            addNotes(sheet_.nodes[i], exits[i]);
        route(sheet_, flow_, wires_);

        for (Arrow& stub : stubs_) {
            stub.points.translate(sheet_.nodeOf(stub.from)->centre);
            sheet_.arrows.push_back(std::move(stub));
        }
        for (Arrow& stub : entryStubs_) {
            stub.points.translate(sheet_.nodeOf(stub.to)->centre);
            sheet_.arrows.push_back(std::move(stub));
        }
        for (const Node& node : sheet_.nodes) {
            if (!leadsDown(node.block))
                continue;
            const Node& next = *sheet_.nodeOf(node.block + 1);
            const QPolygonF line{node.centre + QPointF(0, node.symbol.bodyBox.bottom()),
                                 next.centre + QPointF(0, next.symbol.bodyBox.top())};
            sheet_.arrows.push_back({node.block, next.block, line});
        }
        return std::move(sheet_);
    }

private:
    /// Whether the next block follows and stands right below.
    [[nodiscard]] bool leadsDown(int block) const {
        const Node* node = sheet_.nodeOf(block);
        return node != nullptr && flow_[block - 1].goesOn && isRightBelow(*node, block + 1);
    }

    [[nodiscard]] bool isRightBelow(const Node& node, int block) const {
        const Node* other = sheet_.nodeOf(block);
        return other != nullptr && other->column == node.column && other->row == node.row + 1;
    }

    [[nodiscard]] bool continuesElsewhere(int block) const {
        return block >= 1 && flow_[block - 1].goesOn && !leadsDown(block);
    }

    [[nodiscard]] bool isWired(const Node& from, const Branch& branch) const {
        const Node* to = sheet_.nodeOf(branch.target);
        return to != nullptr && std::abs(to->column - from.column) <= kFarColumns &&
               !continuesElsewhere(branch.target - 1);
    }

    [[nodiscard]] QString nameOfBlock(int block) const {
        const QString& label = flow_[block - 1].label;
        return label.isEmpty() ? QString::number(block) : label;
    }

    /// `name`, and the page of `block` if that is on another sheet.
    [[nodiscard]] QString withPage(const QString& name, int block) const {
        if (drawing_.pages.empty() || sheet_.nodeOf(block) != nullptr)
            return name;
        return (drawing_.options.namesSheets ? tr("%1, sheet %2") : tr("%1, p. %2"))
            .arg(name, QString::number(drawing_.pages[block]));
    }

    /// The blocks on other sheets that lead to this one, by rising number.
    [[nodiscard]] QList<int> distantSourcesOf(int block) const {
        QList<int> sources = drawing_.sources.values(block);
        if (continuesElsewhere(block - 1))
            sources << block - 1;
        sources.removeIf([this](int source) { return sheet_.nodeOf(source) != nullptr; });
        std::ranges::sort(sources);
        return sources;
    }

    /// The block's name, and the pages of the `sources`.
    [[nodiscard]] QString entryText(int block, const QList<int>& sources) const {
        std::set<int> pages;
        for (const int source : sources)
            pages.insert(drawing_.pages[source]);
        QStringList numbers;
        for (const int page : pages)
            numbers << QString::number(page);
        if (numbers.isEmpty())
            return nameOfBlock(block);
        return (drawing_.options.namesSheets ? tr("%1, from sheet %2") : tr("%1, from p. %2"))
            .arg(nameOfBlock(block), numbers.join(", "));
    }

    /// The line above the block may be taken, so the connector stands beside it. Returns the connector's top.
    double addSideEntry(Node& node, const QList<int>& sources) {
        double bottom = node.symbol.bounds.top() - 3;
        for (const DiagramText& note : node.notes)
            bottom = note.box.right() > 0 ? std::min(bottom, note.box.top() - 2) : bottom;
        const QRectF box = addConnector(node, entryText(node.block, sources), [&](QRectF& moved) {
            moved.moveBottomLeft({kStub, std::floor(bottom)});
        });
        const QPointF joint(0, box.center().y());
        for (const int source : sources) {
            entryStubs_.push_back(
                {source, node.block,
                 QPolygonF{QPointF(kStub, joint.y()), joint, QPointF(0, node.symbol.bodyBox.top())}});
        }
        return box.top();
    }

    /// Branches with different captions leave on different sides, so that it is plain which is whose.
    std::array<Exit, 3> chooseExits(std::size_t index) {
        const Node& node = sheet_.nodes[index];
        const FlowBlock& block = flow_[node.block - 1];
        std::array<Exit, 3> exits;
        // Connectors cannot share a side with a wire, so they choose first.
        std::vector<Branch> branches = block.branches;
        std::ranges::stable_partition(branches, [&](const Branch& branch) { return !isWired(node, branch); });
        for (const Branch& branch : branches) {
            const bool wired = isWired(node, branch);
            const bool rightwards = wired && sheet_.nodeOf(branch.target)->column > node.column;
            const Side wanted = rightwards || !wired ? Side::Right : Side::Left;
            const Side opposite = wanted == Side::Right ? Side::Left : Side::Right;
            const auto suits = [&](Side side) {
                const Exit& exit = exits[static_cast<std::size_t>(side)];
                return !exit.isUsed() ||
                       (exit.isWired == wired && exit.captions == QStringList{branch.caption});
            };
            const bool prefersBelow =
                !suits(wanted) || (wired && block.branches.size() == 1 &&
                                   isDirect(node, branch, Side::Below) && !isDirect(node, branch, wanted));
            const bool isFreeBelow = !takenCells_.contains({node.column, node.row + 1}) && suits(Side::Below);
            Side side = wanted;
            if (wired && !block.goesOn && block.verb == Verb::Transfer &&
                (isRightBelow(node, branch.target) || (isFreeBelow && prefersBelow)))
                side = Side::Below;
            else if (!suits(wanted) &&
                     (suits(opposite) || exits[static_cast<std::size_t>(wanted)].isWired != wired))
                side = opposite;
            Exit& exit = exits[static_cast<std::size_t>(side)];
            if (!exit.captions.contains(branch.caption))
                exit.captions.append(branch.caption);
            if (wired && exit.toConnectors.empty()) {
                exit.isWired = true;
                if (side == Side::Left && sheet_.nodeOf(branch.target)->row == node.row &&
                    isDirect(node, branch, side))
                    enteredFromRight_.insert(branch.target);
                wires_.push_back({index, sheet_.indexOfBlock.value(branch.target), side, branch.dashed,
                                  block.verb != Verb::Match, isDirect(node, branch, side)});
            } else {
                exit.toConnectors.push_back(branch);
            }
        }
        return exits;
    }

    [[nodiscard]] bool isDirect(const Node& node, const Branch& branch, Side side) const {
        const Node& target = *sheet_.nodeOf(branch.target);
        if (side == Side::Below) {
            if (isRightBelow(node, branch.target))
                return true;
            for (int row = node.row + 1; row <= target.row; ++row)
                if (takenCells_.contains({node.column, row}))
                    return false;
            return target.row > node.row && target.column != node.column;
        }
        // Only rightwards may it go far, or two could meet head on.
        if (side == Side::Right ? target.column <= node.column : target.column != node.column - 1)
            return false;
        for (int column = node.column + 1; column < target.column; ++column)
            if (takenCells_.contains({column, node.row}))
                return false;
        const FlowBlock& block = flow_[branch.target - 1];
        if (target.row == node.row)
            return std::abs(target.column - node.column) == 1 && block.branches.empty();
        return target.row == node.row + 1 && !takenCells_.contains({target.column, node.row}) &&
               block.heading.isEmpty();
    }

    /// Adds a connector whose box is centred on the origin until `place` moves it.
    template <class Placer>
    QRectF addConnector(Node& node, const QString& text, Placer place) {
        DiagramText line = lettering_.line(text, TextRole::Caption, 320);
        QRectF box(0, 0, std::max(kConnectorHeight, std::ceil(line.box.width()) + 12), kConnectorHeight);
        box.moveCenter({});
        place(box);
        line.box.moveCenter(box.center());
        node.notes.push_back(std::move(line));
        node.connectors.push_back(box);
        return box;
    }

    void addSideExit(Node& node, const Exit& exit, bool right) {
        const double direction = right ? 1 : -1;
        const double edge = right ? node.symbol.bounds.right() : node.symbol.bounds.left();
        double reach = kStub;
        QStringList captions = exit.captions;
        captions.removeAll(QString());
        if (!captions.isEmpty()) {
            DiagramText caption = lettering_.line(captions.join(", "), TextRole::Caption, 100);
            caption.box.moveTopLeft({right ? edge + 3 : edge - 3 - caption.box.width(), -kLineHeight - 1});
            reach = std::max(reach, caption.box.width() + 14);
            node.notes.push_back(std::move(caption));
        }
        if (exit.toConnectors.empty())
            return;
        QStringList names;
        for (const Branch& branch : exit.toConnectors)
            names.append(branch.target == 0 ? branch.address
                                            : withPage(nameOfBlock(branch.target), branch.target));
        const double end = std::round(edge + direction * reach);
        addConnector(node, names.join("; "),
                     [&](QRectF& box) { right ? box.moveLeft(end) : box.moveRight(end); });
        const QPolygonF line{QPointF(right ? node.symbol.rightPort : node.symbol.leftPort, 0),
                             QPointF(end, 0)};
        for (const Branch& branch : exit.toConnectors)
            stubs_.push_back({node.block, branch.target, line, branch.dashed});
    }

    /// The number stands at the symbol's upper left corner, and the label to the left of it.
    void addNumberAndLabel(Node& node, const Exit& left) {
        const double bottom = left.isUsed() ? -kLineHeight - 2 : -6;
        const QString digits = QString::number(node.block);
        QRectF number(0, 0, lettering_.width(digits, TextRole::Number), kLineHeight);
        number.moveBottomRight({node.symbol.bounds.left() - 8, bottom});
        node.notes.push_back({number, digits, TextRole::Number});

        const QStringList lines = lettering_.wrap(flow_[node.block - 1].label, TextRole::Label, 100, 4);
        double top = bottom - kLineHeight * static_cast<double>(lines.size());
        for (const QString& line : lines) {
            const double width = lettering_.width(line, TextRole::Label);
            node.notes.push_back(
                {QRectF(number.left() - 7 - width, top, width, kLineHeight), line, TextRole::Label});
            top += kLineHeight;
        }
    }

    /// Returns the lower edge of the comment.
    double addComment(Node& node, const Exit& right) {
        const QString& comment = flow_[node.block - 1].comment;
        if (!drawing_.options.comments || comment.isEmpty())
            return 0;
        const QStringList lines = lettering_.wrap(comment, TextRole::Comment, kCommentWidth, 6);
        double top = -kLineHeight * static_cast<double>(lines.size()) / 2;
        if (right.isUsed() || enteredFromRight_.contains(node.block))
            top = right.toConnectors.empty() ? 3 : kConnectorHeight / 2 + 1;
        for (const QString& line : lines) {
            const QRectF box(node.symbol.bounds.right() + 8, top, lettering_.width(line, TextRole::Comment),
                             kLineHeight);
            node.notes.push_back({box, line, TextRole::Comment});
            top += kLineHeight;
        }
        return top;
    }

    void addAbove(Node& node) {
        const FlowBlock& block = flow_[node.block - 1];
        double top = node.symbol.bounds.top();
        const QList<int> sources = distantSourcesOf(node.block);
        if (continuesElsewhere(node.block - 1)) {
            const double bottom = std::min(top, -2 * kLineHeight) - kStub;
            const QRectF box = addConnector(node, entryText(node.block, sources),
                                            [&](QRectF& moved) { moved.moveBottom(bottom); });
            const QPolygonF line{QPointF(0, bottom), QPointF(0, node.symbol.bodyBox.top())};
            entryStubs_.push_back({node.block - 1, node.block, line});
            for (const int source : sources) {
                if (source != node.block - 1)
                    entryStubs_.push_back({source, node.block, line});
            }
            top = box.top();
        } else if (!sources.isEmpty()) {
            top = addSideEntry(node, sources);
        }
        if (!drawing_.options.comments || block.heading.isEmpty())
            return;
        const QStringList lines = lettering_.wrap(block.heading, TextRole::Heading, 200, 2);
        for (const DiagramText& note : node.notes)
            top = std::min(top, note.box.top());
        top = std::min(top, -2 * kLineHeight) - 8 - kLineHeight * static_cast<double>(lines.size());
        for (const QString& line : lines) {
            const double width = lettering_.width(line, TextRole::Heading);
            const double left = std::max(-width / 2, node.symbol.bounds.left() - 10);
            node.notes.push_back({QRectF(left, top, width, kLineHeight), line, TextRole::Heading});
            top += kLineHeight;
        }
    }

    void addBelow(Node& node, const Exit& below, double commentBottom) {
        const FlowBlock& block = flow_[node.block - 1];
        const double edge = node.symbol.bounds.bottom();
        double bottom = edge;
        const QString caption = block.goesOn ? block.nextCaption : below.captions.value(0);
        if (!caption.isEmpty()) {
            DiagramText text = lettering_.line(caption, TextRole::Caption, 100);
            text.box.moveTopRight({-6, std::max(edge, kConnectorHeight / 2 + kLineHeight)});
            bottom = text.box.bottom();
            node.notes.push_back(std::move(text));
        }
        if (drawing_.options.roomForRun) {
            node.countBox = QRectF(node.symbol.bounds.left() - 50, kConnectorHeight / 2, 45, kLineHeight);

            if (block.entity.kind != Kind::None)
                node.gaugeBox = QRectF(8, std::max(edge, commentBottom) + 1, 140, kLineHeight);
        }
        if (continuesElsewhere(node.block)) {
            const double top = std::max({bottom, commentBottom, node.gaugeBox.bottom()}) + kStub;
            addConnector(node, withPage(nameOfBlock(node.block + 1), node.block + 1),
                         [&](QRectF& box) { box.moveTop(top); });
            stubs_.push_back({node.block, node.block + 1,
                              QPolygonF{QPointF(0, node.symbol.bodyBox.bottom()), QPointF(0, top)}});
        }
    }

    void addNotes(Node& node, const std::array<Exit, 3>& exits) {
        const auto& [left, right, below] = exits;
        addSideExit(node, left, false);
        addSideExit(node, right, true);
        addNumberAndLabel(node, left);
        const double commentBottom = addComment(node, right);
        addAbove(node);
        addBelow(node, below, commentBottom);
        node.extent = node.symbol.bounds | node.countBox | node.gaugeBox;
        for (const DiagramText& note : node.notes)
            node.extent |= note.box;
        for (const QRectF& connector : node.connectors)
            node.extent |= connector;
    }

    const Drawing& drawing_;
    const Flowchart& flow_;
    Lettering& lettering_;
    Sheet sheet_;
    QSet<int> enteredFromRight_;
    QSet<std::pair<int, int>> takenCells_;
    std::vector<Wire> wires_;
    std::vector<Arrow> stubs_;      ///< to a connector, about the centre of the block that they leave
    std::vector<Arrow> entryStubs_; ///< from one, about the centre of the block that they enter
};

} // namespace

Sheet layOut(const Flowchart& flow, const LayoutOptions& options) {
    Drawing drawing(flow, options);
    return SheetMaker(drawing).make(sequencesOf(flow, kUnlimitedRows), kUnlimitedRows);
}

std::vector<Sheet> layOutPages(const Flowchart& flow, QSizeF page, const LayoutOptions& options) {
    constexpr double kUsualRowHeight = 80;
    constexpr double kTallestShare = 1.12;
    const int mostRows = std::max(4, static_cast<int>(page.height() / kUsualRowHeight));
    std::vector<Sequence> all = sequencesOf(flow, mostRows);
    Drawing drawing(flow, options);
    drawing.pages.assign(flow.size() + 1, 1);
    for (std::size_t index = 0; index < flow.size(); ++index) {
        for (const Branch& branch : flow[index].branches)
            drawing.sources.insert(branch.target, static_cast<int>(index) + 1);
    }
    const auto make = [&](std::span<const Sequence> sequences) {
        return SheetMaker(drawing).make(sequences, mostRows);
    };

    std::vector<std::span<const Sequence>> contents;
    const auto fits = [&](std::span<Sequence> sequences) {
        for (const bool fillsRoom : {false, true}) {
            sequences.back().fillsRoom = fillsRoom;
            const QSizeF size = make(sequences).size;
            if (size.width() <= page.width() && size.height() <= kTallestShare * page.height())
                return true;
        }
        sequences.back().fillsRoom = false;
        return false;
    };
    for (std::span<Sequence> rest = all; !rest.empty();) {
        std::size_t count = 1;
        while (count < rest.size() && fits(rest.first(count + 1)))
            ++count;
        for (const Sequence& sequence : rest.first(count))
            std::fill_n(drawing.pages.begin() + sequence.first, sequence.size(),
                        1 + static_cast<int>(contents.size()));
        contents.emplace_back(rest.first(count));
        rest = rest.subspan(count);
    }
    std::vector<Sheet> sheets;
    sheets.reserve(contents.size());
    for (const auto& sequences : contents)
        sheets.push_back(make(sequences));
    return sheets;
}

} // namespace gpss::ui
