#include "engine/runtime/state/key_index.h"
#include "tests/support/suite.h"

#include <random>

namespace gpss::runtime {

/// Holds the index against a plain sorted list, which grows, empties and grows again.
class KeyIndexTest : public QObject {
    Q_OBJECT

    using Member = std::pair<double, Index>;

    static std::vector<Member> membersOf(const KeyIndex& index) {
        std::vector<Member> members;
        for (auto at = index.begin(); at != index.end(); at = index.next(at))
            members.emplace_back(index.keyAt(at), index.memberAt(at));
        return members;
    }

    static Index memberOrNone(const KeyIndex& index, KeyIndex::Position at) {
        return at == index.end() ? 0 : index.memberAt(at);
    }

private slots:
    void itKeepsTheOrderOfASortedList_data() {
        QTest::addColumn<unsigned>("keyCount");
        QTest::newRow("one key") << 1U;
        QTest::newRow("many equal keys") << 7U;
        QTest::newRow("few equal keys") << 100'000U;
    }

    void itKeepsTheOrderOfASortedList() {
        QFETCH(const unsigned, keyCount);
        std::mt19937 random(keyCount);
        KeyIndex index;
        std::vector<Member> list;
        for (Index id = 1; id < 20'000; ++id) {
            const bool isGrowing = id / 2500 % 3 == 0;
            if (list.empty() || random() % 4 < (isGrowing ? 3U : 1U)) {
                const auto key = static_cast<double>(random() % keyCount);
                const auto place = std::ranges::upper_bound(list, key, {}, &Member::first);
                const KeyIndex::Position at = index.firstAbove(key);
                QCOMPARE(memberOrNone(index, at), place == list.end() ? 0 : place->second);
                if (place != list.begin())
                    QCOMPARE(index.memberAt(index.previous(at)), (place - 1)->second);
                index.insert(at, key, id);
                list.insert(place, {key, id});
            } else {
                const std::array<std::size_t, 3> places{0, list.size() - 1, random() % list.size()};
                const auto leaver = list.begin() + static_cast<std::ptrdiff_t>(places.at(random() % 3));
                const KeyIndex::Position following = index.erase(index.find(leaver->first, leaver->second));
                const auto follower = list.erase(leaver);
                QCOMPARE(memberOrNone(index, following), follower == list.end() ? 0 : follower->second);
            }
            if (id % 500 == 0)
                QVERIFY(membersOf(index) == list);
        }
    }
};
GPSS_TEST(KeyIndexTest)

} // namespace gpss::runtime

#include "key_index_test.moc"
