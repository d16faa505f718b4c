#pragma once

#include <QDialog>

#include <memory>

namespace gpss {
struct Translation;
} // namespace gpss

namespace gpss::ui {

/// Prints or saves worksheets on a model, in variants by seed, with their answer keys.
class WorksheetDialog : public QDialog {
    Q_OBJECT

public:
    /// `translation` must have a program.
    WorksheetDialog(std::shared_ptr<const Translation> translation, const QString& title,
                    QWidget* parent = nullptr);
    ~WorksheetDialog() override;

    /// Begins to write PDF or HTML, as the name asks. The dialog shows what goes wrong.
    void save(const QString& path);
    /// Whether the preview or the worksheets are still being made.
    [[nodiscard]] bool isBusy() const;

    void reject() override;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace gpss::ui
