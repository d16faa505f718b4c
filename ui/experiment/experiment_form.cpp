#include "ui/experiment/experiment_form.h"

#include "engine/experiment/fraction.h"
#include "ui/experiment/design_box.h"
#include "ui/experiment/factor_list.h"
#include "ui/experiment/figure_box.h"
#include "ui/experiment/form_fields.h"
#include "ui/experiment/goal_box.h"
#include "ui/experiment/result_charts.h"
#include "ui/kit/plain_label.h"
#include "ui/kit/retranslation.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QGroupBox>
#include <QLabel>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>

#include <limits>

namespace gpss::ui {
namespace {

constexpr int kMostMeasuresOffered = 90;
/// Six factors with two values each are 64 points, which still run in good time.
constexpr std::size_t kMostFactorsProposed = 6;
constexpr double kLongestWarmup = 1e15;

} // namespace

ExperimentForm::ExperimentForm(QWidget* parent)
    : QWidget(parent), factorGroup_(new QGroupBox), factors_(new FactorList), design_(new DesignBox),
      size_(plainLabel()), goal_(new GoalBox), measureGroup_(new QGroupBox), measures_(linesBox(3)),
      addMeasure_(new QPushButton), runGroup_(new QGroupBox), runForm_(new QFormLayout(runGroup_)),
      replications_(countBox(kMaxRuns)), warmup_(new FigureBox(0, kLongestWarmup)),
      warmupUnit_(new QComboBox), seeksPrecision_(new QCheckBox), precision_(new FigureBox(0.001, 100)),
      maxReplications_(countBox(kMaxRuns)), confidence_(new FigureBox(50, 99.99)), seed_(countBox(kMaxSeed)),
      commands_(linesBox(2)) {
    auto* factorLayout = new QVBoxLayout(factorGroup_);
    factorLayout->addWidget(factors_);
    factorLayout->addWidget(design_);
    factorLayout->addWidget(size_);
    auto* measureLayout = new QVBoxLayout(measureGroup_);
    measureLayout->addWidget(measures_);
    measureLayout->addWidget(addMeasure_, 0, Qt::AlignLeft);
    runForm_->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    runForm_->addRow(" ", replications_);
    runForm_->addRow(" ", warmup_);
    runForm_->addRow(" ", warmupUnit_);
    runForm_->addRow(seeksPrecision_);
    runForm_->addRow(" ", precision_);
    runForm_->addRow(" ", maxReplications_);
    runForm_->addRow(" ", confidence_);
    runForm_->addRow(" ", seed_);
    runForm_->addRow(" ", commands_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(factorGroup_);
    layout->addWidget(goal_);
    layout->addWidget(measureGroup_);
    layout->addWidget(runGroup_);
    layout->addStretch();

    measures_->setObjectName("measures");
    replications_->setObjectName("replications");
    warmup_->setObjectName("warmup");
    warmupUnit_->setObjectName("warmupUnit");
    warmupUnit_->addItems({QString(), QString()});
    size_->setObjectName("size");
    commands_->setObjectName("commands");
    commands_->setPlaceholderText("START 1000");
    precision_->setSuffix(" %");
    confidence_->setSuffix(" %");
    addMeasure_->setMenu(new QMenu(this));
    connectFields();
    setExperiment({});
    keepTranslated(this, [this] { retranslate(); });
}

void ExperimentForm::connectFields() {
    connect(addMeasure_->menu(), &QMenu::aboutToShow, this, &ExperimentForm::modelNeeded);
    connect(factors_, &FactorList::candidatesNeeded, this, &ExperimentForm::modelNeeded);
    connect(goal_, &GoalBox::candidatesNeeded, this, &ExperimentForm::modelNeeded);
    connect(design_, &DesignBox::pointsFileNeeded, this, &ExperimentForm::pointsFileNeeded);
    connect(factors_, &FactorList::completed, goal_, &GoalBox::focusNextField);
    connect(warmupUnit_, &QComboBox::currentIndexChanged, this, [this](int unit) {
        warmup_->setDecimals(unit == Terminations ? 0 : precision_->decimals());
        warmup_->setMaximum(unit == Terminations ? std::numeric_limits<int>::max() : kLongestWarmup);
        emit edited();
    });
    connect(this, &ExperimentForm::edited, this, &ExperimentForm::followChoices);
    connect(factors_, &FactorList::edited, this, &ExperimentForm::edited);
    connect(design_, &DesignBox::edited, this, &ExperimentForm::edited);
    connect(goal_, &GoalBox::edited, this, &ExperimentForm::edited);
    connect(seeksPrecision_, &QCheckBox::toggled, this, &ExperimentForm::edited);
    for (const QPlainTextEdit* box : {measures_, commands_})
        connect(box, &QPlainTextEdit::textChanged, this, &ExperimentForm::edited);
    for (const auto* box : runGroup_->findChildren<QSpinBox*>())
        connect(box, &QSpinBox::valueChanged, this, &ExperimentForm::edited);
    for (const auto* box : runGroup_->findChildren<QDoubleSpinBox*>())
        connect(box, &QDoubleSpinBox::valueChanged, this, &ExperimentForm::edited);
}

void ExperimentForm::followChoices() {
    const bool isSearch = goal_->hasGoal();
    // A search decides by itself how many runs a point needs.
    runForm_->setRowVisible(seeksPrecision_, !isSearch);
    for (QWidget* field : std::initializer_list<QWidget*>{precision_, maxReplications_})
        runForm_->setRowVisible(field, !isSearch && seeksPrecision_->isChecked());
    nameField(*runForm_, replications_, tr("Replications"),
              isSearch
                  ? tr("The fewest runs with fresh seeds that confirm the best point, if the budget allows")
                  : tr("Independent runs at each point"));
    measures_->setPlaceholderText(
        isSearch ? tr("One expression to a line, to measure besides the goal and the limits.")
                 : tr("One expression to a line. If empty: all utilisations, queue lengths and waits."));
    factors_->lockFirst(design_->design().listedFactors());
    const Spread spread = isSearch ? Spread::Wide : Spread::Near;
    factors_->setSpread(design_->design().type == Design::Type::Fraction ? Spread::Ends : spread);
    size_->setText(sizeText());
    size_->setVisible(!size_->text().isEmpty());
}

QString ExperimentForm::sizeText() const {
    try {
        const Experiment setup = experiment();
        setup.check();
        if (setup.factors.empty())
            return {};
        if (setup.design.type == Design::Type::Fraction)
            return fractionText(setup);
        if (setup.goal || setup.precision > 0)
            return tr("Points: %1.").arg(setup.pointCount());
        return tr("Points: %1. Runs: %2.")
            .arg(setup.pointCount())
            .arg(setup.pointCount() * setup.replications);
    } catch (const ExperimentError&) {
        // A field is half typed. The line keeps its place, so that the form does not jump at each key.
        return QStringLiteral("…");
    }
}

Experiment ExperimentForm::experiment() const {
    const bool countsTerminations = warmupUnit_->currentIndex() == Terminations;
    return {.factors = factors_->factors(),
            .measures = linesOf(measures_),
            .commands = linesOf(commands_),
            .replications = replications_->value(),
            .precision = seeksPrecision_->isChecked() && !goal_->hasGoal() ? precision_->value() : 0,
            .maxReplications = maxReplications_->value(),
            .confidence = confidence_->value(),
            .warmup = countsTerminations ? 0 : warmup_->value(),
            .seed = seed_->value(),
            .warmupCount = countsTerminations ? static_cast<int>(warmup_->value()) : 0,
            .design = design_->design(),
            .goal = goal_->goal()};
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
    warmupUnit_->setCurrentIndex(experiment.warmupCount > 0 ? Terminations : TimeUnits);
    warmup_->setValue(experiment.warmupCount > 0 ? experiment.warmupCount : experiment.warmup);
    seed_->setValue(experiment.seed);
    design_->setDesign(experiment.design);
    goal_->setGoal(experiment.goal);
    followChoices();
}

void ExperimentForm::setWarmup(double time) {
    warmupUnit_->setCurrentIndex(TimeUnits);
    warmup_->setValue(time);
}

void ExperimentForm::proposeSweep() {
    goal_->setGoal({});
    factors_->suggest(1, Spread::Near);
}

void ExperimentForm::proposeSearch(const QString& expression, bool isMaximum) {
    goal_->seek(expression, isMaximum);
    factors_->suggest(kMostFactorsProposed, Spread::Wide);
}

void ExperimentForm::proposeEffects() {
    goal_->setGoal({});
    factors_->suggest(kMostFactorsProposed, Spread::Ends);
    if (linesOf(measures_).isEmpty())
        measures_->setPlainText(likelyGoals_.join('\n'));
}

void ExperimentForm::offer(const ParsedModel& model) {
    factors_->setCandidates(factorCandidates(model));
    const QStringList expressions = goalCandidates(model).mid(0, kMostMeasuresOffered);
    goal_->offer(expressions);
    likelyGoals_ = likelyGoals(model);
    QMenu* menu = addMeasure_->menu();
    menu->clear();
    for (const QString& measure : expressions) {
        menu->addAction(measureTitle(measure, model.dialect).replace("&", "&&"), this, [this, measure] {
            measures_->setPlainText((linesOf(measures_) << measure).join('\n'));
        });
    }
}

void ExperimentForm::retranslate() {
    factorGroup_->setTitle(tr("Factors"));
    measureGroup_->setTitle(tr("Measures"));
    measures_->setAccessibleName(tr("Measures"));
    addMeasure_->setText(tr("Add a measure"));
    runGroup_->setTitle(tr("Runs"));
    seeksPrecision_->setText(tr("Go on until precise enough"));

    const auto label = [this](QWidget* field, const QString& name, const QString& tip) {
        nameField(*runForm_, field, name, tip);
    };
    label(warmup_, tr("Warm-up"),
          tr("The statistics are reset at this time, or after this many terminations. The Warm-up tab "
             "suggests a time."));
    warmupUnit_->setItemText(TimeUnits, tr("time units"));
    warmupUnit_->setItemText(Terminations, tr("terminations"));
    warmupUnit_->setAccessibleName(tr("Unit of the warm-up"));
    warmupUnit_->setToolTip(tr("Terminations are counted as by START"));
    label(precision_, tr("Precision"), tr("The half-width of each interval, as a share of its mean"));
    label(maxReplications_, tr("At most"),
          tr("The most replications at a point, even if its interval is still too wide"));
    label(confidence_, tr("Confidence"), tr("How often such an interval holds the true mean"));
    label(seed_, tr("First seed"),
          tr("Each further replication takes the next seed, and every point uses the same seeds"));
    label(commands_, tr("Commands"),
          tr("Commands to perform after the model's own commands, one on each line"));
    followChoices();
}

} // namespace gpss::ui
