#include "ui/diagram/block_palette.h"

#include "engine/analysis/manual.h"
#include "engine/language/words.h"
#include "ui/diagram/diagram_view.h"
#include "ui/kit/retranslation.h"

#include <QMimeData>
#include <QPainter>
#include <QScrollBar>

#include <algorithm>

namespace gpss::ui {
namespace {

constexpr QSize kSymbolIconSize(40, 22);

QPixmap symbolIcon(Verb verb, Lettering& lettering, const QColor& foreground) {
    constexpr int kSharpness = 2;
    FlowBlock block;
    block.verb = verb;
    const Symbol symbol = symbolOf(block, lettering);
    QPixmap pixmap(kSymbolIconSize * kSharpness);
    pixmap.setDevicePixelRatio(kSharpness);
    pixmap.fill(Qt::transparent);
    const double scale = std::min((kSymbolIconSize.width() - 2) / symbol.bounds.width(),
                                  (kSymbolIconSize.height() - 2) / symbol.bounds.height());
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(kSymbolIconSize.width() / 2.0, kSymbolIconSize.height() / 2.0);
    painter.scale(scale, scale);
    painter.translate(-symbol.bounds.center());
    paintOutline(painter, symbol, QPen(foreground, 1 / scale));
    painter.end();
    return pixmap;
}

} // namespace

BlockPalette::BlockPalette(QWidget* parent) : QListWidget(parent) {
    setIconSize(kSymbolIconSize);
    setFrameShape(QFrame::NoFrame);
    setDragDropMode(DragOnly);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(this, &QListWidget::itemActivated, this, [this](const QListWidgetItem* item) {
        emit verbChosen(static_cast<Verb>(item->data(Qt::UserRole).toInt()));
    });
    onChange(this, {QEvent::LanguageChange, QEvent::PaletteChange, QEvent::FontChange}, [this] {
        if (dialect_)
            fill();
    });
}

void BlockPalette::setDialect(Dialect dialect) {
    if (std::exchange(dialect_, dialect) != dialect)
        fill();
}

void BlockPalette::fill() {
    std::vector<Verb> order{Verb::Generate, Verb::Terminate, Verb::Advance, Verb::Seize,     Verb::Release,
                            Verb::Queue,    Verb::Depart,    Verb::Enter,   Verb::Leave,     Verb::Transfer,
                            Verb::Test,     Verb::Gate,      Verb::Assign,  Verb::Savevalue, Verb::Tabulate};
    for (const VerbInfo& info : verbs())
        if (info.isBlock() && info.isIn(*dialect_) && std::ranges::count(order, info.verb) == 0)
            order.push_back(info.verb);
    clear();
    Lettering lettering;
    for (const Verb verb : order) {
        QIcon icon(symbolIcon(verb, lettering, palette().color(QPalette::Active, QPalette::Text)));
        icon.addPixmap(
            symbolIcon(verb, lettering, palette().color(QPalette::Active, QPalette::HighlightedText)),
            QIcon::Selected);
        auto* item = new QListWidgetItem(icon, toText(infoOf(verb).name), this);
        item->setToolTip(summaryOf(item->text()));
        item->setData(Qt::UserRole, static_cast<int>(verb));
    }
    setCurrentRow(0);
    setFixedWidth(sizeHintForColumn(0) + verticalScrollBar()->sizeHint().width() + 4);
}

QMimeData* BlockPalette::mimeData(const QList<QListWidgetItem*>& items) const {
    auto* dragged = new QMimeData;
    if (!items.isEmpty())
        dragged->setData(kVerbMimeType, items.first()->data(Qt::UserRole).toByteArray());
    return dragged;
}

} // namespace gpss::ui
