#include "engine/source/folder_access.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace gpss {

class FolderAccessTest : public QObject {
    Q_OBJECT

    QTemporaryDir scratch_;
    QString root_ = QFileInfo(scratch_.path()).canonicalFilePath();
    QString folder_ = root_ + "/lab";

private slots:
    void initTestCase() {
        for (const char* name :
             {"lab/INPT.TXT", "lab/Дані/Вхід.txt", "lab/twin", "lab/TWIN", "lab2/marks.txt"})
            test::writeFile(root_ + '/' + name, "1");
#ifndef Q_OS_WIN // There, only an administrator may make a symbolic link.
        QVERIFY(QFile::link("../lab2", folder_ + "/door"));
        QVERIFY(QFile::link(root_ + "/lab2/new.txt", folder_ + "/dangling"));
        QVERIFY(QFile::link("loop", folder_ + "/loop"));
        QVERIFY(QFile::link("lab", root_ + "/alias"));
#endif
    }

    void namesResolve_data() {
        QTest::addColumn<QString>("path");
        QTest::addColumn<bool>("isInside");
        QTest::newRow("Inpt.txt") << "lab/INPT.TXT" << true;
        QTest::newRow("twin") << "lab/twin" << true;
        QTest::newRow("дані\\вхід.TXT") << "lab/Дані/Вхід.txt" << true;
        QTest::newRow("./new/../Out.txt") << "lab/Out.txt" << true;
        QTest::newRow("../lab2/marks.txt") << "lab2/marks.txt" << false;
        QTest::newRow("missing/../../x") << "x" << false;
#ifndef Q_OS_WIN
        QTest::newRow("TWIN") << "lab/TWIN" << true;
        QTest::newRow("DOOR/marks.txt") << "lab2/marks.txt" << false;
        QTest::newRow("door/../x") << "x" << false;
        QTest::newRow("dangling") << "lab2/new.txt" << false;
#endif
    }

    void namesResolve() {
        QFETCH(QString, path);
        QFETCH(bool, isInside);
        const QString resolved = resolveFileName(QTest::currentDataTag(), folder_);
#ifdef Q_OS_WIN
        QCOMPARE(resolved.toLower(), (root_ + '/' + path).toLower());
#else
        QCOMPARE(resolved, root_ + '/' + path);
#endif
        QCOMPARE(liesUnder(resolved, {folder_}), isInside);
        QVERIFY(liesUnder(resolved, {folder_, root_ + '/'}));
    }

    void anAbsoluteNameIgnoresTheFolder() { QCOMPARE(resolveFileName(root_ + "/x", folder_), root_ + "/x"); }

    void windowsForbidsDevicesAndStreams() {
        for (const char* name :
             {"PRN", "nul.txt", "data\\Con", "aux .log", "COM1", "lpt9.x.y", "COM²", "conout$", "PRN/x",
              "out.txt:hidden", "C:out.txt", "//./PhysicalDrive0", "//?/C:/x", "a*b"})
            QVERIFY2(!isWindowsFileName(name), name);
        for (const char* name :
             {"print.txt", "console", "COM10", "my nul.txt", "C:\\lab\\x.txt", "//server/share/x", "../x"})
            QVERIFY2(isWindowsFileName(name), name);
    }

#ifdef Q_OS_WIN
    void drivesSharesAndCaseCount() {
        QVERIFY(liesUnder(folder_.toUpper() + "/new.txt", {folder_.toLower()}));
        QCOMPARE(resolveFileName("PRN", folder_), "");
        QCOMPARE(resolveFileName("\\x.txt", folder_), folder_.left(2) + "/x.txt");
        QCOMPARE(resolveFileName("Q:\\lab\\x.txt", folder_), "Q:/lab/x.txt");
        QVERIFY(!liesUnder("Q:" + folder_.mid(2) + "/x.txt", {folder_}));
        QCOMPARE(resolveFileName(R"(\\localhost\share\lab\..\x.txt)", folder_), "//localhost/share/x.txt");
        QVERIFY(!liesUnder("//localhost/share/x.txt", {folder_}));
    }
#else
    void bothSidesAreResolved() {
        QVERIFY(liesUnder(folder_ + "/INPT.TXT", {root_ + "/alias"}));
        QVERIFY(!liesUnder(folder_ + "/door/marks.txt", {folder_}));
        QVERIFY(!liesUnder(folder_ + "/dangling", {folder_}));
        QCOMPARE(resolveFileName("loop", folder_), "");
    }
#endif

    void impossibleNamesLeadNowhere() {
        QCOMPARE(resolveFileName("", folder_), "");
        QCOMPARE(resolveFileName(QString("..") + QChar::Null + "/x", folder_), "");
        QVERIFY(!liesUnder("", {"."}));
        QVERIFY(!liesUnder("x", {""}));
    }
};
GPSS_TEST(FolderAccessTest)

} // namespace gpss

#include "folder_access_test.moc"
