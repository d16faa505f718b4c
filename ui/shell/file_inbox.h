#pragma once

#include <QFileSystemWatcher>
#include <QLockFile>

#include <functional>

namespace gpss::ui {

/// Brings the files that the user opens in a file manager to the window that is already running.
///
/// The first program to start owns the inbox, which is a folder. A later one leaves a request there, and ends
/// once the owner has taken it. macOS starts no later program, and sends an event instead.
class FileInbox : public QObject {
public:
    FileInbox();

    /// False if no other window takes the files within `patience`, so that this program must open them
    /// itself.
    bool handOver(const QStringList& paths, std::chrono::milliseconds patience = std::chrono::seconds(10));
    void deliverTo(std::function<void(const QString& path)> open);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void takeRequests();

    QString folder_;
    QLockFile lock_;
    QFileSystemWatcher watcher_;
    std::function<void(const QString&)> open_;
};

} // namespace gpss::ui
