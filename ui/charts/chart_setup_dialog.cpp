#include "ui/charts/chart_setup_dialog.h"

#include "engine/source/number_text.h"
#include "ui/charts/chart_layout.h"
#include "ui/kit/plain_label.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QGroupBox>
#include <QLineEdit>
#include <QPushButton>

namespace gpss::ui {
namespace {

/// The keypad of many countries types a comma.
std::optional<double> figureIn(const QLineEdit* field) {
    const std::optional<double> figure = finiteNumberIn(field->text().replace(u',', u'.'));
    return figure && isPlottable(*figure) ? figure : std::nullopt;
}

QLineEdit* namedField(const QString& name, const QString& placeholder) {
    auto* field = new QLineEdit;
    field->setObjectName(name);
    field->setPlaceholderText(placeholder);
    return field;
}

} // namespace

AxisScale ChartSetupDialog::AxisFields::scale() const {
    return {figureIn(low), figureIn(high), logarithmic->isChecked()};
}

QString ChartSetupDialog::AxisFields::problem() const {
    for (const QLineEdit* end : {low, high}) {
        if (!end->text().trimmed().isEmpty() && !figureIn(end))
            return tr("%1 is not a number. Type one such as 2.5, or leave the field empty.").arg(end->text());
        if (logarithmic->isChecked() && figureIn(end).value_or(1) <= 0)
            return tr("A logarithmic scale has only numbers above 0. Type one such as 0.1.");
    }
    if (figureIn(low) && figureIn(high) && figureIn(low) >= figureIn(high))
        return tr("The axis ends before it begins. Type a larger number for its end.");
    return {};
}

ChartSetupDialog::AxisFields ChartSetupDialog::makeAxis(const QString& name, const QString& prefix,
                                                        const QString& ownTitle, bool isNumeric) {
    const AxisFields axis{new QGroupBox(name), namedField(prefix + "Title", ownTitle),
                          namedField(prefix + "Low", tr("automatic")),
                          namedField(prefix + "High", tr("automatic")),
                          new QCheckBox(tr("Logarithmic scale"))};
    axis.logarithmic->setObjectName(prefix + "Logarithmic");
    axis.logarithmic->setToolTip(tr("Figures of 0 or less fall outside a logarithmic scale"));
    auto* form = new QFormLayout(axis.box);
    form->addRow(tr("Axis title:"), axis.title);
    form->addRow(tr("Begins at:"), axis.low);
    form->addRow(tr("Ends at:"), axis.high);
    form->addRow(axis.logarithmic);
    for (QWidget* field : std::initializer_list<QWidget*>{axis.low, axis.high, axis.logarithmic})
        field->setEnabled(isNumeric);
    return axis;
}

ChartSetupDialog::ChartSetupDialog(const ChartData& chart, const ChartSetup& setup, QWidget* parent)
    : QDialog(parent), title_(namedField("title", chart.title)),
      axes_{makeAxis(tr("Horizontal axis"), "x", chart.xTitle, !chart.heatMap && chart.categories.isEmpty()),
            makeAxis(tr("Vertical axis"), "y", chart.yTitle, !chart.heatMap)},
      refusal_(plainLabel()) {
    setWindowTitle(tr("Titles and Axes"));
    refusal_->setObjectName("refusal");
    auto* buttons =
        new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel | QDialogButtonBox::Reset);
    auto* axesRow = new QHBoxLayout;
    for (const AxisFields& axis : axes_)
        axesRow->addWidget(axis.box);
    auto* form = new QFormLayout(this);
    form->addRow(tr("Chart title:"), title_);
    form->addRow(axesRow);
    form->addRow(refusal_);
    form->addRow(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &ChartSetupDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons->button(QDialogButtonBox::Reset), &QPushButton::clicked, this, [this] { fill({}); });
    fill(setup);
    resize(sizeHint().expandedTo({46 * fontMetrics().height(), 0}));
}

void ChartSetupDialog::fill(const ChartSetup& setup) {
    const auto fillAxis = [](const AxisFields& axis, const QString& title, const AxisScale& scale) {
        axis.title->setText(title);
        axis.low->setText(scale.low ? figureText(*scale.low) : QString());
        axis.high->setText(scale.high ? figureText(*scale.high) : QString());
        axis.logarithmic->setChecked(scale.isLogarithmic);
    };
    title_->setText(setup.title);
    fillAxis(axes_[0], setup.xTitle, setup.xScale);
    fillAxis(axes_[1], setup.yTitle, setup.yScale);
    refusal_->clear();
}

ChartSetup ChartSetupDialog::setup() const {
    return {title_->text().trimmed(), axes_[0].title->text().trimmed(), axes_[1].title->text().trimmed(),
            axes_[0].scale(), axes_[1].scale()};
}

void ChartSetupDialog::accept() {
    for (const AxisFields& axis : axes_) {
        if (const QString problem = axis.problem(); !problem.isEmpty()) {
            refusal_->setText(axis.box->title() + ". " + problem);
            axis.low->setFocus();
            return;
        }
    }
    QDialog::accept();
}

} // namespace gpss::ui
