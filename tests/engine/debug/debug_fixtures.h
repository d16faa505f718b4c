#pragma once

#include "engine/debug/debugger.h"
#include "engine/driver/model_host.h"
#include "engine/source/message_text.h"
#include "tests/support/paths.h"

namespace gpss::test {

inline std::shared_ptr<const Program> programOf(const QString& text, const ModelOptions& options = {}) {
    const Translation translation = translateModel({"model.gps", text + '\n'}, options);
    if (!translation.program)
        qFatal("%s", qPrintable(formatDiagnostic(translation.diagnostics.front(), translation.parsed.files)));
    return translation.program;
}

/// `name` is under tests/models/cases.
inline std::shared_ptr<const Program> caseProgram(const QString& name, const ModelOptions& options = {}) {
    return programOf(readSource(sourcePath("tests/models/cases/" + name)).text, options);
}

/// Customers 1, 2, 3… arrive at 10, 20, 30… and are served for 25, under GPSS World's chains.
inline QString slowServer(const QString& start = "START 4") {
    return "GENERATE 10\nQUEUE Line\nSEIZE Desk\nDEPART Line\nADVANCE 25\nRELEASE Desk\nTERMINATE 1\n" +
           start;
}

} // namespace gpss::test
