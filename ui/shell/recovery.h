#pragma once

#include "ui/model/model_state.h"

#include <QLockFile>

#include <memory>
#include <optional>
#include <vector>

namespace gpss::ui {

struct UnsavedText {
    ModelState tab;
    QString text;
    QByteArray fileDigest;                                      ///< see ModelFile::digest
    std::optional<QByteArray> containerSettings = std::nullopt; ///< nothing for plain text
};

/// Keeps a window's unsaved texts on disk. Each window has a file of its own, and holds a lock on it,
/// so a file that can be locked was left by a program that died.
class Recovery {
public:
    static constexpr int kVersion = 3;

    struct Found {
        std::vector<UnsavedText> texts;
        QStringList unreadableFiles; ///< damaged, or of a newer version; they are left alone
    };

    static QString folder();

    Recovery();

    /// Replaces what is kept. Returns what went wrong, or an empty string.
    QString keep(const std::vector<UnsavedText>& texts);

    /// Finds the texts that a crash left behind, and locks them so that no other window offers them too.
    Found claimAbandoned();
    void discardClaimed();

private:
    QString path_;
    QLockFile lock_;
    QByteArray written_;
    std::vector<std::pair<QString, std::unique_ptr<QLockFile>>> claimed_;
};

} // namespace gpss::ui
