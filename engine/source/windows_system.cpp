#include "engine/source/windows_system.h"

#ifdef Q_OS_WIN

#include <QDir>
#include <qt_windows.h>

#include <fcntl.h>
#include <io.h>

namespace gpss::windows {
namespace {

constexpr DWORD kLongestPath = 32'768;

HANDLE handleOf(std::FILE* stream) {
    return GetStdHandle(stream == stderr ? STD_ERROR_HANDLE : STD_OUTPUT_HANDLE);
}

std::wstring native(const QString& path) {
    return QDir::toNativeSeparators(path).toStdWString();
}

/// `fill` takes a buffer and its size, and returns the length of the path that it wrote there.
template <class Fill>
QString pathFrom(Fill fill) {
    std::wstring buffer(kLongestPath, L'\0');
    const DWORD length = fill(buffer.data(), kLongestPath);
    return QString::fromWCharArray(buffer.data(), length < kLongestPath ? length : 0).replace(u'\\', u'/');
}

/// Empty if the file or folder cannot be opened.
QString pathOfOpened(const QString& path) {
    const HANDLE file =
        CreateFileW(native(path).c_str(), 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                    OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr);
    if (file == INVALID_HANDLE_VALUE)
        return {};
    const QString found = pathFrom(
        [&](wchar_t* buffer, DWORD size) { return GetFinalPathNameByHandleW(file, buffer, size, 0); });
    CloseHandle(file);
    // The answer is spelled //?/C:/folder, or //?/UNC/server/share for a share.
    return found.startsWith("//?/UNC/") ? '/' + found.mid(7) : found.mid(4);
}

} // namespace

void openStandardStreams() {
    for (std::FILE* stream : {stdout, stderr}) {
        if (_fileno(stream) >= 0)
            _setmode(_fileno(stream), _O_BINARY);
    }
    if (handleOf(stdout) == nullptr && handleOf(stderr) == nullptr)
        AttachConsole(ATTACH_PARENT_PROCESS);
}

bool writeToConsole(std::FILE* stream, const QString& text) {
    // Asking the system for every line would take far longer than writing the line to a file or a pipe.
    static const bool kOutputIsDevice = GetFileType(handleOf(stdout)) == FILE_TYPE_CHAR;
    static const bool kErrorsAreDevice = GetFileType(handleOf(stderr)) == FILE_TYPE_CHAR;
    DWORD ignored = 0;
    return (stream == stderr ? kErrorsAreDevice : kOutputIsDevice) &&
           WriteConsoleW(handleOf(stream), text.utf16(), static_cast<DWORD>(text.size()), &ignored,
                         nullptr) != 0;
}

QString fullPath(const QString& path) {
    return pathFrom([&](wchar_t* buffer, DWORD size) {
        return GetFullPathNameW(native(path).c_str(), size, buffer, nullptr);
    });
}

QString finalPath(const QString& path) {
    if (QString opened = pathOfOpened(path); !opened.isEmpty())
        return opened;
    const DWORD attributes = GetFileAttributesW(native(path).c_str());
    if (attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0)
        return {};
    const qsizetype slash = path.lastIndexOf(u'/', -2);
    if (slash < 2)
        return path;
    const QString folder = finalPath(path.left(slash + 1));
    return folder.isEmpty() ? folder : QDir(folder).filePath(path.mid(slash + 1));
}

void letOtherWindowsComeForward() {
    AllowSetForegroundWindow(ASFW_ANY);
}

} // namespace gpss::windows

#endif
