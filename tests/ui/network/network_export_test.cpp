#include "tests/support/program.h"
#include "tests/support/suite.h"
#include "tests/ui/network/network_support.h"
#include "ui/network/figures.h"
#include "ui/network/network_export.h"

#include <QFile>
#include <QImage>
#include <QTemporaryDir>
#include <QXmlStreamReader>

namespace gpss::ui {

class NetworkExportTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    QStringList textsInSvgOf(const ParsedModel& model, const NetworkState* run = nullptr) {
        const QString path = folder_.filePath("network.SVG");
        if (const QString problem = exportNetwork(model, path, run); !problem.isEmpty())
            return {problem};
        QXmlStreamReader reader(test::readFile(path));
        QStringList texts;
        while (!reader.atEnd()) {
            if (reader.readNext() == QXmlStreamReader::StartElement && reader.name() == u"text" &&
                reader.attributes().value("font-family").endsWith(u"sans-serif"))
                texts << reader.readElementText();
        }
        return reader.hasError() ? QStringList{reader.errorString()} : texts;
    }

private slots:
    void svgKeepsTheModelsTextAsText() {
        auto network = std::make_shared<Network>();
        network->nodes.push_back({.kind = NodeKind::Delay, .name = "<b>Ж & co"});
        const NetworkState run{.network = network, .nodes = {NodeState()}};
        // Qt writes each stretch of one alphabet as a text of its own.
        QCOMPARE(textsInSvgOf(test::translationOf("")->parsed, &run).join(""), "<b>Ж & coTime 0");
    }

    void beforeARunItShowsTheLoadThatTheTextGivesAway() {
        const QString text =
            " GENERATE 10\n SEIZE Desk\n ADVANCE 8\n RELEASE Desk\n SEIZE Till\n ADVANCE 12\n"
            " RELEASE Till\n TERMINATE 1\n";
        const QStringList texts = textsInSvgOf(test::translationOf(text)->parsed);
        for (const char* expected : {"Desk", "load 80%", "Till", "load 120%", "overloaded"})
            QVERIFY2(texts.contains(expected), qPrintable(texts.join('|')));
    }

    void afterARunItShowsTheStatistics() {
        // By time 105, ten have come. The desk has served each for 2, and the till has been busy from 12
        // on, but for 2 in every 10: 9 × 8 + 3 = 75 of 105.
        const QString text = " GENERATE 10\n SEIZE Desk\n ADVANCE 2\n RELEASE Desk\n SEIZE Till\n ADVANCE 8\n"
                             " RELEASE Till\n TERMINATE\n GENERATE 105\n TERMINATE 1\n START 1\n";
        const QStringList texts =
            textsInSvgOf(test::translationOf(text)->parsed, test::stateAfterRun(text).get());
        for (const char* expected : {"busy 19%", "busy 71%", "bottleneck", "Time 105 · bottleneck: Till"})
            QVERIFY2(texts.contains(expected), qPrintable(texts.join('|')));
    }

    void anEdgeIsAsWideAsItsFlow() {
        // The desk serves 10 of every 25 who come, so in the long run 60 % are turned away.
        const auto run = test::stateAfterRun(test::smallShop("START 2000"));
        const Figures figures = figuresOf(*run->network, run.get());
        const int away = test::nodeNamed(*run->network, "Away");
        QCOMPARE(figures.nodes.at(away).lines.last(), "60%");
        for (std::size_t edge = 0; edge < figures.edges.size(); ++edge)
            QVERIFY(std::abs(figures.edges[edge].flow.value() -
                             (run->network->edges[edge].to == away ? 1 : 40.0 / 60)) < 0.01);
    }

    void aRareShareIsNeitherNoneNorAll() {
        QCOMPARE(percentText(0), "0%");
        QCOMPARE(percentText(0.0001), "<0.1%");
        QCOMPARE(percentText(0.034), "3.4%");
        QCOMPARE(percentText(0.9999), ">99.9%");
        QCOMPARE(percentText(1), "100%");
    }

    void pngAndPdf() {
        const auto model = test::translationOf(test::smallShop());
        QCOMPARE(exportNetwork(model->parsed, folder_.filePath("shop.png")), "");
        const QImage image(folder_.filePath("shop.png"));
        QCOMPARE(image.pixelColor(0, 0), QColor(Qt::white));
        QVERIFY(!image.allGray());
        QCOMPARE(exportNetwork(model->parsed, folder_.filePath("shop.pdf")), "");
        QCOMPARE(test::readFile(folder_.filePath("shop.pdf")).count("/Type /Page\n"), 1);
    }

    void whatCannotBeDrawnWritesNoFile() {
        const QString path = folder_.filePath("none.svg");
        QVERIFY(exportNetwork(test::translationOf("Rate EQU 2\n")->parsed, path).contains("no queues"));
        QVERIFY(!QFile::exists(path));
        QVERIFY(exportNetwork(test::translationOf(test::smallShop())->parsed, folder_.filePath("shop.bmp"))
                    .contains(".svg, .png or .pdf"));
    }
};

GPSS_TEST(NetworkExportTest)

} // namespace gpss::ui

#include "network_export_test.moc"
