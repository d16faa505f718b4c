#pragma once

#include "engine/language/dialect.h"

#include <QWidget>

class QLineEdit;
class QListWidget;
class QTabBar;
class QTextBrowser;
class QUrl;

namespace gpss::ui {

class ManualView;

/// The language reference, with a searchable index and a page for each block, command and SNA; and beside it,
/// on a tab of its own, the user manual.
class HelpView : public QWidget {
    Q_OBJECT

public:
    explicit HelpView(QWidget* parent = nullptr);

    /// Shows the page for a verb, an SNA or a library procedure, in any case. For an unknown or empty
    /// word it shows the contents and returns false.
    bool showWord(const QString& word);
    /// See ManualView::showPage.
    void showManual(const QString& page = {});
    /// The index and the tables of operands follow the dialect.
    void setDialect(Dialect dialect);
    /// The key of the page on view; empty for the contents.
    [[nodiscard]] QString currentPage() const { return page_; }

signals:
    /// "Open this example" was clicked: `text` is a whole model.
    void exampleRequested(const QString& title, const QString& text);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void retranslate();
    void showChosenTab();
    bool selectWord(const QString& word);
    void fillIndex();
    void showPage(const QString& key);
    void follow(const QUrl& link);

    Dialect dialect_ = Dialect::World;
    QString page_;
    QTabBar* tabs_;
    QWidget* reference_;
    ManualView* manual_ = nullptr; ///< made when it is first shown
    QLineEdit* filter_;
    QListWidget* index_;
    QTextBrowser* browser_;
};

} // namespace gpss::ui
