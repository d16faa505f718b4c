#include "tests/support/program.h"
#include "tests/support/suite.h"
#include "tests/ui/shell/user.h"

#include <QStringDecoder>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#endif

namespace gpss::test {

class NeverLoseWorkTest : public QObject {
    Q_OBJECT

    /// "; Банк" in Windows-1251.
    static QByteArray cyrillic() { return "; \xc1\xe0\xed\xea\r\nGENERATE 5\r\n"; }

    static QByteArray container() {
        return QByteArray("\xd3\x07\0\0", 4) + QByteArray(9616, 0) +
               R"({\rtf1\ansi{\fonttbl{\f0\fcharset0 Courier;}}\f0 GENERATE 5\par TERMINATE 1\par})" + '\0';
    }

    static QStringList recoveryFiles() {
        QStringList paths;
        for (const QFileInfo& entry : QDir(ui::Recovery::folder()).entryInfoList({"*.json"}))
            paths << entry.filePath();
        return paths;
    }

    static bool isKept(const QByteArray& text) {
        return std::ranges::any_of(recoveryFiles(),
                                   [&](const QString& path) { return readFile(path).contains(text); });
    }

private slots:
    void init() { User::forgetEarlierWindows(); }

    void aFileIsSavedInTheFormThatItHad_data() {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        QTest::newRow("LF") << QByteArray("A\nB") << QByteArray(";A\nB");
        QTest::newRow("CRLF") << QByteArray("A\r\nB\r\n") << QByteArray(";A\r\nB\r\n");
        QTest::newRow("no-break space") << QByteArray("A\u00a0B\n") << QByteArray(";A\u00a0B\n");
        QTest::newRow("byte order mark") << QByteArray("\uFEFFA\n") << QByteArray("\uFEFF;A\n");
        QTest::newRow("UTF-16") << QByteArray::fromHex("fffe41000d000a00")
                                << QByteArray::fromHex("fffe3b0041000d000a00");
    }

    void aFileIsSavedInTheFormThatItHad() {
        QFETCH(const QByteArray, before);
        QFETCH(const QByteArray, after);
        User user;
        const QString path = user.open("модель.gps", before);
        user.type(";");
        QVERIFY(user.window().isWindowModified());
        user.press("Ctrl+S");
        QCOMPARE(readFile(path), after);
        QVERIFY(!user.window().isWindowModified());
        QVERIFY(user.dialogs().isEmpty());
    }

    void closingAsksAboutUnsavedText() {
        User user;
        user.press("Ctrl+N");
        user.type("; mine");
        user.willClick("Cancel");
        user.press("Ctrl+W");
        user.willClick("Save"); // The file dialog that follows is cancelled.
        QVERIFY(!user.window().close());
        QCOMPARE(user.dialogs().size(), 3);
        QCOMPARE(user.editor()->text(), "; mine");

        user.willClick("Save");
        user.willChooseFile(user.pathOf("mine"));
        QVERIFY(user.window().close());
        QCOMPARE(readFile(user.pathOf("mine.gps")), "; mine");
        QVERIFY(recoveryFiles().isEmpty());
    }

    void aFolderThatCannotBeWrittenKeepsTheText() {
        User user;
        user.open("class/model.gps", "GENERATE 5\n");
        user.type(";");
        // Permissions would not stop the administrator, so a file takes the folder's place.
        QVERIFY(QDir(user.pathOf("class")).removeRecursively());
        writeFile(user.pathOf("class"), "");
        user.willClick("Save");
        QVERIFY(!user.window().close());
        QVERIFY(user.dialogs().last().contains("model.gps could not be saved"));
        QCOMPARE(user.editor()->text(), ";GENERATE 5\n");
        QVERIFY(user.model().text().isModified());
    }

    void aWriteThatFailsHalfwayLeavesTheOldFile() {
#ifdef Q_OS_UNIX
        User user;
        const QString path = user.open("model.gps", "GENERATE 5\n");
        user.editor()->replaceText(QString("; a long comment\n").repeated(1000));
        {
            rlimit usual{};
            getrlimit(RLIMIT_FSIZE, &usual);
            const rlimit small{4096, usual.rlim_max};
            const auto handler = std::signal(SIGXFSZ, SIG_IGN);
            setrlimit(RLIMIT_FSIZE, &small);
            user.press("Ctrl+S");
            setrlimit(RLIMIT_FSIZE, &usual);
            std::signal(SIGXFSZ, handler);
        }
        QVERIFY(user.dialogs().value(0).contains("could not be saved"));
        QCOMPARE(readFile(path), "GENERATE 5\n");
        QCOMPARE(QDir(user.pathOf("")).entryList(QDir::Files), QStringList{"model.gps"});
        QVERIFY(user.model().text().isModified());
#else
        QSKIP("There is no way here to make a disk seem full");
#endif
    }

    void aContainerIsSavedAsTextUnderANewName() {
        User user;
        const QString path = user.open("shop.gps", container());
        user.type(";");
        user.willChooseFile(path);
        user.willClick("Cancel");
        QVERIFY(!user.front()->document()->saveAsText("UTF-8"));
        QCOMPARE(user.dialogs().value(0), user.pathOf("shop-2.gps"));
        QVERIFY(user.dialogs().value(1).contains("GPSS World's own file"));

        user.willChooseFile(user.pathOf("shop-2.gps"));
        QVERIFY(user.front()->document()->saveAsText("UTF-8"));
        QCOMPARE(readFile(user.pathOf("shop-2.gps")), ";GENERATE 5\nTERMINATE 1\n");
        QCOMPARE(user.model().title(), "shop-2.gps");
        QCOMPARE(readFile(path), container());
    }

    void aContainerSavedAsTextKeepsItsMeaning() {
        User user;
        user.open("shop.gps", container().replace("GENERATE 5", "GENERATE RN2,1, 3"));
        user.willChooseFile(user.pathOf("shop-2.gps"));
        QVERIFY(user.front()->document()->saveAsText("UTF-8"));
        const QByteArray saved = ";@generator world\nGENERATE RN2,1,,3\nTERMINATE 1\n";
        QCOMPARE(readFile(user.pathOf("shop-2.gps")), saved);
        QCOMPARE(user.editor()->text(), saved);
        QVERIFY(!user.model().text().isModified());
        QVERIFY(user.notices().contains(";@generator world") && user.notices().contains("RN2,1,,3"));
    }

    void replacementCharactersNeverGoOverTheOriginal() {
        User user;
        const QString path = user.open("bank.gps", cyrillic());
        QVERIFY(user.notices().contains("another encoding"));
        user.type(";");
        user.willChooseFile(path);
        user.press("Ctrl+S");
        QVERIFY(user.dialogs().value(1).contains("would destroy them"));
        QCOMPARE(readFile(path), cyrillic());
    }

    void reopeningInAnEncodingReadsAndKeepsIt() {
        if (!QStringDecoder("Windows-1251").isValid())
            QSKIP("This Qt was built without ICU");
        User user;
        const QString path = user.open("bank.gps", cyrillic());
        user.front()->document()->reopenAs("Windows-1251");
        QCOMPARE(user.editor()->text(), "; Банк\nGENERATE 5\n");
        QVERIFY(user.notices().isEmpty());

        // Undo brings the replacement characters back, and still they must not reach the file.
        user.press("Ctrl+Z");
        user.willChooseFile(path);
        user.press("Ctrl+S");
        QCOMPARE(readFile(path), cyrillic());

        user.editor()->replaceText("; Банк!\n");
        user.press("Ctrl+S");
        QCOMPARE(readFile(path), "; \xc1\xe0\xed\xea!\r\n");
        user.editor()->replaceText("; Банк λ\n");
        user.press("Ctrl+S");
        QVERIFY(user.dialogs().last().contains("“λ” (U+03BB) of line 1"));
        QCOMPARE(readFile(path), "; \xc1\xe0\xed\xea!\r\n");
        user.willClick("Save in UTF-8");
        user.press("Ctrl+S");
        QCOMPARE(readFile(path), "; Банк λ\r\n");
    }

    void aChangeOnDiskIsTakenUnlessThereIsUnsavedText() {
        User user;
        const QString path = user.open("model.gps", "GENERATE 5\n");
        writeFile(path, "GENERATE 6\n");
        QTRY_COMPARE_WITH_TIMEOUT(user.editor()->text(), "GENERATE 6\n", kPatience);
        QVERIFY(!user.model().text().isModified());

        user.editor()->replaceText("GENERATE 7\n");
        writeFile(path, "GENERATE 8\n");
        QTRY_VERIFY_WITH_TIMEOUT(user.notices().contains("Another program"), kPatience);
        QCOMPARE(user.editor()->text(), "GENERATE 7\n");
        user.willClick("Cancel");
        user.press("Ctrl+S");
        QCOMPARE(readFile(path), "GENERATE 8\n");

        QVERIFY(user.click("Reload"));
        QCOMPARE(user.editor()->text(), "GENERATE 8\n");
        user.editor()->document()->undo();
        QCOMPARE(user.editor()->text(), "GENERATE 7\n");
    }

    void aRemovedFileCountsAsUnsaved() {
        User user;
        QVERIFY(QFile::remove(user.open("model.gps", "GENERATE 5\n")));
        QTRY_VERIFY_WITH_TIMEOUT(user.notices().contains("no longer on disk"), kPatience);
        QVERIFY(!user.window().close());
        user.press("Ctrl+S");
        QCOMPARE(readFile(user.pathOf("model.gps")), "GENERATE 5\n");
    }

    void unsavedTextOutlastsACrash() {
        User user;
        const QString path = user.open("model.gps", "GENERATE 5\n");
        user.type(";");
        user.press("Ctrl+N");
        user.type("; second");
        QTRY_VERIFY_WITH_TIMEOUT(isKept("; second"), kPatience);
        QVERIFY2(ui::Recovery().claimAbandoned().texts.empty(), "A living window's text is its own");

        user.willClick("Ask Next Time");
        user.startAgain();
        user.willClick("Recover");
        user.startAgain();
        const auto documents = user.window().tabs()->pages();
        QCOMPARE(documents.size(), 2);
        QCOMPARE(documents[0]->model().file().path(), path);
        QCOMPARE(documents[0]->editor()->text(), ";GENERATE 5\n");
        QCOMPARE(documents[1]->editor()->text(), "; second");
        QVERIFY(documents[0]->model().text().isModified() && documents[1]->model().text().isModified());
        QCOMPARE(readFile(path), "GENERATE 5\n");
        QCOMPARE(recoveryFiles().size(), 1);

        user.willClick("Discard");
        user.startAgain();
        QVERIFY(recoveryFiles().isEmpty());
    }

    void aRecoveredTextNeverReplacesANewerFileUnasked_data() {
        QTest::addColumn<QByteArray>("sinceTheCrash");
        QTest::newRow("unchanged") << QByteArray("GENERATE 5\n");
        QTest::newRow("changed") << QByteArray("GENERATE 6\n");
    }

    void aRecoveredTextNeverReplacesANewerFileUnasked() {
        QFETCH(const QByteArray, sinceTheCrash);
        const bool hasChanged = sinceTheCrash != "GENERATE 5\n";
        User user;
        const QString path = user.open("model.gps", "GENERATE 5\n");
        user.type(";");
        QTRY_VERIFY_WITH_TIMEOUT(isKept(";GENERATE"), kPatience);
        writeFile(path, sinceTheCrash);
        // A second crash must not make it forget which file the text began from.
        for (int crash = 0; crash < 2; ++crash) {
            user.willClick("Recover");
            user.startAgain();
            QCOMPARE(user.notices().contains("Another program"), hasChanged);
        }
        user.press("Ctrl+S");
        QCOMPARE(user.dialogs().last().contains("Another program"), hasChanged);
        QCOMPARE(readFile(path), hasChanged ? sinceTheCrash : QByteArray(";GENERATE 5\n"));
    }

    void aNewerRecoveryFileIsLeftAlone() {
        writeFile(ui::Recovery::folder() + "/a.json", R"({"version": 4, "tabs": [{"text": "x"}]})");
        User user;
        user.window().offerRecovery();
        QVERIFY(user.notices().contains("newer"));
        QVERIFY(user.window().close());
        QCOMPARE(recoveryFiles().size(), 1);
    }

    void aFileThatIsNoModelIsRefused() {
        User user;
        user.window().openFile(user.pathOf("missing.gps"));
        user.open("picture.gps", QByteArray::fromHex("89504e470d0a1a0a0000000d49484452"));
        QCOMPARE(user.dialogs().filter("cannot be opened").size(), 2);
        QCOMPARE(user.window().tabs()->count(), 0);
    }
};

GPSS_TEST(NeverLoseWorkTest)

} // namespace gpss::test

#include "never_lose_work_test.moc"
