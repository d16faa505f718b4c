#pragma once

#include <QTextBrowser>

namespace gpss::ui {

/// Shows a page's Markdown. Any HTML in the page is shown as text; no picture is loaded and no link is
/// opened.
class LessonText : public QTextBrowser {
public:
    explicit LessonText(QWidget* parent = nullptr);

    void setPage(const QString& markdown);

protected:
    QVariant loadResource(int /*type*/, const QUrl& /*name*/) override { return QByteArray(" "); }
    void changeEvent(QEvent* event) override;

private:
    QString markdown_;
};

} // namespace gpss::ui
