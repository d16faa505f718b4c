#pragma once

// The folder in which the results of experiments wait for the next start of the program.

#include <QLockFile>
#include <QString>

#include <memory>

namespace gpss::ui {

inline constexpr int kMostStoredResults = 50;
inline constexpr qint64 kMostStoredResultsBytes = qint64{200} << 20U;

QString storedResultsPathOf(const QString& modelPath, const QString& title);

/// While the lock lives, no running copy of the program prunes the file. It stays unlocked if another window
/// holds that file already.
[[nodiscard]] std::unique_ptr<QLockFile> holdStoredResults(const QString& path);

/// Keeps the newest results that fit into the limits, and deletes those of the others that nobody holds.
void pruneStoredResults();

} // namespace gpss::ui
