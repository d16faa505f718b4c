#include "engine/runtime/data_file.h"
#include "tests/support/suite.h"

#include <random>

namespace gpss {

class DataFileTest : public QObject {
    Q_OBJECT

    static std::string joined(const std::vector<std::string>& lines) {
        std::string bytes;
        for (const std::string& line : lines)
            bytes += line + "\r\n";
        return bytes;
    }

private slots:
    void itActsAsAListAndItsCopiesStayAsTheyWere() {
        std::mt19937 random(7);
        DataFile file;
        std::vector<std::string> lines;
        std::vector<std::pair<DataFile, std::string>> copies;
        for (int turn = 0; turn < 3000; ++turn) {
            const std::string text(random() % 4 == 0 ? 0 : random() % 300,
                                   static_cast<char>('a' + turn % 26));
            const std::size_t index = random() % 3 == 0 ? lines.size() : random() % (lines.size() + 1);
            if (index < lines.size() && random() % 2 == 0) {
                file.replace(index, text);
                lines[index] = text;
            } else {
                file.insert(index, text);
                lines.insert(lines.begin() + static_cast<std::ptrdiff_t>(index), text);
            }
            const std::size_t probe = random() % lines.size();
            QCOMPARE(file.line(probe), lines[probe]);
            if (turn % 250 == 0)
                copies.emplace_back(file, joined(lines));
        }
        QCOMPARE(file.size(), lines.size());
        QCOMPARE(file.byteCount(), joined(lines).size());
        QVERIFY(file.bytes() == joined(lines));
        for (const auto& [copy, bytes] : copies)
            QVERIFY(copy.bytes() == bytes);
    }

    void anAppendingIsFoundWithoutReadingTheFile() {
        constexpr std::size_t kOnePage = 2048;
        DataFile file;
        for (int line = 0; line < 4000; ++line) {
            const DataFile old = file;
            const std::string text(200, 'x');
            file.insert(file.size(), text);
            QCOMPARE(file.bytesAddedTo(old, kOnePage).value_or("none"), text + "\r\n");
        }
    }

    void onlyAnAppendingIsTakenForOne() {
        DataFile old;
        for (int line = 0; line < 5000; ++line)
            old.insert(old.size(), std::to_string(line));
        DataFile file = old;
        file.insert(file.size(), "end");
        QCOMPARE(file.bytesAddedTo(old).value_or("none"), "end\r\n");
        QVERIFY(!old.bytesAddedTo(file));
        file.replace(0, "9");
        QVERIFY(!file.bytesAddedTo(old));
    }
};
GPSS_TEST(DataFileTest)

} // namespace gpss

#include "data_file_test.moc"
