#include "tests/support/suite.h"
#include "ui/kit/platform.h"

#include <QFontMetrics>

namespace gpss::ui {

class PlatformTest : public QObject {
    Q_OBJECT

private slots:
    void theFixedFontHasOneWidth() {
        const QFontMetrics metrics(fixedFont());
        QCOMPARE(metrics.horizontalAdvance("iiііїї"), metrics.horizontalAdvance("WWЩЩЖЖ"));
    }

    void macOsGetsKeysThatItDoesNotReserve() {
        using Keys = QList<QKeySequence>;
        const QKeySequence pageDown(Qt::CTRL | Qt::Key_PageDown);
        QCOMPARE(shortcutsOf("Ctrl+Tab; Ctrl+PgDown", QOperatingSystemVersion::Windows),
                 Keys({Qt::CTRL | Qt::Key_Tab, pageDown}));
        QCOMPARE(shortcutsOf("Ctrl+Tab; Ctrl+PgDown", QOperatingSystemVersion::MacOS),
                 Keys({Qt::META | Qt::Key_Tab, pageDown}));
        QCOMPARE(shortcutsOf("Ctrl+H", QOperatingSystemVersion::MacOS),
                 Keys({Qt::CTRL | Qt::ALT | Qt::Key_F}));
        QCOMPARE(shortcutsOf("Ctrl+,"), Keys({Qt::CTRL | Qt::Key_Comma}));
        QCOMPARE(shortcutsOf(""), Keys());
    }
};
GPSS_TEST(PlatformTest)

} // namespace gpss::ui

#include "platform_test.moc"
