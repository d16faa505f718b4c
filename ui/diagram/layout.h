#pragma once

#include "ui/diagram/sheet.h"

namespace gpss::ui {

struct LayoutOptions {
    bool comments = true;
    bool roomForRun = false;  ///< for counts and gauges
    bool namesSheets = false; ///< connectors say "sheet 2" in place of "p. 2"
};

/// The whole diagram on one sheet. May be called on any thread.
Sheet layOut(const Flowchart& flow, const LayoutOptions& options = {});

/// The diagram on sheets that are each about `page` in size or smaller. No block is cut: a way that
/// leaves a sheet ends in a connector, which names its block and its page. On that page it goes on from a
/// second connector, which names the page that it comes from.
std::vector<Sheet> layOutPages(const Flowchart& flow, QSizeF page, const LayoutOptions& options = {});

} // namespace gpss::ui
