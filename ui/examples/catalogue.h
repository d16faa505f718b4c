#pragma once

#include <QString>

#include <vector>

namespace gpss::ui {

struct Example {
    QString fileName;    ///< such as `one-server.gps`
    QString title;       ///< in the user's language
    QString description; ///< one line, in the user's language

    /// The model, with its comments in the user's language.
    [[nodiscard]] QString text() const;
};

/// The gallery, from the simplest model to the most involved. The first is the default example.
std::vector<Example> examples();

} // namespace gpss::ui
