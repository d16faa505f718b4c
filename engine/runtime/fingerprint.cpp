#include "engine/runtime/fingerprint.h"

#include "engine/runtime/chains/listing.h"
#include "engine/runtime/chains/membership.h"
#include "engine/runtime/state/parameters.h"
#include "engine/runtime/state/strings.h"

#include <bit>

namespace gpss::runtime {
namespace {

class Hasher {
public:
    explicit Hasher(const State& s) : s_(s) {}

    [[nodiscard]] std::uint64_t result() const { return hash_; }

    void operator()(const auto&... parts) { (add(parts), ...); }

private:
    void mix(std::uint64_t word) {
        hash_ = (hash_ ^ word) * 0x9E3779B97F4A7C15U;
        hash_ ^= hash_ >> 29U;
    }

    template <class Part>
    void add(const Part& part) {
        if constexpr (std::is_floating_point_v<Part>) {
            mix(std::bit_cast<std::uint64_t>(part + 0.0));
        } else if constexpr (std::ranges::range<Part>) {
            mix(std::ranges::size(part));
            for (const auto& each : part)
                add(each);
        } else {
            mix(static_cast<std::uint64_t>(part));
        }
    }
    void add(const Value& value) {
        if (value.isString())
            add(textOf(s_, value));
        else
            (*this)(value.number, value.type);
    }
    void add(const Level& level) {
        (*this)(level.content, level.entries, level.maximum, level.area, level.since);
    }

    const State& s_;
    std::uint64_t hash_ = 1;
};

std::uint64_t hashOfTransaction(const State& s, const Transaction& x) {
    Hasher hash(s);
    const Place place = placeOf(s, x);
    hash(x.number, x.assemblySet, x.priority, x.block, x.nextBlock, place, x.flags, x.markTime, x.ownedCount,
         x.queue);
    hash(x.queue != 0 ? x.queuedAt : 0, place == Place::Future || x.has(Flag::Suspended) ? x.moveTime : 0);
    for (const auto& [slot, value] : parametersOf(s, x))
        hash(s.parameters[slot].number, value);
    for (const auto& [queue, time] : s.extras[x.extra].stamps)
        hash(queue, time);
    return hash.result();
}

void hashChains(const State& s, Hasher& hash) {
    const auto hashList = [&](const std::vector<Index>& list) {
        hash(list.size());
        for (const Index id : list)
            hash(s.transactions[id].number);
    };
    const auto hashChain = [&](const Chain& chain) {
        std::vector<Index> list;
        chain.list(s.transactions, list);
        hashList(list);
    };
    hashList(listCurrentChain(s));
    hashList(s.future.list(s.transactions, SIZE_MAX));
    for (const Facility& facility : s.facilities) {
        hashList(facility.delayed.list(s.transactions));
        hashList(facility.interrupted);
        hashChain(facility.pending);
    }
    for (const Storage& storage : s.storages)
        hashList(storage.delayed.list(s.transactions));
    for (const UserChain& chain : s.userChains)
        hashList(listUserChain(s, chain));
    for (const Group& group : s.groups)
        hashList(group.members);
    for (const auto& [key, gathering] : s.gatherings) {
        hash(gathering.missing);
        hashChain(gathering.members);
    }
    const RetryCounts retrying(s, false);
    for (const auto& [cause, count] : retrying.all())
        hashList(listRetryChain(s, entityAt(s, {cause.first, cause.second})));
}

void hashEntities(const State& s, Hasher& hash) {
    for (const BlockState& block : s.blocks)
        hash(block.entries, block.exits, block.generated, block.timesDrawn);
    for (const Facility& each : s.facilities)
        hash(each.number, each.use, s.transactions[each.owner].number, each.isAvailable, each.continuing);
    for (const Storage& each : s.storages)
        hash(each.number, each.use, each.capacity, each.minimum, each.isAvailable);
    for (const Queue& each : s.queues)
        hash(each.number, each.line, each.zeroEntries);
    for (const Table& each : s.tables)
        hash(each.number, each.frequencies, each.sum, each.squares, each.arrivals);
    for (const UserChain& each : s.userChains)
        hash(each.number, each.line, each.isLinkOn);
    for (const Switch& each : s.switches)
        hash(each.number, each.isSet);
    for (const Savevalue& each : s.savevalues)
        hash(each.number, each.value);
    for (const Matrix& each : s.matrices)
        hash(each.number, each.elements);
    for (const NumericGroup& each : s.numericGroups)
        hash(each.number, each.members);
    for (const RandomStream& each : std::span(s.streams).subspan(1))
        hash(each.number, each.stream.withoutBatch().fingerprint());
    hash(s.streams[s.spareNormalStream].number);
}

template <class Item>
std::size_t bytesIn(const std::vector<Item>& items) {
    return items.size() * sizeof(Item);
}

} // namespace

std::uint64_t fingerprintOf(const State& s) {
    // These bindings stop compiling when a durable part of the state gains a field. Whoever adds one must
    // decide whether it is hashed here, counted in bytesOf, and changed by RESET or CLEAR (reset.cpp).
    [[maybe_unused]] const auto& [clock, stage, wantsRescan, scanPosition, terminationCount, lastSequence,
                                  resetAt] = static_cast<const Standing&>(s);
    [[maybe_unused]] const auto& [active, isMoving, lastNumber, pool, current, future, cells, unusedRows,
                                  extras, unusedExtras, extraParameters, retryGroups, unusedRetryGroups,
                                  sleepingRetryGroups, keyTrees, blockKeys, gatherings, matchChainSizes,
                                  byNumber] = static_cast<const Population&>(s);
    [[maybe_unused]] const auto& [blocks, blockEntities, facilities, storages, queues, tables, switches,
                                  savevalues, matrices, userChains, groups, numericGroups, functions,
                                  variables, streams, parameters, pseudoEntities, directories, matrixElements,
                                  spareNormalStream] = static_cast<const Entities&>(s);
    [[maybe_unused]] const auto& [names, nextSystemNumber, strings, stack, frames, base, files, integrals] =
        static_cast<const Values&>(s);

    Hasher hash(s);
    hash(s.clock, s.resetAt, s.ticks, s.terminationCount, s.lastNumber, s.nextSystemNumber, s.isMoving,
         !s.awaitsInputPhase());
    std::uint64_t transactions = 0;
    for (Index id = 1; id < s.transactions.end(); ++id) {
        if (s.transactions[id].number != 0)
            transactions += hashOfTransaction(s, s.transactions[id]);
    }
    hash(transactions, s.stack);
    hashChains(s, hash);
    hashEntities(s, hash);
    for (const NameState& name : s.names)
        hash(name.value);
    for (const auto& [number, stream] : s.files.streams) {
        hash(number, stream.code);
        if (stream.file)
            hash(stream.file->content.bytes(), stream.file->position);
    }
    for (const auto& [name, file] : s.files.lists)
        hash(file.content.bytes(), file.position);
    return hash.result();
}

std::size_t bytesOf(const State& s) {
    constexpr std::size_t kNodeBytes = 64;
    std::size_t bytes = sizeof(State) + s.transactions.end() * sizeof(Transaction) + s.future.bytes() +
                        s.current.size() * sizeof(Rank) + s.cells.size() * sizeof(Value) +
                        s.extraParameters * sizeof(Extra::Parameter) + 2 * bytesIn(s.extras) +
                        2 * bytesIn(s.retryGroups) + s.keyTrees.bytes() + bytesIn(s.blockKeys) +
                        bytesIn(s.blocks) + bytesIn(s.bindings) + bytesIn(s.names) + bytesIn(s.stack) +
                        s.strings.bytes + static_cast<std::size_t>(s.matrixElements) * sizeof(Value) +
                        (s.gatherings.size() + s.byNumber.size()) * kNodeBytes;
    for (std::size_t kind = 0; kind < kKindCount; ++kind) {
        bytes += withEntities(s, static_cast<Kind>(kind), [](const auto& all) { return bytesIn(all); });
        for (const auto& directories : s.directories)
            bytes += directories[kind].bytes();
    }
    for (const UserChain& chain : s.userChains)
        bytes += chain.sorted.bytes();
    for (const NumericGroup& group : s.numericGroups)
        bytes += group.members.size() * kNodeBytes;
    return bytes + s.files.memory;
}

} // namespace gpss::runtime
