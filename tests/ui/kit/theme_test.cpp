#include "tests/support/suite.h"
#include "ui/kit/icons.h"
#include "ui/kit/theme.h"

#include <QApplication>
#include <QDir>
#include <QScrollBar>
#include <QStyleHints>

#include <cmath>

namespace gpss::ui {

class ThemeTest : public QObject {
    Q_OBJECT

    /// As the Web Content Accessibility Guidelines define it.
    static double contrast(const QColor& one, const QColor& other) {
        const auto luminance = [](const QColor& colour) {
            const auto linear = [](double c) {
                return c <= 0.04045 ? c / 12.92 : std::pow((c + 0.055) / 1.055, 2.4);
            };
            return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) +
                   0.0722 * linear(colour.blueF()) + 0.05;
        };
        return std::max(luminance(one) / luminance(other), luminance(other) / luminance(one));
    }

private slots:
    void textIsReadableInBothThemes() {
        for (const Theme theme : {Theme::Light, Theme::Dark}) {
            applyTheme(theme);
            const QPalette palette = QApplication::palette();
            QCOMPARE(isDark(palette), theme == Theme::Dark);
            for (const auto ink : {QPalette::Text, QPalette::PlaceholderText, QPalette::Link}) {
                for (const auto paper : {QPalette::Window, QPalette::Base, QPalette::AlternateBase})
                    QVERIFY(contrast(palette.color(ink), palette.color(paper)) >= 4.5);
            }
            QVERIFY(contrast(palette.color(QPalette::HighlightedText), palette.color(QPalette::Highlight)) >=
                    4.5);
        }
    }

    void theSystemIsFollowedUnlessAThemeIsChosen() {
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
        applyTheme(Theme::System);
        emit QGuiApplication::styleHints() -> colorSchemeChanged(Qt::ColorScheme::Dark);
        QVERIFY(isDark(QApplication::palette()));
        applyTheme(Theme::Light);
        emit QGuiApplication::styleHints() -> colorSchemeChanged(Qt::ColorScheme::Dark);
        QVERIFY(!isDark(QApplication::palette()));
#else
        QSKIP("Qt 6.4 does not tell of the system's colours");
#endif
    }

    void everyIconDrawsAtTwiceTheScale() {
        const QFileInfoList files = QDir(":/icons").entryInfoList({"*.svg"});
        QVERIFY(files.size() > 10);
        for (const QFileInfo& file : files) {
            const QImage image = themedIcon(file.baseName()).pixmap(QSize(16, 16), 2).toImage();
            QCOMPARE(image.size(), QSize(32, 32));
            QVERIFY2(std::ranges::any_of(std::span(image.constBits(), image.sizeInBytes()), std::identity()),
                     qPrintable(file.fileName()));
        }
    }

    void iconsTakeTheColourOfText() {
        const QIcon icon = themedIcon("close");
        for (const Theme theme : {Theme::Light, Theme::Dark}) {
            applyTheme(theme);
            QCOMPARE(icon.pixmap(64).toImage().pixelColor(32, 32).name(),
                     QApplication::palette().color(QPalette::WindowText).name());
        }
    }

    void aScrollBarPagesWhereItIsClicked() {
        applyTheme(Theme::Light);
        QScrollBar bar(Qt::Vertical);
        bar.setRange(0, 900);
        bar.setPageStep(100);
        bar.resize(12, 400);
        QTest::mouseClick(&bar, Qt::LeftButton, {}, {6, 395});
        QCOMPARE(bar.value(), 100);
        QTest::mouseClick(&bar, Qt::LeftButton, {}, {6, 2});
        QCOMPARE(bar.value(), 0);
    }
};

GPSS_TEST(ThemeTest)

} // namespace gpss::ui

#include "theme_test.moc"
