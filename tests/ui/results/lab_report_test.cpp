#include "engine/language/words.h"
#include "engine/source/message_text.h"
#include "tests/support/office_files.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"
#include "tests/ui/results/pdf_text.h"
#include "tests/ui/results/sample_report.h"
#include "ui/results/lab_files.h"
#include "ui/results/lab_material.h"
#include "ui/results/lab_report.h"
#include "ui/results/report_charts.h"

#include <QDir>
#include <QScopeGuard>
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

    [[nodiscard]] LabMaterial sampleMaterial() const {
        return {.model = sampleModel(), .results = {{&report_, chartsOf(report_)}}};
    }

    static LabChoices only(LabSection section) { return {.sections = {{section}}, .hasTitlePage = false}; }

    static QString save(const LabMaterial& material, const QString& path, const LabChoices& choices = {}) {
        return saveLabReport(labDocumentOf(material, choices), path);
    }

private slots:
    void htmlIsOneFileWithEveryPartAndNoMarkupOfTheModels() {
        const QString path = folder_.filePath("lab.html");
        LabChoices choices{.student = "<script>"};
        std::erase(choices.sections, LabChoices::Section{LabSection::Network});
        QCOMPARE(save(sampleMaterial(), path, choices), "");
        const QByteArray html = test::readFile(path);
        QVERIFY(html.contains("GENERATE  10 ; &lt;script&gt;"));
        QVERIFY(!html.contains("<script") && !html.contains("=<b>"));
        QCOMPARE(html.count("src=\"data:image/svg+xml;base64,"), 3);
        QVERIFY(html.contains("alt=\"Table WAITS\""));
        QVERIFY(html.contains(">0.875</td>"));
    }

    void aSectionWithNothingToShowHasNoHeading() {
        QStringList headings;
        for (const LabPart& part : labDocumentOf({sampleModel()}, {}).parts) {
            if (const auto* heading = std::get_if<LabHeading>(&part))
                headings << heading->text;
        }
        headings.removeOne("Queueing network");
        QCOMPARE(headings, (QStringList{"Text of the model", "Block diagram", "Conclusions"}));
    }

    void docxAndPdfSayTheSameInRussian() {
        const auto restore = qScopeGuard([] { installTranslations("en"); });
        installTranslations("ru");
        const LabChoices choices{.institution = "Министерство\nУниверситет",
                                 .course = "Моделирование",
                                 .student = "Иванов",
                                 .group = "ПИ-21",
                                 .variant = "7",
                                 .workNumber = "3",
                                 .conclusions = "Кассы хватает."};
        QCOMPARE(save(sampleMaterial(), folder_.filePath("ru.docx"), choices), "");
        QCOMPARE(save(sampleMaterial(), folder_.filePath("ru.pdf"), choices), "");
        const QByteArray body = test::partsOfArchive(folder_.filePath("ru.docx"))["word/document.xml"];
        QStringList texts{test::textsOfElements(body, "w:p").join(u' ')};
        if (!pdfReader().isEmpty())
            texts << pdfText(folder_.filePath("ru.pdf"), {"-layout"});
        for (const QString& text : texts) {
            for (const char* wanted :
                 {"Министерство Университет ОТЧЁТ по лабораторной работе № 3 по дисциплине «Моделирование»",
                  "Вариант 7", "группы ПИ-21 Иванов", "<script>alert(1)</script>", "Таблица 2 — ",
                  "TILL2 9 0.875", "Рисунок 1 — ", "Выводы Кассы хватает."})
                QVERIFY2(text.simplified().contains(wanted), qPrintable(wanted + ('\n' + text)));
        }
    }

    void aLongCommentHangsUnderItself() {
        const ParsedModel model =
            parse({{}, "\tGENERATE 5 ;  after a tab\n* a card's comment\n  SAVEVALUE 1,\"a;b\"\n"});
        const LabDocument document = labDocumentOf({model}, only(LabSection::Listing));
        QList<int> indents;
        for (const ListingLine& line : std::get<LabListing>(document.parts.back()).lines)
            indents << line.hangingIndent;
        QCOMPARE(indents, (QList{22, 2, 4}));
    }

    void oneHugeLineIsWrappedAndNotCut() {
        // At most 110 letters fit in a line, and 80 lines on a page.
        const QString path = folder_.filePath("lab.pdf");
        QCOMPARE(save({parse({{}, "; " + QString(30000, u'x')})}, path, only(LabSection::Listing)), "");
        QVERIFY(test::readFile(path).count("/Type /Page\n") >= 4);
    }

    void thePhaseTableEndsBeforeACommandThatWasTypedOnTheWay() {
        const RunRequest request{translateModel({{}, "GENERATE 10\nTERMINATE 1\n"}).program};
        QCOMPARE(firstPhaseRows(request, {{0, "START 100"}}, 6).size(), 6U);
        // The start, the input, and a clock update and a scan at each of 10 and 20.
        QCOMPARE(firstPhaseRows(request, {{0, "START 100"}, {30, "RESET"}}, 50).size(), 6U);
    }

    void storedChoicesSurviveOtherReleasesSections() {
        LabChoices choices =
            LabChoices::fromMap({{"sections", QStringList{"charts", "future", "charts", "listing"}},
                                 {"omitted", QStringList{"listing"}},
                                 {"group", "A-1"}});
        choices = LabChoices::fromMap(choices.toMap());
        QCOMPARE(choices.sections.size(), LabChoices::allSections().size());
        QCOMPARE(choices.sections.front().section, LabSection::Charts);
        QVERIFY(!choices.includes(LabSection::Listing) && choices.includes(LabSection::Diagram));
        QCOMPARE(choices.group, "A-1");
    }

    void aListingCopiedFromThePdfIsTheSameModel() {
        if (pdfReader().isEmpty())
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
            QCOMPARE(save({model}, path, only(LabSection::Listing)), "");
            for (const QStringList& options : {QStringList(), QStringList("-layout")}) {
                const QString text = pdfText(path, options);
                const QString listing = text.section("Text of the model\n", 1);
                QVERIFY2(substanceOf(parse(decodeSource(listing.toUtf8(), {}))) == substanceOf(model),
                         qPrintable(text));
            }
        }
    }

    void whatCannotBeWrittenIsNamed() {
        QVERIFY(save({sampleModel()}, folder_.filePath("lab.doc")).contains(".pdf"));
        QVERIFY(save({sampleModel()}, folder_.filePath("missing/lab.pdf")).contains("missing"));
    }
};
GPSS_TEST(LabReportTest)

} // namespace gpss::ui

#include "lab_report_test.moc"
