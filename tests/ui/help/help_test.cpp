#include "engine/analysis/manual.h"
#include "engine/analysis/mistakes.h"
#include "engine/analysis/tokens.h"
#include "engine/driver/model_host.h"
#include "engine/language/words.h"
#include "engine/runtime/simulation.h"
#include "engine/source/message_text.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"
#include "ui/help/help_view.h"

#include <QLineEdit>
#include <QListWidget>
#include <QRegularExpression>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTextBrowser>

namespace gpss::ui {
namespace {

/// An example shows each line of a file that it reads as a comment: `; name.txt:  line`.
void writeFilesOf(const QString& example, const QTemporaryDir& folder) {
    QMap<QString, QByteArray> files;
    for (const auto& match : QRegularExpression("(?m)^[;*] (\\w+\\.txt):  (.*)$").globalMatch(example))
        files[match.captured(1)] += match.captured(2).toUtf8() + '\n';
    for (const auto& [name, bytes] : files.asKeyValueRange())
        test::writeFile(folder.filePath(name), bytes);
}

void checkResult(Simulation& simulation, const ManualPage::Result& result) {
    std::vector<Diagnostic> faults;
    const Watch watch = simulation.watch(result.expression.toStdString(), faults);
    QVERIFY2(watch, qPrintable(result.expression));
    const auto value = simulation.peek(watch);
    if (const auto* cause = std::get_if<Message>(&value))
        QFAIL(qPrintable(causeOf(*cause)));
    if (const auto* text = std::get_if<std::string>(&std::get<Datum>(value))) {
        QCOMPARE(QString::fromStdString(*text), result.value);
        return;
    }
    const double number = std::get<double>(std::get<Datum>(value));
    const double tolerance = (result.isApproximate ? 0.03 : 1e-6) * std::abs(result.value.toDouble());
    QVERIFY2(std::abs(number - result.value.toDouble()) <= tolerance,
             qPrintable(result.expression + " is " + QString::number(number)));
}

QStringList indexOf(const HelpView& view) {
    QStringList words;
    for (const QListWidgetItem* item : view.findChild<QListWidget*>()->findItems({}, Qt::MatchContains))
        words << item->text();
    return words;
}

} // namespace

class HelpTest : public QObject {
    Q_OBJECT

private slots:
    void everyWordHasAPage() {
        QSet<const ManualPage*> used;
        for (const Dialect dialect : kDialects) {
            QStringList words = procedureNames(dialect);
            for (const VerbInfo& verb : verbs())
                words << toText(verb.name);
            for (const SnaInfo& sna : snas())
                words << toText(sna.name);
            for (const QString& word : std::as_const(words)) {
                QVERIFY2(manualPageFor(word, dialect) != nullptr, qPrintable(word));
                used << manualPageFor(word, dialect);
            }
        }
        QCOMPARE(used.size(), std::ssize(manualPages()));
    }

    void everyPageIsInEveryLanguage() {
        for (const ManualPage& page : manualPages()) {
            for (const QString& text : page.texts)
                QVERIFY2(text.endsWith('.') && text.count('`') % 2 == 0, qPrintable(page.key));
            QVERIFY2(page.texts[1].contains(QRegularExpression("[а-я]")) &&
                         !page.texts[1].contains(QRegularExpression("[ієї]")),
                     qPrintable(page.key));
            QVERIFY2(page.texts[2].contains(QRegularExpression("[а-я]")) &&
                         !page.texts[2].contains(QRegularExpression("[ыэё]")),
                     qPrintable(page.key));
        }
    }

    void examplesGiveWhatTheirPagesSay_data() {
        QTest::addColumn<QString>("key");
        for (const ManualPage& page : manualPages())
            QTest::newRow(qPrintable(page.key)) << page.key;
    }

    void examplesGiveWhatTheirPagesSay() {
        QFETCH(QString, key);
        const ManualPage& page = *std::ranges::find(manualPages(), key, &ManualPage::key);
        QVERIFY(!page.results.empty());
        const QString shown = page.example + page.results.front().expression;
        QVERIFY(key == "SE_EFFECTS" ||
                shown.contains(
                    QRegularExpression("\\b" + key + "\\d*\\b", QRegularExpression::CaseInsensitiveOption)));

        const QTemporaryDir folder;
        writeFilesOf(page.example, folder);
        const Translation translation = translateModel({folder.filePath("example.gps"), page.example});
        for (const Diagnostic& each : withMistakes(translation.parsed, translation.diagnostics))
            QVERIFY2(each.severity == Severity::Note,
                     qPrintable(formatDiagnostic(each, translation.parsed.files)));
        ModelHost host(folder.filePath("example.gps"));
        Simulation simulation(translation.program);
        Outcome outcome = Outcome::Report;
        while (outcome == Outcome::Report || outcome == Outcome::Printed)
            outcome = simulation.run(host, 1'000'000);
        if (outcome == Outcome::Failed)
            QFAIL(qPrintable(causeOf(simulation.error()->message)));
        QVERIFY(outcome != Outcome::Paused);
        for (const ManualPage::Result& result : page.results)
            checkResult(simulation, result);
    }

    void showsThePageOfAWord() {
        HelpView view;
        QVERIFY(view.showWord("seize"));
        QCOMPARE(view.currentPage(), "SEIZE");
        QVERIFY(view.findChild<QTextBrowser*>()->toPlainText().contains("Takes a facility"));
        QVERIFY(view.showWord("q12"));
        QCOMPARE(view.currentPage(), "Q");
        QVERIFY(!view.showWord("Clerk"));
        QCOMPARE(view.currentPage(), "");
    }

    void followsTheDialect() {
        HelpView view;
        const auto* browser = view.findChild<QTextBrowser*>();
        view.showWord("BLET");
        QVERIFY(browser->toPlainText().contains("Not in GPSS World"));
        QVERIFY(!indexOf(view).contains("BLET"));
        view.showWord("GENERATE");
        QVERIFY(!browser->toPlainText().contains("number of parameters"));
        view.setDialect(Dialect::H);
        QVERIFY(browser->toPlainText().contains("number of parameters"));
        QVERIFY(indexOf(view).contains("BLET"));
        QVERIFY(view.showWord("MB"));
        QCOMPARE(view.currentPage(), "MX");
    }

    void followsTheLanguage() {
        HelpView view;
        view.showWord("SEIZE");
        installTranslations("uk");
        QApplication::processEvents();
        const QString text = view.findChild<QTextBrowser*>()->toPlainText();
        installTranslations("en");
        QVERIFY2(text.contains("Займає одноканальний пристрій") && text.contains("Приклад"),
                 qPrintable(text));
    }

    void searchesAndOpensExamples() {
        HelpView view;
        const QSignalSpy requests(&view, &HelpView::exampleRequested);
        QTest::keyClicks(view.findChild<QLineEdit*>(), "breakdown");
        QCOMPARE(indexOf(view), (QStringList{"Blocks", "FUNAVAIL"}));
        QTest::keyClick(view.findChild<QLineEdit*>(), Qt::Key_Return);
        emit view.findChild<QTextBrowser*>()->anchorClicked(QUrl("page:FAVAIL"));
        emit view.findChild<QTextBrowser*>()->anchorClicked(QUrl("example:"));
        QCOMPARE(requests.first().first(), "FAVAIL");
        QVERIFY(requests.first().last().toString().contains("FUNAVAIL   Press"));
    }
};
GPSS_TEST(HelpTest)

} // namespace gpss::ui

#include "help_test.moc"
