#pragma once

#include "engine/language/dialect.h"

#include <QWidget>

class QLineEdit;
class QListWidget;
class QTextBrowser;
class QUrl;

namespace gpss::ui {

/// The language reference: a searchable index, and a page for each block, command and SNA.
class HelpView : public QWidget {
    Q_OBJECT

public:
    explicit HelpView(QWidget* parent = nullptr);

    /// Shows the page for a verb, an SNA or a library procedure, in any case. For an unknown or empty
    /// word it shows the contents and returns false.
    bool showWord(const QString& word);
    /// Index and operand tables follow it.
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
    void fillIndex();
    void showPage(const QString& key);
    void follow(const QUrl& link);

    Dialect dialect_ = Dialect::World;
    QString page_;
    QLineEdit* filter_;
    QListWidget* index_;
    QTextBrowser* browser_;
};

} // namespace gpss::ui
