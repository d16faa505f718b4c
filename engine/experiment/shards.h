#pragma once

#include "engine/experiment/sweep.h"

namespace gpss {

inline constexpr int kShardVersion = 2;
inline constexpr int kMaxShards = 100'000;

/// Reads `I/N`. Throws ExperimentError.
Shard parseShard(const QString& text);

/// A shard's replications as one line of JSON, so that the outputs of shards may share a file.
/// `unfinished` counts the replications that an interruption left undone.
QString shardText(const Plan& plan, Shard shard, const Results& results, int unfinished = 0);

/// Joins shards, in any order. Every call may throw ExperimentError.
class ShardMerger {
public:
    /// Takes every shard in a file.
    void addFile(const QString& path);
    /// `source` names the text in messages.
    void add(const QByteArray& text, const QString& source);
    /// Throws, naming them, if shards are missing.
    [[nodiscard]] const Results& results() const;
    /// What the shards that were interrupted, and not run again, still lack.
    [[nodiscard]] QStringList interruptionNotes() const;

private:
    std::optional<Results> results_;
    QString identity_;
    QString firstSource_;
    int shardCount_ = 0;
    std::map<int, QString> sources_; ///< of the whole shards, by number
    std::map<int, int> unfinished_;  ///< how many replications an interrupted shard lacks, by number
    QStringList emptySources_;

    void addLine(const QByteArray& line, const QString& source);
};

} // namespace gpss
