#include "engine/language/words.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"
#include "tests/ui/results/sample_report.h"
#include "ui/results/lab_report.h"
#include "ui/results/report_charts.h"

#include <QDir>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace gpss::ui {
namespace {

/// All that decides a model's figures.
QString substanceOf(const ParsedModel& model) {
    QStringList words{QString::number(static_cast<int>(model.dialect)),
                      QString::number(static_cast<int>(model.scheduler)),
                      hasErrors(model.diagnostics) ? "faulty" : "sound"};
    for (const Statement& statement : model.statements) {
        words << statement.label.text + ' ' + toText(statement.info().name);
        for (const Operand& operand : statement.operands)
            words << operand.text.simplified();
        for (const FunctionPoint& point : statement.points)
            words << QString("%1,%2").arg(point.x).arg(point.y.number);
        words << QString("%1 %2 %3")
                     .arg(statement.body.size())
                     .arg(statement.picture.size())
                     .arg(statement.draws.size());
    }
    return words.join('|');
}

} // namespace

class LabReportTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    const Report report_ = sampleReport();

private slots:
    void htmlIsOneFileWithEveryPartAndNoMarkupOfTheModels() {
        const QString path = folder_.filePath("lab.html");
        QCOMPARE(exportLabReport(sampleModel(), &report_, chartsOf(report_), path), "");
        const QByteArray html = test::readFile(path);
        QVERIFY(html.contains("GENERATE  10 ; &lt;script&gt;"));
        QVERIFY(!html.contains("<script") && !html.contains("=<b>"));
        QCOMPARE(html.count("src=\"data:image/svg+xml;base64,"), 3);
        QVERIFY(html.contains("alt=\"Table WAITS\""));
        QVERIFY(html.contains(">0.875</td>"));
    }

    void aModelThatWasNotRunGivesSourceAndDiagram() {
        const QString path = folder_.filePath("unrun.html");
        QCOMPARE(exportLabReport(sampleModel(), nullptr, {}, path), "");
        QCOMPARE(test::readFile(path).count("<h2>"), 2);
    }

    void pdfGrowsByPages() {
        const QString path = folder_.filePath("lab.pdf");
        QCOMPARE(exportLabReport(sampleModel(), nullptr, {}, path), "");
        QCOMPARE(test::readFile(path).count("/Type /Page\n"), 1);
        QCOMPARE(exportLabReport(sampleModel(), &report_, chartsOf(report_), path), "");
        QVERIFY(test::readFile(path).count("/Type /Page\n") >= 2);
        // One line of 30,000 letters is wrapped, not cut: at most 110 fit in a line, and 80 lines on a page.
        QCOMPARE(exportLabReport(parse({{}, "; " + QString(30000, u'x')}), nullptr, {}, path), "");
        QVERIFY(test::readFile(path).count("/Type /Page\n") >= 4);
    }

    void aListingCopiedFromThePdfIsTheSameModel() {
        const QString reader = QStandardPaths::findExecutable("pdftotext");
        if (reader.isEmpty())
            QSKIP("pdftotext is not installed.");
        QString points;
        for (int point = 1; point <= 60; ++point)
            points += QString("%1,%1.25/").arg(point);
        ParseOptions classic;
        classic.dialect = Dialect::Classic;
        std::vector<ParsedModel> models{
            parse({{},
                   "*------\nWork FUNCTION C1,D60\n" + points.chopped(1) + "\n GENERATE 5 ; " +
                       QString("long words ").repeated(30) + '\n' +
                       QString("        ADVANCE    FN$Work        ; wait-\n").repeated(90) + " TERMINATE 1"}),
            parse({{}, ";@dialect h\n GENERATE 5\n TERMINATE                    gone\n START 1"}, classic)};
        for (const QFileInfo& entry : QDir(":/examples").entryInfoList({"*.gps"}))
            models.push_back(parse(readSource(entry.filePath())));
        const QString path = folder_.filePath("listing.pdf");
        for (const ParsedModel& model : models) {
            QCOMPARE(exportLabReport(model, nullptr, {}, path), "");
            for (const QStringList& options : {QStringList(), QStringList("-layout")}) {
                QProcess process;
                process.start(reader, options + QStringList{"-enc", "UTF-8", path, "-"});
                QVERIFY(process.waitForFinished());
                const QString text = QString::fromUtf8(process.readAllStandardOutput());
                const QString listing = text.section("\nModel\n", 1).section("Block diagram", 0, 0);
                QVERIFY2(substanceOf(parse(decodeSource(listing.toUtf8(), {}))) == substanceOf(model),
                         qPrintable(text));
            }
        }
    }

    void whatCannotBeWrittenIsNamed() {
        QVERIFY(exportLabReport(sampleModel(), nullptr, {}, folder_.filePath("lab.doc")).contains(".pdf"));
        QVERIFY(exportLabReport(sampleModel(), nullptr, {}, folder_.filePath("missing/lab.pdf"))
                    .contains("missing"));
    }
};
GPSS_TEST(LabReportTest)

} // namespace gpss::ui

#include "lab_report_test.moc"
