#pragma once

#include "ui/session/session.h"

#include <QWidget>

#include <memory>

namespace gpss::ui {

class Study;

/// The view of a model's study: it sets up a sweep or a search, and shows the answer, charts and tables.
/// It wants a wide area.
class ExperimentPanel : public QWidget {
    Q_OBJECT

public:
    explicit ExperimentPanel(Study* study, QWidget* parent = nullptr);
    ~ExperimentPanel() override;

    /// "Vary this": makes an EQU name, a savevalue or a storage a factor, and focuses its values.
    void vary(const QString& name);
    /// Makes the points of a CSV file the design, or says in the notes why it cannot.
    void usePointsFile(const QString& path);
    void run();
    /// Returns what went wrong, or an empty string. The files are named `*.experiment.json`.
    [[nodiscard]] QString save(const QString& path);

signals:
    /// The receiver should pass this request to `Session::load`, and show the debugger.
    void replicationRequested(const gpss::ui::RunRequest& request);
    /// The user chose an experiment's file, which may be for another model.
    void openRequested(const QString& path);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace gpss::ui
