#include "ui/help/manual_pages.h"

#include "engine/source/diagnostic.h"
#include "ui/editor/colours.h"
#include "ui/help/gpss_world_names.h"
#include "ui/kit/platform.h"

#include <QDir>
#include <QFile>
#include <QGuiApplication>
#include <QImage>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextDocument>
#include <QTextTable>
#include <QUrl>

#include <algorithm>
#include <functional>

namespace gpss::ui {
namespace {

constexpr auto kManualFolder = ":/manual";

QString markdownOf(const QString& page) {
    if (page == kGpssWorldPage)
        return gpssWorldPage();
    QFile file(QDir(kManualFolder).filePath(page));
    return file.open(QIODevice::ReadOnly | QIODevice::Text) ? QString::fromUtf8(file.readAll()) : QString();
}

/// Lets `change` alter the format of each run of text. Formats are set afterwards, since that merges runs.
void changeFormats(QTextDocument& document, const std::function<void(QTextCharFormat&)>& change) {
    std::vector<std::pair<QTextCursor, QTextCharFormat>> changes;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        for (auto each = block.begin(); !each.atEnd(); ++each) {
            const QTextFragment fragment = each.fragment();
            QTextCharFormat format = fragment.charFormat();
            change(format);
            if (format == fragment.charFormat())
                continue;
            QTextCursor cursor(&document);
            cursor.setPosition(fragment.position());
            cursor.setPosition(fragment.position() + fragment.length(), QTextCursor::KeepAnchor);
            changes.emplace_back(cursor, format);
        }
    }
    QTextCursor editing(&document);
    editing.beginEditBlock();
    for (auto& [cursor, format] : changes)
        cursor.setCharFormat(format);
    editing.endEditBlock();
}

void spaceOut(QTextDocument& document, const EditorColours& colours) {
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat format = block.blockFormat();
        if (format.headingLevel() > 0) {
            format.setTopMargin(block == document.begin() ? 0 : 18);
            format.setBottomMargin(6);
        } else if (format.hasProperty(QTextFormat::BlockCodeLanguage)) {
            format.setBackground(colours.tint(colours.text, 0.05F));
            format.setNonBreakableLines(false);
        }
        QTextCursor(block).setBlockFormat(format);
    }
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorderCollapse(false);
            format.setBorder(0.5);
            format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            format.setBorderBrush(colours.tint(colours.text, 0.2F));
            format.setCellSpacing(0);
            format.setCellPadding(4);
            format.setTopMargin(6);
            format.setBottomMargin(6);
            table->setFormat(format);
        }
    }
}

} // namespace

QStringList userManualPages() {
    const QStringList embedded = QDir(kManualFolder).entryList({"*.md"}, QDir::Files, QDir::Name);
    QStringList pages{"user-guide.md", kGpssWorldPage,   "editor.md",        "debugger.md",
                      "results.md",    "experiments.md", "teachers-guide.md"};
    pages += embedded;
    pages.removeDuplicates();
    return pages;
}

QString titleOfManualPage(const QString& page) {
    return markdownOf(page).section(u'\n', 0, 0).mid(2);
}

void typesetManualPage(const QString& page, const QPalette& palette, QTextDocument& document) {
    const EditorColours colours(palette);
    const QStringList pages = userManualPages();
    const QStringList fixedFamilies = fixedFont().families();
    document.setMarkdown(markdownOf(page));
    spaceOut(document, colours);
    changeFormats(document, [&](QTextCharFormat& format) {
        if (format.fontFixedPitch()) {
            format.setFontFamilies(fixedFamilies);
            format.clearProperty(QTextFormat::FontPointSize);
        }
        if (!format.isAnchor())
            return;
        const QUrl link(format.anchorHref());
        if (link.scheme() == "https" || link.path().isEmpty() || pages.contains(link.path())) {
            format.setForeground(colours.colourOf(Severity::Note));
        } else {
            format.setAnchor(false);
            format.clearProperty(QTextFormat::AnchorHref);
            format.setFontUnderline(false);
            format.clearForeground();
        }
    });
}

void fitPictures(QTextDocument& document, int width) {
    changeFormats(document, [&](QTextCharFormat& format) {
        if (!format.isImageFormat())
            return;
        QTextImageFormat picture = format.toImageFormat();
        const QImage whole(QDir(kManualFolder).filePath(picture.name()));
        if (whole.isNull())
            return;
        // The document would scale the picture too, but so coarsely that its text could not be read.
        const int shown = std::clamp(width, 1, whole.width());
        const int pixels = std::min(whole.width(), qRound(shown * qGuiApp->devicePixelRatio()));
        document.addResource(QTextDocument::ImageResource, picture.name(),
                             whole.scaledToWidth(pixels, Qt::SmoothTransformation));
        picture.setWidth(shown);
        picture.setHeight(1.0 * shown * whole.height() / whole.width());
        format = picture;
    });
}

int positionOfHeading(const QTextDocument& document, const QString& fragment) {
    static const QRegularExpression kPunctuation("[^\\w -]", QRegularExpression::UseUnicodePropertiesOption);
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0 &&
            block.text().toLower().remove(kPunctuation).replace(u' ', u'-') == fragment)
            return block.position();
    }
    return -1;
}

} // namespace gpss::ui
