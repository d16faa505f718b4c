#pragma once

#include <QTableView>

#include <functional>

namespace gpss::ui {

class SectionModel;

/// The title of a section, with its explanation, to stand above its table.
QWidget* sectionHeading(const QString& title, const QString& explanation);

/// A section as a table that is as tall as its rows, up to a limit, so that several stand on one page.
class SectionTable : public QTableView {
    Q_OBJECT

public:
    /// The table owns `model`. A copy or an export of the table ends with the lines that `remarks` gives.
    SectionTable(SectionModel* model, std::function<QStringList()> remarks, QWidget* parent = nullptr);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return {0, sizeHint().height()}; }

signals:
    void rowFollowed(int row);
    void explained(const QString& text);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

private:
    void explain(const QModelIndex& index);

    SectionModel* model_;
};

} // namespace gpss::ui
