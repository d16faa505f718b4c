#include "engine/runtime/state/future_chain.h"
#include "tests/support/suite.h"

#include <random>
#include <set>

namespace gpss::runtime {

/// Holds the FEC against an ordered set, through all its forms: sorted array, heap and radix heap.
class FutureChainTest : public QObject {
    Q_OBJECT

private:
    using Event = std::tuple<double, std::int64_t, Index>;

    void add(double time) {
        pool_.keepSpare();
        const Index id = pool_.take();
        pool_[id] = {.moveTime = time, .sequence = ++sequence_, .place = Place::Future, .number = sequence_};
        chain_.add(pool_, {time, id, static_cast<std::uint32_t>(sequence_)});
        expected_.emplace(time, sequence_, id);
    }

    bool forget(Index id) {
        const bool wasThere = expected_.erase({pool_[id].moveTime, pool_[id].number, id}) == 1;
        pool_.release(id);
        return wasThere;
    }

    TransactionPool pool_;
    FutureChain chain_;
    std::set<Event> expected_;
    std::int64_t sequence_ = 0;

private slots:
    void agreesWithAnOrderedSet_data() {
        QTest::addColumn<int>("distinctDelays");
        QTest::addColumn<double>("longestDelay");
        QTest::addRow("spread") << 1000000 << 1000.0;
        QTest::addRow("few ties") << 300 << 300.0;
        QTest::addRow("long ties") << 2 << 2.0;
        QTest::addRow("many magnitudes") << 1000000 << 1e200;
    }

    void agreesWithAnOrderedSet() {
        QFETCH(int, distinctDelays);
        QFETCH(double, longestDelay);
        chain_ = {};
        expected_.clear();
        std::mt19937 random(7);
        double clock = 0;
        for (int step = 0; step < 60000; ++step) {
            const bool isGrowing = step / 6000 % 2 == 0;
            const auto action = random() % 10;
            const double share = static_cast<double>(random() % distinctDelays + 1) / distinctDelays;
            const double time =
                clock + (longestDelay > 1e9 ? std::pow(longestDelay, share) : longestDelay * share);
            if (expected_.empty() || action < (isGrowing ? 7U : 3U)) {
                add(time);
            } else if (action == 9 && step % 3000 < 1500) {
                const auto near = expected_.lower_bound({time, 0, 0});
                const Index id = std::get<Index>(near == expected_.end() ? *expected_.begin() : *near);
                pool_[id].sequence = ++sequence_;
                chain_.cancel(pool_, id);
                QVERIFY(forget(id));
            } else {
                clock = std::get<double>(*expected_.begin());
                QCOMPARE(chain_.earliest(), clock);
                const Index id = chain_.takeEarliest(pool_);
                QVERIFY(pool_[id].moveTime == clock && forget(id));
            }
            QCOMPARE(chain_.size(), expected_.size());
            if (step % 500 != 0)
                continue;
            std::vector<Index> all;
            all.reserve(expected_.size());
            for (const Event& event : expected_)
                all.push_back(std::get<Index>(event));
            QCOMPARE(chain_.list(pool_, SIZE_MAX), all);
            const std::ptrdiff_t third = std::ssize(all) / 3;
            QCOMPARE(chain_.list(pool_, 2 * third, third),
                     std::vector(all.begin() + third, all.begin() + 2 * third));
        }
    }
};
GPSS_TEST(FutureChainTest)

} // namespace gpss::runtime

#include "future_chain_test.moc"
