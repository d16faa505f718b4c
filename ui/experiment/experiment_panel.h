#pragma once

#include "ui/session/session.h"

#include <QWidget>

#include <functional>
#include <memory>

namespace gpss::ui {

/// The model that an experiment runs.
struct ExperimentModel {
    std::shared_ptr<const Translation> translation; ///< null if no document is open
    QString path;                                   ///< empty if it has not been saved
    ModelOptions options;
};

/// Sets up a sweep with replications, runs it on all cores, and charts the results. It wants a wide area.
class ExperimentPanel : public QWidget {
    Q_OBJECT

public:
    explicit ExperimentPanel(QWidget* parent = nullptr);
    ~ExperimentPanel() override;

    /// `source` gives the front document, freshly translated. It is asked whenever the model is needed.
    void setModelSource(std::function<ExperimentModel()> source);
    /// "Vary this": makes an EQU name, a savevalue or a storage a factor, and focuses its values.
    void vary(const QString& name);

    void run();
    /// Finished replications are kept.
    void cancel();
    [[nodiscard]] bool isRunning() const;

    /// Both return what went wrong, or an empty string. The files are named `*.experiment.json`.
    [[nodiscard]] QString open(const QString& path);
    [[nodiscard]] QString save(const QString& path);

signals:
    /// `Session::load` this, with the request's model at the front, and show the debugger.
    void replicationRequested(const gpss::ui::RunRequest& request);
    /// An opened experiment names this model: bring it to the front before returning.
    void modelRequested(const QString& path);
    void runningChanged(bool isRunning);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace gpss::ui
