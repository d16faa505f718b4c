#include "engine/source/standard_output.h"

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

} // namespace

void surviveFailedWrites() {
#ifdef Q_OS_UNIX
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
#endif
}

std::optional<Message> writeStandardOutput(const QString& text) {
    const QByteArray bytes = text.toUtf8();
    const auto size = static_cast<std::size_t>(bytes.size());
    return outputFailureIf(std::fwrite(bytes.constData(), 1, size, stdout) != size);
}

std::optional<Message> flushStandardOutput() {
    return outputFailureIf(std::fflush(stdout) != 0 || std::ferror(stdout) != 0);
}

} // namespace gpss
