#include "engine/source/message_text.h"
#include "tests/support/suite.h"
#include "ui/help/gpss_world_names.h"
#include "ui/help/help_view.h"
#include "ui/help/manual_pages.h"
#include "ui/help/manual_view.h"

#include <QFile>
#include <QLineEdit>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>
#include <QToolButton>

namespace gpss::ui {
namespace {

std::vector<QTextCharFormat> formatsIn(const QTextDocument& document) {
    std::vector<QTextCharFormat> formats;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        for (const QTextLayout::FormatRange& range : block.textFormats())
            formats.push_back(range.format);
    }
    return formats;
}

} // namespace

class ManualViewTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { installTranslations("en"); }

    void everyLinkAndPictureIsThere() {
        int links = 0;
        int pictures = 0;
        for (const QString& page : userManualPages()) {
            QVERIFY2(!titleOfManualPage(page).isEmpty(), qPrintable(page));
            QTextDocument document;
            typesetManualPage(page, {}, document);
            fitPictures(document, 500);
            for (const QTextCharFormat& format : formatsIn(document)) {
                if (format.isImageFormat()) {
                    ++pictures;
                    QVERIFY2(format.toImageFormat().width() > 0, qPrintable(format.toImageFormat().name()));
                    QVERIFY(format.toImageFormat().width() <= 500);
                }
                const QUrl link(format.anchorHref());
                if (!format.isAnchor() || !link.isRelative())
                    continue;
                ++links;
                QTextDocument target;
                typesetManualPage(link.path().isEmpty() ? page : link.path(), {}, target);
                QVERIFY2(link.hasFragment() ? positionOfHeading(target, link.fragment()) >= 0
                                            : !target.isEmpty(),
                         qPrintable(page + ": " + link.toString()));
            }
        }
        QVERIFY(links > 10 && pictures > 0);
    }

    void followsALinkAndComesBack() {
        HelpView help;
        help.resize(700, 400);
        help.show();
        help.showManual();
        auto* manual = help.findChild<ManualView*>();
        auto* browser = manual->findChild<QTextBrowser*>();
        QCOMPARE(manual->currentPage(), "user-guide.md");
        emit browser->anchorClicked(QUrl("results.md#charts"));
        QCOMPARE(manual->currentPage(), "results.md");
        QTRY_COMPARE(browser->cursorForPosition({20, 20}).block().text(), "Charts");
        manual->findChild<QToolButton*>(QString(), Qt::FindDirectChildrenOnly)->click();
        QCOMPARE(manual->currentPage(), "user-guide.md");
        help.showWord("SEIZE");
        QVERIFY(!manual->isVisible());
    }

    void searchesEveryPage() {
        ManualView manual;
        auto* sought = manual.findChild<QLineEdit*>();
        QTest::keyClicks(sought, "simulation snapshot > fec");
        QTest::keyClick(sought, Qt::Key_Return);
        QCOMPARE(manual.currentPage(), kGpssWorldPage);
        QCOMPARE(manual.findChild<QTextBrowser*>()->textCursor().selectedText(), "Simulation Snapshot > FEC");
    }

    void mapsGpssWorldsMenusInTheUsersLanguage() {
        HelpView help;
        help.showManual(kGpssWorldPage);
        installTranslations("uk");
        const auto* browser = help.findChild<ManualView*>()->findChild<QTextBrowser*>();
        QTRY_VERIFY(browser->toPlainText().contains("Перехід із GPSS World"));
        for (const GpssWorldName& name : gpssWorldNames())
            QVERIFY2(browser->toPlainText().contains(name.path + '\n' + name.ours), qPrintable(name.path));
    }
};
GPSS_TEST(ManualViewTest)

} // namespace gpss::ui

#include "manual_test.moc"
