#pragma once

#include <QUrl>
#include <QWidget>

class QComboBox;
class QLineEdit;
class QTextBrowser;
class QToolButton;

namespace gpss::ui {

/// The user manual: the pages of docs/ that the program carries, and the page on GPSS World's menus.
class ManualView : public QWidget {
    Q_OBJECT

public:
    explicit ManualView(QWidget* parent = nullptr);

    /// `address` is a page's file name, perhaps with a heading, as in "debugger.md#the-phase-table".
    /// An empty or unknown one shows the first page.
    void showPage(const QString& address);
    [[nodiscard]] QString currentPage() const { return page_; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void retranslate();
    void load(const QString& page);
    void follow(const QUrl& link);
    void goBack();
    void findNext();

    QString page_;
    QList<std::pair<QString, int>> history_; ///< the pages that were left, each with its scroll position
    QToolButton* back_;
    QComboBox* pages_;
    QLineEdit* sought_;
    QTextBrowser* browser_;
};

} // namespace gpss::ui
