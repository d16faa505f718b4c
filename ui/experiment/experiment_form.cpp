#include "ui/experiment/experiment_form.h"

#include "ui/experiment/factor_list.h"
#include "ui/experiment/figure_box.h"
#include "ui/experiment/result_charts.h"
#include "ui/kit/retranslation.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QGroupBox>
#include <QLabel>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>

namespace gpss::ui {
namespace {

constexpr int kMostMeasuresOffered = 90;

QSpinBox* countBox(int most) {
    auto* box = new QSpinBox;
    box->setRange(1, most);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    box->setMinimumWidth(box->fontMetrics().horizontalAdvance('0') * 11);
    return box;
}

QPlainTextEdit* linesBox(int lines) {
    auto* box = new QPlainTextEdit;
    box->setTabChangesFocus(true);
    box->setFixedHeight(box->fontMetrics().lineSpacing() * lines + 12);
    return box;
}

QStringList linesOf(const QPlainTextEdit* box) {
    QStringList lines;
    for (const QString& line : box->toPlainText().split('\n'))
        if (!line.trimmed().isEmpty())
            lines << line.trimmed();
    return lines;
}

} // namespace

ExperimentForm::ExperimentForm(QWidget* parent)
    : QWidget(parent), factorGroup_(new QGroupBox), factors_(new FactorList), measureGroup_(new QGroupBox),
      measures_(linesBox(3)), addMeasure_(new QPushButton), runGroup_(new QGroupBox),
      runForm_(new QFormLayout(runGroup_)), replications_(countBox(kMaxRuns)),
      warmup_(new FigureBox(0, 1e15)), seeksPrecision_(new QCheckBox), precision_(new FigureBox(0.001, 100)),
      maxReplications_(countBox(kMaxRuns)), confidence_(new FigureBox(50, 99.99)), seed_(countBox(kMaxSeed)),
      commands_(linesBox(2)) {
    (new QVBoxLayout(factorGroup_))->addWidget(factors_);
    auto* measureLayout = new QVBoxLayout(measureGroup_);
    measureLayout->addWidget(measures_);
    measureLayout->addWidget(addMeasure_, 0, Qt::AlignLeft);
    runForm_->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    runForm_->addRow(" ", replications_);
    runForm_->addRow(" ", warmup_);
    runForm_->addRow(seeksPrecision_);
    runForm_->addRow(" ", precision_);
    runForm_->addRow(" ", maxReplications_);
    runForm_->addRow(" ", confidence_);
    runForm_->addRow(" ", seed_);
    runForm_->addRow(" ", commands_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(factorGroup_);
    layout->addWidget(measureGroup_);
    layout->addWidget(runGroup_);
    layout->addStretch();

    measures_->setObjectName("measures");
    replications_->setObjectName("replications");
    warmup_->setObjectName("warmup");
    commands_->setObjectName("commands");
    commands_->setPlaceholderText("START 1000");
    precision_->setSuffix(" %");
    confidence_->setSuffix(" %");
    addMeasure_->setMenu(new QMenu(this));
    connect(addMeasure_->menu(), &QMenu::aboutToShow, this, &ExperimentForm::modelNeeded);
    connect(factors_, &FactorList::candidatesNeeded, this, &ExperimentForm::modelNeeded);
    for (QWidget* field : std::initializer_list<QWidget*>{precision_, maxReplications_}) {
        runForm_->setRowVisible(field, false);
        connect(seeksPrecision_, &QCheckBox::toggled, this,
                [this, field](bool isOn) { runForm_->setRowVisible(field, isOn); });
    }
    connect(factors_, &FactorList::edited, this, &ExperimentForm::edited);
    connect(seeksPrecision_, &QCheckBox::toggled, this, &ExperimentForm::edited);
    for (const auto* box : findChildren<QPlainTextEdit*>())
        connect(box, &QPlainTextEdit::textChanged, this, &ExperimentForm::edited);
    for (const auto* box : findChildren<QSpinBox*>())
        connect(box, &QSpinBox::valueChanged, this, &ExperimentForm::edited);
    for (const auto* box : findChildren<QDoubleSpinBox*>())
        connect(box, &QDoubleSpinBox::valueChanged, this, &ExperimentForm::edited);
    setExperiment({});
    keepTranslated(this, [this] { retranslate(); });
}

Experiment ExperimentForm::experiment() const {
    return {.factors = factors_->factors(),
            .measures = linesOf(measures_),
            .commands = linesOf(commands_),
            .replications = replications_->value(),
            .precision = seeksPrecision_->isChecked() ? precision_->value() : 0,
            .maxReplications = maxReplications_->value(),
            .confidence = confidence_->value(),
            .warmup = warmup_->value(),
            .seed = seed_->value()};
}

void ExperimentForm::setExperiment(const Experiment& experiment) {
    const QSignalBlocker quiet(this);
    factors_->setFactors(experiment.factors);
    measures_->setPlainText(experiment.measures.join('\n'));
    commands_->setPlainText(experiment.commands.join('\n'));
    replications_->setValue(experiment.replications);
    seeksPrecision_->setChecked(experiment.precision > 0);
    precision_->setValue(experiment.precision > 0 ? experiment.precision : 5);
    maxReplications_->setValue(experiment.maxReplications);
    confidence_->setValue(experiment.confidence);
    warmup_->setValue(experiment.warmup);
    seed_->setValue(experiment.seed);
}

void ExperimentForm::setWarmup(double time) {
    warmup_->setValue(time);
}

void ExperimentForm::offer(const ParsedModel& model) {
    factors_->setCandidates(factorCandidates(model));
    QMenu* menu = addMeasure_->menu();
    menu->clear();
    for (const QString& measure : measureCandidates(model).mid(0, kMostMeasuresOffered)) {
        menu->addAction(measureTitle(measure, model.dialect).replace("&", "&&"), this, [this, measure] {
            measures_->setPlainText((linesOf(measures_) << measure).join('\n'));
        });
    }
}

void ExperimentForm::retranslate() {
    factorGroup_->setTitle(tr("Factors"));
    measureGroup_->setTitle(tr("Measures"));
    measures_->setAccessibleName(tr("Measures"));
    measures_->setPlaceholderText(
        tr("One expression to a line. If empty: all utilisations, queue lengths and waits."));
    addMeasure_->setText(tr("Add a measure"));
    runGroup_->setTitle(tr("Runs"));
    seeksPrecision_->setText(tr("Go on until precise enough"));

    const auto label = [this](QWidget* field, const QString& name, const QString& tip) {
        qobject_cast<QLabel*>(runForm_->labelForField(field))->setText(name);
        field->setAccessibleName(name);
        field->setToolTip(tip);
    };
    label(replications_, tr("Replications"), tr("Independent runs at each point"));
    label(warmup_, tr("Warm-up"),
          tr("The statistics are reset at this time. The Warm-up tab suggests a value."));
    label(precision_, tr("Precision"), tr("The half-width of each interval, as a share of its mean"));
    label(maxReplications_, tr("At most"),
          tr("The most replications at a point, even if its interval is still too wide"));
    label(confidence_, tr("Confidence"), tr("How often such an interval holds the true mean"));
    label(seed_, tr("First seed"),
          tr("Each further replication takes the next seed, and every point uses the same seeds"));
    label(commands_, tr("Commands"),
          tr("Commands to perform after the model's own commands, one on each line"));
}

} // namespace gpss::ui
