#pragma once

// GPSS World's own file of a model, which is called its container: binary settings, an RTF document, a NUL.

#include <QByteArray>
#include <QString>

#include <array>

namespace gpss {

/// Whether the bytes begin as those of a .gpr file do. It is a container too, but of a report.
bool isReportOfWorld(const QByteArray& bytes);

/// The settings of a model that is new in GPSS World 5.
QByteArray defaultContainerSettings();

/// False for the settings of a file that a text conversion has damaged, and for a bare RTF document.
bool areSettingsWhole(const QByteArray& settings);

/// The bytes of a container. `settings` is all that stood before the RTF of the file that was opened. It is
/// kept, apart from the translation errors that GPSS World stored there for the old text.
QByteArray encodeContainer(const QString& text, const QByteArray& settings);

/// The settings that may change a model's figures in GPSS World.
struct RunSettingsOfWorld {
    /// The random streams of time ties, GENERATE, ADVANCE and TRANSFER.
    std::array<int, 4> streams{1, 1, 1, 1};
    /// One of the check boxes is "Switch * and #", but it is not known which.
    bool hasChangedBoxes = false;

    bool operator==(const RunSettingsOfWorld&) const = default;
};

/// The defaults if the settings are not whole.
RunSettingsOfWorld runSettingsIn(const QByteArray& settings);

} // namespace gpss
