#include "tests/support/program.h"
#include "tests/support/suite.h"
#include "tests/ui/teaching/classroom.h"
#include "ui/teaching/worksheet_dialog.h"

#include <QCheckBox>
#include <QLabel>
#include <QSpinBox>
#include <QTemporaryDir>

namespace gpss::ui {

class WorksheetDialogTest : public QObject {
    Q_OBJECT

private slots:
    void theDialogSavesAPageForEachSheetAndKey() {
        const QTemporaryDir folder;
        WorksheetDialog dialog(translationOf(lectureModel()), "Lecture");
        dialog.findChild<QSpinBox*>("variants")->setValue(3);
        dialog.findChild<QSpinBox*>("seed")->setValue(11);
        const auto save = [&](const char* name) {
            dialog.save(folder.filePath(name));
            return QTest::qWaitFor([&] { return !dialog.isBusy(); }, 60'000)
                       ? dialog.findChild<QLabel*>("status")->text()
                       : "unfinished";
        };
        QTRY_VERIFY(!dialog.isBusy());
        QVERIFY(dialog.findChild<QLabel*>("warning")->isHidden());
        QCOMPARE(save("a.pdf"), "");
        QCOMPARE(test::readFile(folder.filePath("a.pdf")).count("/Type /Page\n"), 6);
        QCOMPARE(save("a.html"), "");
        QVERIFY(test::readFile(folder.filePath("a.html")).contains("Answer key to variant 13"));
        QVERIFY(save("missing/a.pdf").contains("Cannot write"));

        const WorksheetDialog regular(translationOf({"a.gps", " GENERATE 5\n TERMINATE\n"}), {});
        QTRY_VERIFY(!regular.findChild<QLabel*>("warning")->isHidden());
    }

    void nothingIsSavedIfNoVariantHasWhatIsAskedFor() {
        const QTemporaryDir folder;
        WorksheetDialog dialog(translationOf({"a.gps", " GENERATE 5,2\n TERMINATE\n"}), {});
        dialog.findChild<QSpinBox*>("phases")->setValue(2);
        dialog.findChild<QCheckBox*>("blocked")->setChecked(true);
        dialog.save(folder.filePath("a.pdf"));
        QTRY_VERIFY_WITH_TIMEOUT(!dialog.isBusy(), 60'000);
        QVERIFY(dialog.findChild<QLabel*>("warning")->text().startsWith("Too few variants"));
        QVERIFY(dialog.findChild<QLabel*>("status")->text().startsWith("Too few variants"));
        QVERIFY(!QFile::exists(folder.filePath("a.pdf")));
    }
};
GPSS_TEST(WorksheetDialogTest)

} // namespace gpss::ui

#include "worksheet_dialog_test.moc"
