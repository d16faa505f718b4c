#pragma once

// What the panels of a run have in common.

#include "engine/source/number_text.h"
#include "ui/session/session.h"

#include <functional>

class QWidget;

namespace gpss::ui {

void setLargeFont(QWidget* widget, bool isLarge);

/// Calls `show` for each frame while `widget` is visible, and when it is shown.
void showFrames(QWidget* widget, Session* session, std::function<void()> show);
/// The frame to compare the present one with, to mark what has changed. It is null while the model runs.
const Frame* frameToCompare(const Session& session);

/// Such as "facility SERVER".
QString entityText(const Frame& frame, const EntityRef& entity);
/// Such as "3 SEIZE".
QString shortBlockText(const Frame& frame, int block);
/// Such as "3 SEIZE Server".
QString blockText(const Frame& frame, int block);

} // namespace gpss::ui
