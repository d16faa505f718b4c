#pragma once

#include <QWidget>

#include <memory>

namespace gpss::ui {

class Session;

/// A row of the chains for each phase.
class PhaseTablePanel : public QWidget {
    Q_OBJECT

public:
    explicit PhaseTablePanel(Session* session, QWidget* parent = nullptr);
    ~PhaseTablePanel() override;

    /// Puts the table on the clipboard, as text and as HTML.
    void copy() const;
    /// Asks for a file name, and saves.
    void exportTable();
    /// Writes XLSX, CSV, Markdown, HTML or PDF, as the name asks. Returns what went wrong, or an empty
    /// string.
    [[nodiscard]] QString save(const QString& path) const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace gpss::ui
