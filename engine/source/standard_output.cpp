#include "engine/source/standard_output.h"

#include "engine/source/windows_system.h"

#include <QByteArray>

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <system_error>

namespace gpss {
namespace {

std::optional<Message> outputFailureIf(bool hasFailed) {
    if (!hasFailed)
        return std::nullopt;
    const std::string cause = std::generic_category().message(errno);
    return say("cannot-write", "The output is incomplete, because it could not be written: %1").arg(cause);
}

bool writeToStream(std::FILE* stream, const QString& text) {
#ifdef Q_OS_WIN
    if (windows::writeToConsole(stream, text))
        return true;
#endif
    const QByteArray bytes = text.toUtf8();
    const auto size = static_cast<std::size_t>(bytes.size());
    return std::fwrite(bytes.constData(), 1, size, stream) == size;
}

} // namespace

void prepareOutput() {
#ifdef Q_OS_WIN
    windows::openStandardStreams();
#else
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
#endif
}

std::optional<Message> writeStandardOutput(const QString& text) {
    return outputFailureIf(!writeToStream(stdout, text));
}

void writeStandardError(const QString& text) {
    writeToStream(stderr, text);
}

std::optional<Message> flushStandardOutput() {
    return outputFailureIf(std::fflush(stdout) != 0 || std::ferror(stdout) != 0);
}

} // namespace gpss
