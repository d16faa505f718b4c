#include "tests/support/program.h"
#include "tests/support/suite.h"
#include "tests/ui/diagram/diagram_support.h"
#include "ui/diagram/diagram_export.h"

#include <QImage>
#include <QTemporaryDir>
#include <QXmlStreamReader>

namespace gpss::ui {

class DiagramExportTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    const ParsedModel small_ = parse({"a<b>&c.gps", " GENERATE 5 ; <b>новый</b> & co\n TERMINATE 1\n"});

private slots:
    void svgKeepsTheModelsTextAsText() {
        const QString path = folder_.filePath("small.SVG");
        QCOMPARE(exportDiagram(small_, path), "");
        QXmlStreamReader reader(test::readFile(path));
        QString texts;
        while (!reader.atEnd())
            if (reader.readNext() == QXmlStreamReader::StartElement && reader.name() == u"text")
                texts += reader.readElementText();
        QVERIFY(!reader.hasError());

        QCOMPARE(texts, "GENERATETERMINATE5112<b>новый</b> & co");
    }

    void pngIsBlackOnWhite() {
        const QString path = folder_.filePath("small.png");
        QCOMPARE(exportDiagram(small_, path), "");
        const QImage image = QImage(path).convertToFormat(QImage::Format_Grayscale8);
        QCOMPARE(image.pixelColor(0, 0), QColor(Qt::white));
        QVERIFY(std::count(image.constBits(), image.constBits() + image.sizeInBytes(), 0) > 500);
    }

    void pdfHasAsManyPagesAsItNeeds() {
        const QString path = folder_.filePath("pages.pdf");
        QCOMPARE(exportDiagram(small_, path), "");
        QCOMPARE(test::readFile(path).count("/Type /Page\n"), 1);
        QCOMPARE(exportDiagram(parsedText(" GENERATE 5\n" + QString(" ADVANCE 1\n").repeated(300)), path),
                 "");
        QVERIFY(test::readFile(path).count("/Type /Page\n") >= 3);
    }

    void whatCannotBeWrittenIsNamed() {
        QVERIFY(exportDiagram(small_, folder_.filePath("small.bmp")).contains(".svg"));
        QVERIFY(exportDiagram(small_, folder_.filePath("missing/small.pdf")).contains("missing"));
        QVERIFY(
            exportDiagram(parsedText("; nothing\n"), folder_.filePath("empty.svg")).contains("no blocks"));
        const QString path = folder_.filePath("huge.png");
        QVERIFY(
            exportDiagram(parsedText(QString(" ADVANCE 1\n").repeated(1500)), path).contains("too large"));
        QVERIFY(!QFile::exists(path));
    }
};
GPSS_TEST(DiagramExportTest)

} // namespace gpss::ui

#include "diagram_export_test.moc"
