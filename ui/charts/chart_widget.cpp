#include "ui/charts/chart_widget.h"

#include "ui/charts/chart_export.h"
#include "ui/charts/chart_setup_dialog.h"
#include "ui/charts/plot.h"
#include "ui/charts/plot_marks.h"
#include "ui/charts/plot_view.h"
#include "ui/kit/clipboard.h"
#include "ui/kit/icons.h"
#include "ui/kit/retranslation.h"
#include "ui/kit/saving.h"
#include "ui/kit/table_export.h"

#include <QAction>
#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QMimeData>
#include <QToolBar>

#include <algorithm>

namespace gpss::ui {

struct ChartWidget::Parts {
    PlotView* view = new PlotView;
    QToolBar* bar = new QToolBar;
    QAction* zoomIn = nullptr;
    QAction* zoomOut = nullptr;
    QAction* showAll = nullptr;
    QAction* copy = nullptr;
    QAction* copyFigures = nullptr;
    QAction* save = nullptr;
    QAction* setUp = nullptr;
    ChartData given; ///< before the user's setup
    ChartSetups ownSetups;
    ChartSetups* setups = &ownSetups;

    void draw() const {
        view->plot().setContent(withSetup(given, *setups));
        describe();
    }

    void askSetup() const {
        const QString key = setupKeyOf(given);
        ChartSetupDialog dialog(given, setups->value(key), view);
        if (dialog.exec() != QDialog::Accepted)
            return;
        setups->insert(key, dialog.setup());
        draw();
    }

    template <class Slot>
    QAction* addAction(const char* icon, const QList<QKeySequence>& keys, Slot slot) {
        auto* action = new QAction(themedIcon(icon), {}, view);
        action->setObjectName(icon);
        action->setShortcuts(keys);
        action->setShortcutContext(Qt::WidgetShortcut);
        connect(action, &QAction::triggered, view, slot);
        view->addAction(action);
        bar->addAction(action);
        return action;
    }

    [[nodiscard]] std::optional<QRectF> zoom() const {
        return view->plot().hasZoom() ? std::optional(view->plot().range()) : std::nullopt;
    }

    void retranslate() const {
        zoomIn->setText(tr("Zoom In"));
        zoomOut->setText(tr("Zoom Out"));
        showAll->setText(tr("Show the Whole Chart"));
        copy->setText(tr("Copy Chart"));
        copyFigures->setText(tr("Copy the Chart's Figures"));
        setUp->setText(tr("Titles and Axes…"));
        save->setText(tr("Export Chart…"));
        bar->setAccessibleName(tr("Chart tools"));
        describe();
    }

    void describe() const {
        const ChartData& chart = view->plot().content();
        view->setAccessibleName(tr("Chart: %1").arg(chart.title));
        QStringList parts{tr("%1 against %2.").arg(chart.yTitle, chart.xTitle)};
        for (const ChartSeries& series : chart.series) {
            if (series.points.isEmpty())
                continue;
            const auto [least, most] = std::ranges::minmax(series.points, {}, &QPointF::y);
            parts.append(
                tr("%1: from %2 to %3.").arg(series.name, shortFigure(least.y()), shortFigure(most.y())));
        }
        view->setAccessibleDescription(parts.join(u' '));
    }
};

ChartWidget::ChartWidget(QWidget* parent) : QWidget(parent), parts_(std::make_unique<Parts>()) {
    constexpr double kZoomFactor = 1.5;
    Parts& parts = *parts_;
    PlotView* view = parts.view;
    parts.zoomIn =
        parts.addAction("zoom-in", {Qt::Key_Plus, Qt::Key_Equal}, [view] { view->zoomBy(kZoomFactor); });
    parts.zoomOut = parts.addAction("zoom-out", {Qt::Key_Minus}, [view] { view->zoomBy(1 / kZoomFactor); });
    parts.showAll = parts.addAction("zoom-fit", {Qt::Key_0}, [view] { view->plot().zoomTo(std::nullopt); });
    parts.setUp = parts.addAction("axes", {}, [this] { parts_->askSetup(); });
    parts.copy = parts.addAction("copy", {}, [this] { copy(); });
    parts.copyFigures =
        view->addAction(QString(), this, [this] { copyTables(std::vector{tableOf(chart())}); });
    parts.save = parts.addAction("export", {}, [this] {
        askAndSave(this, tr("Export Chart"), fileNameFor(chart().title),
                   {tr("PNG image (*.png)"), tr("SVG image (*.svg)"), tr("Excel workbook (*.xlsx)"),
                    tr("CSV table (*.csv)")},
                   [this](const QString& path) { return save(path); });
    });
    view->setContextMenuPolicy(Qt::ActionsContextMenu);
    view->plot().setLook(palette(), font());
    parts.bar->setOrientation(Qt::Vertical);
    parts.bar->setIconSize({16, 16});
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(view, 1);
    layout->addWidget(parts.bar);
    setFocusProxy(view);
    keepTranslated(this, [this] { parts_->retranslate(); });
    onChange(this, {QEvent::PaletteChange, QEvent::FontChange},
             [this] { parts_->view->plot().setLook(palette(), font()); });
}

ChartWidget::~ChartWidget() = default;

void ChartWidget::setChart(ChartData chart) {
    parts_->given = std::move(chart);
    parts_->draw();
}

void ChartWidget::keepSetupsIn(ChartSetups* setups) {
    parts_->setups = setups;
    parts_->draw();
}

const ChartData& ChartWidget::chart() const {
    return parts_->view->plot().content();
}

void ChartWidget::copy() const {
    auto* copied = new QMimeData;
    copied->setImageData(imageOf(chart(), parts_->zoom()));
    copied->setData("text/csv", csvOf(chart()));
    QGuiApplication::clipboard()->setMimeData(copied);
}

QString ChartWidget::save(const QString& path) const {
    const QString format = formatOf(path);
    if (format == "csv" || format == "xlsx")
        return saveTables(std::vector{tableOf(chart())}, path);
    if (format == "svg")
        return writeFile(path, svgOf(chart(), parts_->zoom()));
    if (format == "png")
        return writeFile(path, pngOf(imageOf(chart(), parts_->zoom())));
    return tr("The name of a chart's file must end in .png, .svg, .xlsx or .csv.");
}

bool ChartWidget::event(QEvent* event) {
    // Ctrl+C is taken as a key, because the window has a shortcut of its own for it.
    const bool isKey = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    if (!isKey || !static_cast<QKeyEvent*>(event)->matches(QKeySequence::Copy))
        return QWidget::event(event);
    if (event->type() == QEvent::KeyPress)
        copy();
    event->accept();
    return true;
}

} // namespace gpss::ui
