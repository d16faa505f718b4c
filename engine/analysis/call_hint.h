#pragma once

#include "engine/language/syntax.h"

#include <QStringList>

#include <optional>

namespace gpss {

/// What to tell someone who is typing the arguments of a call. The texts are in the user's language.
struct CallHint {
    QString procedure; ///< as typed
    QStringList arguments;
    int current = 0; ///< the argument at the cursor, from 0; past the last if there are too many
    QString description;
};

/// The innermost call that is open at `position`, which counts from 0. It works on a half-typed line.
/// `model` supplies the user's own procedures, and may be null.
std::optional<CallHint> callHintAt(const QString& line, int position, Dialect dialect,
                                   const ParsedModel* model);

} // namespace gpss
