#include "engine/experiment/experiment_file.h"
#include "tests/support/office_files.h"
#include "tests/support/paths.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"
#include "tests/ui/shell/user.h"

#include <QCheckBox>
#include <QDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSettings>

namespace gpss::ui {
namespace {

using test::User;

/// The reports end at 222 and at 555.
constexpr const char* kTwoStarts =
    "Gap EQU 111\nGENERATE Gap\nSEIZE Till\nADVANCE 0\nRELEASE Till\nTERMINATE 1\n"
    "START 2\nSHOW 6#7\nRESET\nSTART 3\n";

QStringList paragraphsOfDocx(const QString& path) {
    return test::textsOfElements(test::partsOfArchive(path)["word/document.xml"], "w:p");
}

} // namespace

class LabExportTest : public QObject {
    Q_OBJECT

    static QStringList exported(User& user, const std::function<void(QDialog*)>& choose) {
        const QString path = user.pathOf("lab.docx");
        QFile::remove(path);
        user.willReply([&](QDialog* dialog) {
            choose(dialog);
            dialog->accept();
        });
        user.willChooseFile(path);
        user.press("Ctrl+Shift+E");
        return QTest::qWaitFor([&] { return QFile::exists(path); }, test::kPatience) ? paragraphsOfDocx(path)
                                                                                     : QStringList();
    }

    static test::ProgramResult exportReport(const QTemporaryDir& folder, const QString& file,
                                            const QString& source) {
        return test::runProgram(test::programPath("gpss-workbench"), {"--export-report", file, source},
                                folder.path());
    }

private slots:
    void init() { User::forgetEarlierWindows(); }

    void itHasEveryReportWhatWasPrintedAndTheFirstPhases() {
        User user;
        user.open("shop.gps", kTwoStarts);
        const QStringList all = exported(user, [](QDialog*) {});
        QVERIFY(all.contains("Report 1: model time from 0 to 222") &&
                all.contains("Report 2: model time from 222 to 555"));
        QVERIFY(all.value(all.indexOf("What the model printed") + 1).contains("42"));
        QVERIFY(all.contains("[1,111,-,0,1]"));
        const QStringList one =
            exported(user, [](QDialog* dialog) { dialog->findChild<QCheckBox*>("everyReport")->click(); });
        QVERIFY(one.contains("555.000") && one.filter("shop.1.1").isEmpty());
    }

    void theDialogOrdersSectionsAndRemembersTheTitlePage() {
        User user;
        user.open("shop.gps", kTwoStarts);
        const auto isAsChosen = [](const QStringList& paragraphs) {
            return paragraphs.contains("Ivanov I. I.") && !paragraphs.contains("Block diagram") &&
                   paragraphs.indexOf("Conclusions") < paragraphs.indexOf("Text of the model");
        };
        const QStringList first = exported(user, [](QDialog* dialog) {
            dialog->findChild<QLineEdit*>("student")->setText("Ivanov I. I.");
            dialog->findChild<QPlainTextEdit*>("conclusions")->setPlainText("One till is enough.");
            auto* sections = dialog->findChild<QListWidget*>("sections");
            sections->findItems("Block diagram", Qt::MatchExactly).first()->setCheckState(Qt::Unchecked);
            sections->setCurrentRow(sections->count() - 1);
            for (int row = 0; row < sections->count(); ++row)
                dialog->findChild<QPushButton*>("up")->click();
        });
        QVERIFY(isAsChosen(first) && first.contains("One till is enough."));
        QTRY_VERIFY_WITH_TIMEOUT(QSettings().contains("labReport") &&
                                     !QSettings().value("labReport").toMap().isEmpty(),
                                 test::kPatience);
        user.startAgain();
        user.open("other.gps", kTwoStarts);
        const QStringList second = exported(user, [](QDialog*) {});
        QVERIFY(isAsChosen(second) && !second.contains("One till is enough."));
    }

    void printAsksForTheSectionsAndThenForThePrinter() {
        User user;
        user.open("shop.gps", kTwoStarts);
        user.willClick("Print…");
        user.press("Ctrl+P");
        QCOMPARE(user.dialogs(), (QStringList{"Print the Lab Report", "Print"}));
        QVERIFY(!user.model().running()); // The second dialog was cancelled.
    }

    void theCommandLineReportsAnExperiment() {
        const QTemporaryDir folder;
        test::writeFile(folder.filePath("shop.gps"),
                        "Work EQU 2\nGENERATE 10\nSEIZE Till\nADVANCE Work\nRELEASE Till\nTERMINATE\n"
                        "GENERATE 1009\nTERMINATE 1\nSTART 1\n");
        writeExperiment(folder.filePath("shop.json"), {.model = folder.filePath("shop.gps"),
                                                       .factors = {{"Work", {3, 5}}},
                                                       .measures = {"FT$Till"},
                                                       .replications = 2});
        for (const char* file : {"lab.docx", "lab.xlsx"})
            QCOMPARE(exportReport(folder, file, "shop.json").exitCode, 0);
        // Each of the 100 transactions holds the till for exactly the time that the factor gives.
        const QString text = paragraphsOfDocx(folder.filePath("lab.docx")).join('|');
        QVERIFY2(text.contains("|Work|FT$Till (time units)|") && text.contains("|3|3|") &&
                     text.contains("|5|5|"),
                 qPrintable(text));
        QVERIFY(text.contains("— FT$Till"));
        QVERIFY(test::partsOfArchive(folder.filePath("lab.xlsx"))["xl/workbook.xml"].contains(
            "Results of the experiment"));
    }

    void aFailedExportLeavesTheOldFile() {
        const QTemporaryDir folder;
        test::writeFile(folder.filePath("lab.docx"), "old");
        test::writeFile(folder.filePath("typo.gps"), "GENERATE 1\nSEIZ A\n");
        test::writeFile(folder.filePath("stops.gps"), "GENERATE 1\nRELEASE A\nTERMINATE 1\nSTART 1\n");
        test::writeFile(folder.filePath("broken.json"), "{");
        for (const auto& [source, status] :
             {std::pair{"typo.gps", 1}, {"missing.gps", 2}, {"broken.json", 2}, {"stops.gps", 3}}) {
            const test::ProgramResult result = exportReport(folder, "lab.docx", source);
            QCOMPARE(result.exitCode, status);
            QVERIFY2(result.errors.contains(source), qPrintable(result.errors));
            QCOMPARE(test::readFile(folder.filePath("lab.docx")), "old");
        }
        QVERIFY(exportReport(folder, "none/lab.docx", "stops.gps").errors.contains("there is no folder"));
        QVERIFY(exportReport(folder, "lab.doc", "stops.gps").errors.contains(".docx"));
    }
};
GPSS_TEST(LabExportTest)

} // namespace gpss::ui

#include "lab_export_test.moc"
