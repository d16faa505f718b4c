#pragma once

#include "engine/debug/goal.h"

class QWidget;

namespace gpss::ui {

class Session;

/// Asks for a breakpoint's condition and hit count, and whether it is on. If the session does not have the
/// breakpoint yet, OK adds it.
void editBreakpoint(Session* session, const Breakpoint& breakpoint, QWidget* parent);
/// The same for the breakpoint on a line of the model.
void editLineBreakpoint(Session* session, int line, QWidget* parent);

} // namespace gpss::ui
