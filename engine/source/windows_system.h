#pragma once

// The few things that need Windows' own interface. Only a build for Windows defines these functions.

#include <QString>

#include <cstdio>

namespace gpss::windows {

/// Lets a program that has no console print to the one it was started from, and keeps line ends as they are
/// written.
void openStandardStreams();
/// Shows any character, whatever the console's code page. False if `stream` is a file or a pipe.
bool writeToConsole(std::FILE* stream, const QString& text);

/// The absolute path that Windows would open for `path`, worked out from the text alone.
QString fullPath(const QString& path);
/// `path`, which is absolute and need not exist, with its links, junctions and short names resolved and in
/// the letter case that the disk has. It is empty if a link leads nowhere.
QString finalPath(const QString& path);

/// Windows lets a window come to the front only if the program that is in front allows it.
void letOtherWindowsComeForward();

} // namespace gpss::windows
