#include "tests/support/paths.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTranslator>
#include <QXmlStreamReader>

namespace gpss {
namespace {

struct Entry {
    QString context;
    QString source;
    QString comment;
    QStringList forms; ///< one, or three for a plural
    bool isFinished = true;

    QString key() const { return context + ": " + source + (comment.isEmpty() ? "" : " (" + comment + ')'); }
};

/// Nothing for a missing file.
std::vector<Entry> entriesOf(const QString& path) {
    std::vector<Entry> entries;
    if (!QFile::exists(path))
        return entries;
    QXmlStreamReader xml(test::readFile(path));
    QString context;
    bool isPlural = false;
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (xml.name() == u"name") {
            context = xml.readElementText();
        } else if (xml.name() == u"message") {
            entries.push_back({context});
            isPlural = xml.attributes().value("numerus") == u"yes";
        } else if (xml.name() == u"source") {
            entries.back().source = xml.readElementText();
        } else if (xml.name() == u"comment") {
            entries.back().comment = xml.readElementText();
        } else if (xml.name() == u"translation") {
            entries.back().isFinished = !xml.attributes().hasAttribute("type");
        }
        if (xml.name() == (isPlural ? QLatin1String("numerusform") : QLatin1String("translation")))
            entries.back().forms << xml.readElementText();
    }
    if (xml.hasError())
        qFatal("%s: %s", qPrintable(path), qPrintable(xml.errorString()));
    return entries;
}

QSet<QString> keysOf(const std::vector<Entry>& entries) {
    QSet<QString> keys;
    for (const Entry& entry : entries)
        keys << entry.key();
    return keys;
}

QSet<QString> placeholdersOf(const QString& text) {
    static const QRegularExpression kPlaceholder("%L?([1-9]|n)");
    QSet<QString> found;
    for (const auto& match : kPlaceholder.globalMatch(text))
        found << match.captured(1);
    return found;
}

/// What is wrong with a translation, or nothing.
QString faultOf(const Entry& entry) {
    if (!entry.isFinished || entry.forms.isEmpty() || entry.forms.contains(QString()))
        return "unfinished";
    for (const QString& form : entry.forms) {
        if (placeholdersOf(form) != placeholdersOf(entry.source))
            return "other placeholders";
        if (form.contains(u'\n') != entry.source.contains(u'\n'))
            return "other lines"; // A line feed parts a message's cause from its advice.
    }
    return {};
}

} // namespace

class CataloguesTest : public QObject {
    Q_OBJECT

    QTemporaryDir fresh_; ///< The catalogues that today's sources would give.

private slots:
    void initTestCase() {
        const auto result =
            test::runProgram("bash", {test::sourcePath("scripts/translate.sh"), fresh_.path()});
        QVERIFY2(result.exitCode == 0, qPrintable(result.errors));
        // lupdate skips a tr() whose class it cannot tell, and only warns.
        QCOMPARE(result.errors, "");
        QVERIFY(!QDir(fresh_.path()).isEmpty());
    }

    void faultsAreNoticed() {
        QCOMPARE(faultOf({"c", "%1 of %2", {}, {"%2: %1"}}), "");
        QCOMPARE(faultOf({"c", "%1 of %2", {}, {"%1: %1"}}), "other placeholders");
        QCOMPARE(faultOf({"c", "%n rows", {}, {"%n", "%n", "many"}}), "other placeholders");
        QCOMPARE(faultOf({"c", "Cause.\nAdvice.", {}, {"Both."}}), "other lines");
        QCOMPARE(faultOf({"c", "Run", {}, {""}}), "unfinished");
        QCOMPARE(faultOf({"c", "Run", {}, {"Пуск"}, false}), "unfinished");
    }

    void isCompleteAndEmbedded_data() {
        QTest::addColumn<QString>("name");
        QTest::newRow("Russian") << "gpss_ru.ts";
        QTest::newRow("Ukrainian") << "gpss_uk.ts";
    }

    void isCompleteAndEmbedded() {
        QFETCH(QString, name);
        const std::vector<Entry> entries = entriesOf(test::sourcePath("translations/" + name));
        const QSet<QString> needed = keysOf(entriesOf(fresh_.filePath(name)));
        QTranslator embedded;
        QVERIFY(embedded.load(":/translations/gpss_" + name.chopped(3).right(2)));

        QStringList faults;
        for (const QString& key : needed - keysOf(entries))
            faults << "missing: " + key;
        for (const QString& key : keysOf(entries) - needed)
            faults << "no longer used: " + key;
        for (const Entry& entry : entries) {
            if (const QString fault = faultOf(entry); !fault.isEmpty())
                faults << fault + ": " + entry.key();
            else if (embedded
                         .translate(entry.context.toUtf8(), entry.source.toUtf8(), entry.comment.toUtf8(), 1)
                         .isEmpty())
                faults << "not embedded: " + entry.key();
        }
        QVERIFY2(faults.isEmpty(), qPrintable("See ./dev translate.\n" + faults.join('\n')));
    }
};
GPSS_TEST(CataloguesTest)

} // namespace gpss

#include "catalogues_test.moc"
