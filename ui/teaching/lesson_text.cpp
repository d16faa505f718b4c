#include "ui/teaching/lesson_text.h"

#include "ui/teaching/lesson_player.h"

#include <QCoreApplication>
#include <QEvent>
#include <QFileInfo>
#include <QImageReader>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>

#include <cmath>
#include <memory>

namespace gpss::ui {
namespace {

QImage lessonPictureAt(const QString& path) {
    QImageReader reader(path, pictureFormatOf(path));
    reader.setAutoDetectImageFormat(false);
    reader.setAutoTransform(true);
    return reader.format().isEmpty() ? QImage() : reader.read();
}

QTextCursor cursorOver(QTextDocument* document, qsizetype start, qsizetype length) {
    QTextCursor cursor(document);
    cursor.setPosition(static_cast<int>(start));
    cursor.setPosition(static_cast<int>(start + length), QTextCursor::KeepAnchor);
    return cursor;
}

} // namespace

LessonText::LessonText(QWidget* parent) : QTextBrowser(parent) {
    setOpenLinks(false);
    setTabChangesFocus(true);
}

void LessonText::showPage(const LessonPlayer& player) {
    markdown_ = player.rehearsed().text;
    hasSubscripts_ = player.lesson().hasSubscripts();
    pictures_.clear();
    for (const QString& path : player.page().pictures) {
        pictures_ << lessonPictureAt(path);
        if (pictures_.back().isNull()) {
            markdown_ +=
                "\n\n" + QCoreApplication::translate("LessonText", "The picture %1 is damaged or too large.")
                             .arg(QFileInfo(path).fileName());
        }
    }
    typeset();
}

/// If it were given no image, Qt would try the name as the path of a file.
QVariant LessonText::loadResource(int /*type*/, const QUrl& /*name*/) {
    QImage blank(1, 1, QImage::Format_ARGB32);
    blank.fill(Qt::transparent);
    return blank;
}

void LessonText::typeset() {
    QTextDocument* page = document();
    page->setDefaultFont(font());
    page->setMarkdown(markdown_, {QTextDocument::MarkdownDialectGitHub, QTextDocument::MarkdownNoHTML});

    // Qt gives code the size of the system's fixed font, which is too small for a lecture hall.
    std::vector<std::pair<int, int>> stretches;
    for (QTextBlock block = page->begin(); block.isValid(); block = block.next()) {
        for (auto piece = block.begin(); !piece.atEnd(); ++piece)
            if (piece.fragment().charFormat().hasProperty(QTextFormat::FontPointSize))
                stretches.emplace_back(piece.fragment().position(), piece.fragment().length());
    }
    QTextCharFormat size;
    size.setFontPointSize(fontInfo().pointSizeF());
    for (const auto& [start, length] : stretches)
        cursorOver(page, start, length).mergeCharFormat(size);
    if (hasSubscripts_)
        raiseAndLower();
    fitPictures();
    moveCursor(QTextCursor::Start);
}

void LessonText::raiseAndLower() {
    static const QRegularExpression kScript("<(su[bp])>(.*?)</\\1>",
                                            QRegularExpression::CaseInsensitiveOption);
    for (QTextCursor found = document()->find(kScript); !found.isNull();
         found = document()->find(kScript, found.selectionEnd())) {
        const int start = found.selectionStart();
        const QTextCharFormat opening = cursorOver(document(), start, 1).charFormat();
        if (opening.hasProperty(QTextFormat::FontFamilies) || opening.fontFixedPitch())
            continue; // In code, a tag is text.
        const auto match = kScript.match(found.selectedText());
        QTextCharFormat script;
        script.setVerticalAlignment(match.captured(1).toLower() == "sub" ? QTextCharFormat::AlignSubScript
                                                                         : QTextCharFormat::AlignSuperScript);
        found.mergeCharFormat(script);
        cursorOver(document(), start + match.capturedEnd(2), match.capturedLength() - match.capturedEnd(2))
            .removeSelectedText();
        cursorOver(document(), start, match.capturedStart(2)).removeSelectedText();
    }
}

void LessonText::scalePictures(int mostHeight) {
    // The scroll bar is allowed for even while it is hidden, so that its coming changes nothing.
    const int mostWidth = maximumViewportSize().width() - verticalScrollBar()->sizeHint().width() -
                          2 * static_cast<int>(document()->documentMargin());
    for (qsizetype index = 0; index < pictures_.size(); ++index) {
        QImage picture = pictures_[index];
        if (picture.isNull())
            continue;
        const QSize most = QSize(mostWidth, mostHeight).boundedTo(picture.size()).expandedTo({1, 1});
        picture = picture.scaled(most * devicePixelRatio(), Qt::KeepAspectRatio, Qt::SmoothTransformation);
        picture.setDevicePixelRatio(devicePixelRatio());
        document()->addResource(QTextDocument::ImageResource, QUrl(pictureName(index)), picture);
    }
    document()->markContentsDirty(0, document()->characterCount());
}

void LessonText::fitPictures() {
    if (pictures_.isEmpty())
        return;
    if (!fitsPictures_)
        return scalePictures(QWIDGETSIZE_MAX);
    scalePictures(1);
    const int spare = height() - heightForWidth(width());
    scalePictures(std::max(spare / static_cast<int>(pictures_.size()), 3 * fontMetrics().height()));
}

int LessonText::heightForWidth(int width) const {
    const std::unique_ptr<QTextDocument> copy(document()->clone(const_cast<LessonText*>(this)));
    copy->setTextWidth(width - 2 * frameWidth());
    return static_cast<int>(std::ceil(copy->size().height())) + 2 * frameWidth();
}

void LessonText::changeEvent(QEvent* event) {
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::FontChange)
        typeset();
}

void LessonText::resizeEvent(QResizeEvent* event) {
    QTextBrowser::resizeEvent(event);
    fitPictures();
}

} // namespace gpss::ui
