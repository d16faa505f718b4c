#include "ui/shell/arrangement.h"

#include "ui/kit/icons.h"
#include "ui/shell/commands.h"
#include "ui/shell/pane_stack.h"

#include <QAction>

#include <algorithm>
#include <map>
#include <utility>

namespace gpss::ui {
namespace {

/// What the settings call the panes that Step can begin with.
const std::map<Pane, QString> kSteppingPaneNames{
    {Pane::PhaseTable, "phase-table"}, {Pane::Entities, "entities"}, {Pane::Transaction, "transaction"},
    {Pane::Facilities, "facilities"},  {Pane::Watches, "watches"},   {Pane::Console, "console"}};

void restoreSizes(Arrangement::Sizes& sizes, const QVariant& columns, const QVariant& lowerShare) {
    sizes.columns = columns.toByteArray();
    if (lowerShare.isValid())
        sizes.lowerShare = std::clamp(lowerShare.toInt(), 1, kWholeShare - 1);
}

} // namespace

Arrangement::Arrangement(const Commands& commands)
    : showDiagram(commands[Command::ToggleDiagram]), showChains(commands[Command::ToggleChains]),
      showNetwork(commands[Command::SwapDiagram]), diagramAlone(commands[Command::DiagramAlone]),
      enlargeLower(commands[Command::EnlargeLower]) {
    showDiagram->setChecked(true);
    showChains->setChecked(true);
    enlargeLower->setIcon(themedIcon("expand"));
    enlargeLower->setIconVisibleInMenu(false);
    diagramAlone->setIcon(themedIcon("expand"));
    diagramAlone->setIconVisibleInMenu(false);
    connect(showDiagram, &QAction::toggled, this, [this] { diagramGaveWay_ = false; });
    connect(showNetwork, &QAction::triggered, this, [this] { showDiagram->setChecked(true); });
    connect(diagramAlone, &QAction::toggled, this, [this](bool isOn) {
        if (!isOn)
            return;
        enlargeLower->setChecked(false);
        if (mode_ != Mode::Step)
            setMode(Mode::Edit);
    });
    connect(enlargeLower, &QAction::toggled, this, [this](bool isOn) {
        enlargeLower->setIcon(themedIcon(isOn ? "collapse" : "expand"));
        if (isOn)
            diagramAlone->setChecked(false);
    });
    for (const QAction* action : {showDiagram, showChains, showNetwork, diagramAlone, enlargeLower})
        connect(action, &QAction::toggled, this, &Arrangement::changed);
}

void Arrangement::setMode(Mode mode) {
    if (std::exchange(mode_, mode) == mode)
        return;
    emit modeChanged();
    enlargeLower->setChecked(false);
    // The diagram may stay alone from Edit to Step, so that a run can be watched on it.
    if (mode == Mode::Results || mode == Mode::Experiment)
        diagramAlone->setChecked(false);
    emit changed();
}

void Arrangement::setCramped(bool isCramped) {
    if (isCramped && showDiagram->isChecked()) {
        showDiagram->setChecked(false);
        diagramGaveWay_ = true;
    } else if (!isCramped && diagramGaveWay_) {
        showDiagram->setChecked(true);
    }
}

QVariantMap Arrangement::state() const {
    return {{"editColumns", editSizes_.columns},
            {"editLower", editSizes_.lowerShare},
            {"stepColumns", stepSizes_.columns},
            {"stepLower", stepSizes_.lowerShare},
            {"pane", kSteppingPaneNames.at(steppingPane_)},
            {"diagram", showDiagram->isChecked() || diagramGaveWay_},
            {"network", showNetwork->isChecked()},
            {"chains", showChains->isChecked()}};
}

void Arrangement::restore(const QVariantMap& state) {
    restoreSizes(editSizes_, state["editColumns"], state["editLower"]);
    restoreSizes(stepSizes_, state["stepColumns"], state["stepLower"]);
    for (const auto& [pane, name] : kSteppingPaneNames) {
        if (name == state["pane"].toString())
            steppingPane_ = pane;
    }
    showDiagram->setChecked(state.value("diagram", true).toBool());
    showNetwork->setChecked(state["network"].toBool());
    showChains->setChecked(state.value("chains", true).toBool());
}

} // namespace gpss::ui
