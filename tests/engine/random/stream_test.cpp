#include "engine/random/alias_table.h"
#include "engine/random/batched_stream.h"
#include "engine/random/distributions.h"
#include "tests/support/suite.h"

#include <set>

namespace gpss {
namespace {

using Draw = std::function<double(Stream&)>;

QString drawn(Stream stream, int count, const Draw& draw, int decimals = 6) {
    QStringList values;
    while (count-- > 0)
        values << QString::number(draw(stream), 'f', decimals);
    return values.join(' ');
}

Draw call(std::string_view name, const std::vector<double>& arguments) {
    return [=](Stream& stream) { return findDistribution(name)->draw(stream, arguments); };
}

Draw below(std::int64_t n) {
    return [n](Stream& stream) { return static_cast<double>(stream.below(n)); };
}

constexpr std::array kGenerators = {Generator::World, Generator::Modern, Generator::GpssH};

} // namespace

static_assert(std::is_trivially_copyable_v<Stream> && sizeof(Stream) <= 64);

class StreamTest : public QObject {
    Q_OBJECT

    const Stream first_{Generator::World, 1};
    const Stream second_{Generator::World, 2};

private slots:
    void worldGivesItsKnownNumbers() {
        QCOMPARE(drawn(first_, 6, below(256), 0), "126 218 172 245 221 43");
        QCOMPARE(drawn(first_, 4, &Stream::uniform), "0.842366 0.777717 0.880991 0.260493");
        QCOMPARE(drawn(second_, 4, &Stream::uniform), "0.636156 0.506859 0.713406 0.520986");
        QCOMPARE(drawn(first_, 4, below(1000), 0), "638 428 989 351");
        QCOMPARE(drawn(second_, 8, below(3), 0), "0 0 1 2 2 2 2 1");
        QCOMPARE(drawn(first_, 1, below(1LL << 32), 0), QString::number(0xF5ACDA7EU));
    }

    void worldDrawsShareLeftOverBytes() {
        Stream stream = first_;
        QCOMPARE(stream.below(1), 0);
        QCOMPARE(stream.below(1000), 638);
        QCOMPARE(stream.uniform(), 0.914860);
        QCOMPARE(stream.below(2), 1);
        QCOMPARE(stream.uniform(), 0.880991);
    }

    void worldGivesItsKnownVariates() {
        const QString exponentials = "0.171541 0.251393 0.126708 1.345179";
        QCOMPARE(drawn(first_, 4, call("EXPONENTIAL", {0, 1})), exponentials);
        QCOMPARE(
            drawn(first_, 4,
                  [batched = BatchedStream(first_)](Stream&) mutable { return batched.exponential(0, 1); }),
            exponentials);
        QCOMPARE(drawn(first_, 4, call("NORMAL", {0, 1})), "0.551176 0.447097 0.549493 -0.345434");
        QCOMPARE(drawn(second_, 4, call("NORMAL", {0, 1})), "2.277060 0.114709 1.831383 0.180095");
        QCOMPARE(drawn(first_, 6, call("POISSON", {4}), 0), "5 2 8 5 1 7");
        QCOMPARE(drawn(first_, 3, call("GAMMA", {0, 1, 2})), "6.352922 1.838274 1.378620");
        QCOMPARE(drawn(second_, 3, call("GAMMA", {0, 1, 2})), "2.761361 3.386109 0.341699");
    }

    void theInlineExponentialIsTheTablesToTheLastBit() {
        BatchedStream one(first_);
        Stream other = first_;
        for (int i = 0; i < 1000; ++i)
            QVERIFY(one.exponential(0.3, 7.1) == call("EXPONENTIAL", {0.3, 7.1})(other));
    }

    void lookingAheadChangesNoNumber() {
        for (const Generator generator : {Generator::World, Generator::Modern, Generator::GpssH}) {
            Stream plain(generator, 3);
            BatchedStream ahead(plain);
            for (int round = 0; round < 6; ++round) {
                for (int draw = 0; draw < 112 + 4 * round; ++draw)
                    QVERIFY(ahead.exponential(0, 1) == -std::log(plain.positiveUniform()));
                QCOMPARE(ahead.withoutBatch().fingerprint(), plain.fingerprint());
                if (round % 3 == 0)
                    QCOMPARE(ahead.plain().below(200), plain.below(200));
                if (round % 3 == 1)
                    QVERIFY(ahead.plain().uniform() == plain.uniform());
                QVERIFY(ahead.exponential(0, 1) == -std::log(plain.positiveUniform()));
                ahead.plain().reseed(round + 5);
                plain.reseed(round + 5);
            }
        }
    }

    void worldFunctionsUseItsAliasTables() {
        const auto points = AliasTable::ofPoints(std::array{.1, .45, .8, 1.});
        const Draw discrete = [&](Stream& stream) { return static_cast<double>(points.pick(stream) + 1); };
        QCOMPARE(drawn(first_, 8, discrete, 0), "3 3 4 3 3 3 1 1");
        QCOMPARE(drawn(second_, 8, discrete, 0), "4 3 4 3 3 1 2 1");

        const auto segments = AliasTable::ofSegments(std::array{0., .5, .8, 1.});
        const Draw continuous = [&](Stream& stream) {
            return segments.interpolate(stream, std::array{0., 10., 20., 50.});
        };
        QCOMPARE(drawn(first_, 3, continuous), "19.942690 11.805310 10.223830");
        QCOMPARE(drawn(second_, 3, continuous), "9.399630 3.613190 18.486090");
    }

    void gpssHGivesItsKnownNumbers() {
        const QString third = "0.214159986 0.791699410 0.792091486";
        QCOMPARE(drawn({Generator::GpssH, 1}, 3, &Stream::uniform, 9), "0.270295463 0.499353978 0.739770847");
        QCOMPARE(drawn({Generator::GpssH, 3}, 3, &Stream::uniform, 9), third);
        QCOMPARE(drawn({Generator::GpssH, 1}, 3, below(1000), 0), "270 499 739");

        Stream stream(Generator::GpssH, 1);
        double clock = 0;
        for (int i = 0; i < 102; ++i)
            clock += call("RVEXPO", {2.2})(stream);
        QCOMPARE(QString::number(clock, 'f', 2), "223.27");

        stream.reseed(300000);
        QCOMPARE(drawn(stream, 3, &Stream::uniform, 9), third);
        stream.reseed(-100000);
        QCOMPARE(drawn(stream, 1, &Stream::uniform, 9), "0.729704537");
    }

    void reseedingForgetsThePoolAndTheSpareNormal() {
        Stream stream = first_;
        stream.below(2);
        stream.standardNormal();
        stream.reseed(2);
        QCOMPARE(stream.fingerprint(), second_.fingerprint());
        QCOMPARE(drawn(stream, 2, &Stream::standardNormal), "2.277060 0.114709");
    }

    void noSeedStopsAGenerator() {
        for (const Generator generator : kGenerators) {
            for (const std::int64_t seed :
                 {std::int64_t{0}, std::int64_t{2147483647}, INT64_MIN, INT64_MAX}) {
                Stream stream(generator, seed);
                stream.reseed(seed);
                QVERIFY(stream.uniform() != stream.uniform());
            }
        }
    }

    void everyDrawChangesTheFingerprint() {
        for (const Generator generator : kGenerators) {
            Stream stream(generator, 1);
            std::set<std::uint64_t> seen;
            for (int i = 0; i < 100; ++i) {
                QVERIFY(seen.insert(stream.fingerprint()).second);
                i % 3 == 0 ? stream.below(2) : stream.standardNormal();
            }
        }
    }

    void replicationsAreUncorrelatedWhateverTheSeed() {
        constexpr int kPairs = 20000;
        for (const Generator generator : kGenerators) {
            for (std::uint64_t replication = 0; replication < 4; ++replication) {
                Stream one(generator, 1, replication);
                Stream other(generator, 1, replication + 1);
                one.reseed(7);
                other.reseed(7);
                double correlation = 0;
                for (int i = 0; i < kPairs; ++i)
                    correlation += 12 * (one.uniform() - 0.5) * (other.uniform() - 0.5) / kPairs;
                QVERIFY(std::abs(correlation) < 4 / std::sqrt(kPairs));
            }
        }
    }

    void belowIsEvenOverAnyRange() {
        constexpr int kDraws = 9000;
        for (const Generator generator : kGenerators) {
            for (const std::int64_t n : {3LL, 3000LL, 3LL << 23, 3LL << 61}) {
                Stream stream(generator, 5);
                std::array<int, 3> thirds{};
                for (int i = 0; i < kDraws; ++i)
                    ++thirds.at(stream.below(n) / (n / 3));
                for (const int count : thirds)
                    QVERIFY(std::abs(count - kDraws / 3) < 4 * std::sqrt(kDraws * 2 / 9));
            }
        }
    }
};
GPSS_TEST(StreamTest)

} // namespace gpss

#include "stream_test.moc"
