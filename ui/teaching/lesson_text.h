#pragma once

#include <QImage>
#include <QTextBrowser>

namespace gpss::ui {

class LessonPlayer;

/// Shows a page's Markdown with its pictures and subscripts. Any other HTML is shown as text. It loads no
/// file but the pictures that the lesson's reader has accepted, and opens no link.
class LessonText : public QTextBrowser {
public:
    explicit LessonText(QWidget* parent = nullptr);

    /// The player must have a lesson open.
    void showPage(const LessonPlayer& player);
    /// Pictures always shrink to the width. With this they also shrink until the page needs no scrolling.
    void setFitsPictures(bool fits) { fitsPictures_ = fits; }

    [[nodiscard]] int heightForWidth(int width) const override;

protected:
    QVariant loadResource(int type, const QUrl& name) override;
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void typeset();
    void raiseAndLower();
    void scalePictures(int mostHeight);
    void fitPictures();

    QString markdown_;
    QList<QImage> pictures_;
    bool hasSubscripts_ = false;
    bool fitsPictures_ = false;
};

} // namespace gpss::ui
