#include "engine/source/container.h"

#include "engine/source/rtf.h"

#include <QtEndian>

#include <algorithm>
#include <optional>
#include <utility>

namespace gpss {
namespace {

// A container begins with its format. The newer format keeps the fields of the experiment dialogs before the
// model's settings. The offsets that follow are those of the older one.
constexpr qint32 kOlderFormat = 2002;
constexpr qint32 kNewerFormat = 2003;
constexpr qint32 kReportFormat = 8003;
constexpr qsizetype kDialogBytes = 6362;

constexpr qsizetype kMarkAt = 48;
constexpr qint16 kSettingsMark = 3003;
constexpr qsizetype kToleranceAt = 94;
constexpr qsizetype kStreamsAt = 106;
constexpr qsizetype kFirstBoxAt = 122;
constexpr qsizetype kLastBoxAt = 202;
constexpr std::array<qsizetype, 6> kTickedBoxes{130, 134, 138, 166, 198, 202};
constexpr qsizetype kKeysAt = 308;
constexpr qsizetype kKeyBytes = 40;
constexpr qsizetype kErrorCountAt = 3254;
constexpr qsizetype kSettingsEnd = 3258;

qint32 numberAt(const QByteArray& bytes, qsizetype offset) {
    return qFromLittleEndian<qint32>(bytes.constData() + offset);
}

/// What to add to the offsets. Nothing if the settings are not whole.
std::optional<qsizetype> shiftOf(const QByteArray& settings) {
    if (settings.size() < kSettingsEnd)
        return std::nullopt;
    const qint32 format = numberAt(settings, 0);
    const qsizetype shift = format == kNewerFormat ? kDialogBytes : 0;
    if ((format != kNewerFormat && format != kOlderFormat) || settings.size() < shift + kSettingsEnd ||
        qFromLittleEndian<qint16>(settings.constData() + shift + kMarkAt) != kSettingsMark)
        return std::nullopt;
    const bool hasErrors = numberAt(settings, shift + kErrorCountAt) > 0;
    return hasErrors == (settings.size() > shift + kSettingsEnd) ? std::optional(shift) : std::nullopt;
}

bool isTickedByDefault(qsizetype box) {
    return std::ranges::find(kTickedBoxes, box) != kTickedBoxes.end();
}

} // namespace

bool isReportOfWorld(const QByteArray& bytes) {
    return bytes.size() >= 4 && numberAt(bytes, 0) == kReportFormat;
}

QByteArray defaultContainerSettings() {
    using Field = std::pair<qsizetype, qint32>;
    QByteArray bytes(kDialogBytes + kSettingsEnd, '\0');
    // The meaning of the dialogs' fields is not known. They have these values in every real file.
    for (const auto& [offset, value] : std::to_array<Field>({{0, kNewerFormat},
                                                             {4, 2991},
                                                             {2989, 1},
                                                             {2993, 1},
                                                             {2997, 3367},
                                                             {5905, 1},
                                                             {5909, 1},
                                                             {5913, 1},
                                                             {5917, 1}}))
        qToLittleEndian(value, bytes.data() + offset);

    char* const settings = bytes.data() + kDialogBytes;
    qToLittleEndian(kSettingsMark, settings + kMarkAt);
    static constexpr auto kFields = std::to_array<Field>({
        {50, 50},     // the poll count
        {54, 3},      // the size of a parameter block
        {58, 1},      // its first parameter
        {62, 2000},   // the depth of evaluation
        {66, 1000},   // the size of the stack
        {70, 10000},  // this field or the one at 78 is the number of saved plot points
        {74, 500000}, // the largest request for memory
        {78, 40000},
        {102, 1},  // the number of the next simulation
        {238, 10}, // five tab stops
        {242, 20},
        {246, 37},
        {250, 44},
        {254, 50},
        {306, 480},  // the size of the keys' commands
        {788, 2040}, // the size of the list that follows them, which is empty
    });
    for (const auto& [offset, value] : kFields)
        qToLittleEndian(value, settings + offset);
    qToLittleEndian(1e-6, settings + kToleranceAt);
    for (qsizetype offset = kStreamsAt; offset < kFirstBoxAt; offset += 4)
        settings[offset] = 1;
    for (const qsizetype box : kTickedBoxes)
        settings[box] = 1;
    for (qsizetype offset = kKeysAt; const QByteArrayView command :
                                     {"HELP", "CONTINUE", "EXIT", "HALT", "STEP 1", "STOP", "STOP ,,OFF"}) {
        std::ranges::copy(command, settings + offset);
        offset += kKeyBytes;
    }
    // Ten empty fields of 40 bytes follow, each after its size.
    for (qsizetype field = 0; field < 10; ++field)
        settings[2830 + field * 42] = 40;
    return bytes;
}

bool areSettingsWhole(const QByteArray& settings) {
    return shiftOf(settings).has_value();
}

QByteArray encodeContainer(const QString& text, const QByteArray& settings) {
    const std::optional<qsizetype> shift = shiftOf(settings);
    const QByteArray head = shift ? settings.first(*shift + kErrorCountAt) + QByteArray(4, '\0') : settings;
    return head + writeRtf(text) + "\r\n" + '\0';
}

RunSettingsOfWorld runSettingsIn(const QByteArray& settings) {
    RunSettingsOfWorld found;
    const std::optional<qsizetype> shift = shiftOf(settings);
    if (!shift)
        return found;
    for (qsizetype offset = kStreamsAt; int& stream : found.streams) {
        stream = numberAt(settings, *shift + offset);
        offset += 4;
    }
    for (qsizetype box = kFirstBoxAt; box <= kLastBoxAt; box += 4)
        found.hasChangedBoxes |= (numberAt(settings, *shift + box) != 0) != isTickedByDefault(box);
    return found;
}

} // namespace gpss
