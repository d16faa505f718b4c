#include "engine/source/container.h"
#include "engine/source/source_file.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <QStringDecoder>
#include <QtEndian>

namespace gpss {

class ContainerTest : public QObject {
    Q_OBJECT

    static qint32 fieldAt(const QByteArray& bytes, qsizetype offset) {
        return qFromLittleEndian<qint32>(bytes.constData() + offset);
    }

private slots:
    void aNewContainerHasTheLayoutOfRealOnes() {
        const QByteArray bytes = encodeContainer("START 1\n", defaultContainerSettings());
        QCOMPARE(fieldAt(bytes, 0), 2003);
        QCOMPARE(bytes.indexOf("{\\rtf1"), 9620);
        QVERIFY(bytes.endsWith(QByteArray("START 1\\par\r\n}\r\n") + '\0'));
        const QByteArray settings = bytes.mid(6362);
        QCOMPARE(fieldAt(settings, 48) & 0xFFFF, 3003);
        QCOMPARE(fieldAt(settings, 50), 50);
        QCOMPARE(fieldAt(settings, 74), 500000);
        QCOMPARE(qFromLittleEndian<double>(settings.constData() + 94), 1e-6);
        QCOMPARE(fieldAt(settings, 118), 1);
        QCOMPARE(QByteArray(settings.constData() + 308 + 6 * 40), "STOP ,,OFF");
        QCOMPARE(fieldAt(settings, 3254), 0);
    }

    void anyTextComesBack() {
        const QString letters = QString::fromUtf8("aZ09 \t\n\\{}'?-;Яїґé€λ中😀\u00A0\x01\x7F");
        const QList<uint> codes = letters.toUcs4();
        QRandomGenerator random(18);
        for (int trial = 0; trial < 200; ++trial) {
            QString text;
            for (int count = random.bounded(30); count > 0; --count) {
                const char32_t code = codes[random.bounded(static_cast<int>(codes.size()))];
                text += QString::fromUcs4(&code, 1);
            }
            const QByteArray bytes = encodeContainer(text, defaultContainerSettings());
            QCOMPARE(decodeSource(bytes, "m.gps").text, text);
        }
    }

    void cyrillicIsWrittenInItsCodePage() {
        if (!QStringDecoder("windows-1251").isValid())
            QSKIP("This Qt was built without ICU");
        const QByteArray bytes = encodeContainer("да", defaultContainerSettings());
        QVERIFY(bytes.contains("\\fcharset204") && bytes.contains(R"(\'e4\'e0)"));
    }

    void settingsAreKeptButStoredErrorsAreNot() {
        QByteArray settings = defaultContainerSettings();
        settings[6362 + 110] = 3;
        QByteArray withError = settings + QByteArray("\7\0\0\0\6\0\3Bad", 10);
        withError[6362 + 3254] = 1;
        const SourceFile file = decodeSource(withError + "{\\rtf1 A}", "m.gps");
        QCOMPARE(runSettingsIn(file.containerSettings).streams, (std::array{1, 3, 1, 1}));
        QVERIFY(encodeContainer("B", file.containerSettings).startsWith(settings + "{\\rtf1"));
    }

    void damagedSettingsAreNotRead() {
        const QByteArray settings = defaultContainerSettings();
        QVERIFY(areSettingsWhole(settings));
        for (const QByteArray& damaged :
             {QByteArray(), settings.left(4000), settings.chopped(1), settings + '\r'})
            QVERIFY(!areSettingsWhole(damaged));
    }

    void aCharacterThatAnEncodingLacksIsNamed() {
        const Message why = whyNotEncoded("é\nb λ\n", {.encoding = "ISO-8859-1"}, "m.gps");
        QCOMPARE(why.arguments, (std::vector<std::string>{"m.gps", "ISO-8859-1", "λ", "U+03BB", "2"}));
    }
};
GPSS_TEST(ContainerTest)

} // namespace gpss

#include "container_test.moc"
