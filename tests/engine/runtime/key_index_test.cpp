#include "engine/runtime/state/key_index.h"
#include "tests/support/suite.h"

#include <random>

namespace gpss::runtime {

/// Holds the index against a plain sorted list, which grows, empties and grows again.
class KeyIndexTest : public QObject {
    Q_OBJECT

private slots:
    void aNewcomerGetsTheNeighboursOfASortedList_data() {
        QTest::addColumn<unsigned>("keyCount");
        QTest::newRow("one key") << 1U;
        QTest::newRow("many equal keys") << 7U;
        QTest::newRow("few equal keys") << 100'000U;
    }

    void aNewcomerGetsTheNeighboursOfASortedList() {
        QFETCH(const unsigned, keyCount);
        using Member = std::pair<double, Index>;
        std::mt19937 random(keyCount);
        KeyIndex index;
        std::vector<Member> list;
        for (Index id = 1; id < 20'000; ++id) {
            const bool isGrowing = id / 2500 % 3 == 0;
            if (list.empty() || random() % 4 < (isGrowing ? 3U : 1U)) {
                const auto key = static_cast<double>(random() % keyCount);
                const auto place = std::ranges::upper_bound(list, key, {}, &Member::first);
                const auto [before, after] = index.insert(key, id);
                QCOMPARE(before, place == list.begin() ? 0 : (place - 1)->second);
                QCOMPARE(after, place == list.end() ? 0 : place->second);
                list.insert(place, {key, id});
            } else {
                const std::array<std::size_t, 3> places{0, list.size() - 1, random() % list.size()};
                const auto leaver = list.begin() + static_cast<std::ptrdiff_t>(places.at(random() % 3));
                index.erase(leaver->first, leaver->second);
                list.erase(leaver);
            }
        }
    }
};
GPSS_TEST(KeyIndexTest)

} // namespace gpss::runtime

#include "key_index_test.moc"
