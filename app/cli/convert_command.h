#pragma once

#include "app/cli/command.h"
#include "engine/driver/kinds_of_file.h"

namespace gpss::cli {

struct ConvertArguments {
    std::string path;
    ModelOptions options;
    std::string output;
    FileKind kind = FileKind::PlainText;
    std::string outputEncoding; ///< of plain text; empty for UTF-8
};

/// `gpss convert`: writes a model as GPSS World's container or as plain text, with the same meaning.
ExitStatus convertCommand(const ConvertArguments& arguments);

} // namespace gpss::cli
