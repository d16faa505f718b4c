#pragma once

// The network on paper. Each function needs a QGuiApplication, for which the offscreen platform will do.
// With `run`, the picture carries that run's statistics. Without it, it shows the loads that the text gives.

#include "ui/diagram/picture_files.h"

#include <memory>

namespace gpss {
struct Network;
struct NetworkState;
struct ParsedModel;
} // namespace gpss

namespace gpss::ui {

/// Laid out for an A4 page. It is empty if the model has no network, or one too large to draw.
Printable printableNetworkOf(const ParsedModel& model, const NetworkState* run = nullptr);
Printable printableNetworkOf(const std::shared_ptr<const Network>& network, const NetworkState* run);

/// Writes SVG, PNG or PDF, as the file's name asks. Returns what went wrong, or an empty string.
[[nodiscard]] QString exportNetwork(const ParsedModel& model, const QString& path,
                                    const NetworkState* run = nullptr);

} // namespace gpss::ui
