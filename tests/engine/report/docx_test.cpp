#include "engine/report/docx.h"
#include "engine/source/message_text.h"
#include "tests/support/office_files.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QRegularExpression>
#include <QScopeGuard>
#include <QTemporaryDir>
#include <QXmlStreamReader>

namespace gpss {
namespace {

/// The first child that is out of the order of ECMA-376's schema, or that is not listed for its parent.
QString misplacedElementIn(const QByteArray& xml) {
    static const QMap<QString, QString> kSequences{
        {"p", "pPr r"},
        {"r", "rPr t"},
        {"pPr",
         "pStyle keepNext keepLines pageBreakBefore widowControl numPr tabs spacing ind jc outlineLvl"},
        {"rPr", "rStyle rFonts b i caps noProof color sz szCs lang"},
        {"tbl", "tblPr tblGrid tr"},
        {"tblPr", "tblStyle tblW jc tblInd tblBorders tblLayout tblCellMar tblLook"},
        {"tblBorders", "top left bottom right insideH insideV"},
        {"tr", "trPr tc"},
        {"tc", "tcPr p"},
        {"tcPr", "tcW gridSpan shd vAlign"},
        {"sectPr", "footerReference type pgSz pgMar titlePg"},
        {"style", "name basedOn next uiPriority qFormat pPr rPr tblPr"},
        {"inline", "extent effectExtent docPr cNvGraphicFramePr graphic"},
        {"pic", "nvPicPr blipFill spPr"}};
    // The schema lets these stand in any order with a paragraph's runs or a run's texts.
    static const QMap<QString, QString> kAlike{{"fldSimple", "r"}, {"br", "t"}, {"drawing", "t"}};
    QList<std::pair<QString, qsizetype>> open{{"", 0}};
    QXmlStreamReader reader(xml);
    while (!reader.atEnd()) {
        reader.readNext();
        if (reader.isEndElement())
            open.removeLast();
        if (!reader.isStartElement())
            continue;
        const QString name = reader.name().toString();
        if (auto& [parent, place] = open.last(); kSequences.contains(parent)) {
            const qsizetype own = kSequences[parent].split(u' ').indexOf(kAlike.value(name, name));
            if (own < std::exchange(place, own))
                return name + " in " + parent;
        }
        open.append({name, 0});
    }
    return reader.hasError() ? reader.errorString() : QString();
}

} // namespace

class DocxTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    QMap<QString, QByteArray> sampleParts() const {
        const DataTable table{"Queues", {"Name", "Mean"}, {rowOfTexts({"A&B", "1.5"})}};
        const LabDocument document{"<title>",
                                   "Ivanov",
                                   TitlePage{{"University"}, "REPORT", {"Topic"}, {"Ivanov"}, "Kyiv 2026"},
                                   {LabHeading{1, "Model"}, listingOf("\tSEIZE  A ; </w:t>\x1b&amp;\x0c"),
                                    LabHeading{2, "More"}, LabParagraph{"one\ntwo", true}, table,
                                    LabPicture{"Chart \"A\"", {96, 48}, {}}, WritingSpace(), table}};
        test::writeFile(folder_.filePath("lab.docx"),
                        docxOf(document, [](const LabPicture&) { return QByteArray("image"); }));
        return test::partsOfArchive(folder_.filePath("lab.docx"));
    }

private slots:
    void itsTextIsReadBackAsItWasGiven() {
        const QMap<QString, QByteArray> parts = sampleParts();
        QStringList paragraphs = test::textsOfElements(parts["word/document.xml"], "w:p");
        paragraphs.removeAll(QString());
        QCOMPARE(paragraphs.join('|'),
                 "University|REPORT|Topic|Ivanov|Model|        SEIZE  A ; </w:t>␛&amp;␌|More|onetwo|"
                 "Table 1 — Queues|Name|Mean|A&B|1.5|Figure 1 — Chart \"A\"|"
                 "Table 2 — Queues|Name|Mean|A&B|1.5");
        QCOMPARE(test::textsOfElements(parts["word/footer-first.xml"], "w:p"), QStringList{"Kyiv 2026"});
        QCOMPARE(test::textsOfElements(parts["docProps/core.xml"], "dc:title"), QStringList{"<title>"});
    }

    void everyPartIsInTheOrderOfTheSchemaAndCanBeFound() {
        const QMap<QString, QByteArray> parts = sampleParts();
        const QString body = QString::fromUtf8(parts["word/document.xml"]);
        const QString relations = QString::fromUtf8(parts["word/_rels/document.xml.rels"]);
        for (const QString& name : parts.keys().filter(QRegularExpression(R"(^word/.*\.xml$)"))) {
            QCOMPARE(misplacedElementIn(parts[name]), "");
            QVERIFY2(parts["[Content_Types].xml"].contains('/' + name.toUtf8()), qPrintable(name));
        }
        QCOMPARE(body.count("\"rId"), 3);
        for (const QRegularExpressionMatch& id : QRegularExpression(R"re("rId\d+")re").globalMatch(body)) {
            const QRegularExpression relation(id.captured() + "[^>]* Target=.([a-z0-9/.-]+)");
            QVERIFY(parts.contains("word/" + relation.match(relations).captured(1)));
        }
        for (const QRegularExpressionMatch& style :
             QRegularExpression(R"re(Style w:val=("\w+"))re").globalMatch(body))
            QVERIFY2(parts["word/styles.xml"].contains("w:styleId=" + style.captured(1).toUtf8()),
                     qPrintable(style.captured()));
    }

    void headingsCaptionsAndPagesAreWordsOwn() {
        const QMap<QString, QByteArray> parts = sampleParts();
        const QByteArray body = parts["word/document.xml"];
        QVERIFY(body.contains(R"(<w:pStyle w:val="Heading1"/><w:pageBreakBefore/>)"));
        QVERIFY(parts["word/styles.xml"].contains(R"(<w:name w:val="heading 1"/>)"));
        QCOMPARE(body.count("<w:tblHeader/>"), 2);
        QCOMPARE(body.count(R"( SEQ Table \* ARABIC )"), 2);
        QVERIFY(body.contains(R"(<wp:extent cx="914400" cy="457200"/>)")); // an inch by half an inch
        QVERIFY(parts["word/footer-default.xml"].contains(" PAGE "));
    }

    void itIsInTheUsersLanguage() {
        const auto restore = qScopeGuard([] { installTranslations("en"); });
        installTranslations("uk");
        const QMap<QString, QByteArray> parts = sampleParts();
        QVERIFY(parts["word/styles.xml"].contains(R"(<w:lang w:val="uk-UA"/>)"));
        QVERIFY(test::textsOfElements(parts["word/document.xml"], "w:p").contains("Таблиця 2 — Queues"));
    }
};
GPSS_TEST(DocxTest)

} // namespace gpss

#include "docx_test.moc"
