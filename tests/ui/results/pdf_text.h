#pragma once

#include "tests/support/program.h"

#include <QStandardPaths>

namespace gpss::ui {

/// Empty if pdftotext is not installed.
inline QString pdfReader() {
    return QStandardPaths::findExecutable("pdftotext");
}

/// A form feed ends each page.
inline QString pdfText(const QString& path, const QStringList& options = {}) {
    return test::runProgram(pdfReader(), options + QStringList{"-enc", "UTF-8", path, "-"}).output;
}

} // namespace gpss::ui
