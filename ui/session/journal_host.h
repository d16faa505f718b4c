#pragma once

#include "ui/session/mailbox.h"
#include "ui/session/session.h"

namespace gpss::ui {

/// The host of a run in the window: it keeps the journal for the next frame, and asks the mailbox
/// whether to interrupt.
class JournalHost : public ModelHost {
public:
    JournalHost(const RunRequest& request, Mailbox& mailbox);

    void print(const std::string& line) override;
    void warn(const Diagnostic& diagnostic) override;
    bool wantsInterrupt() override;

    void add(JournalLine::Type type, const QString& text);
    std::vector<JournalLine> takeLines();
    /// Pause must not interrupt a step back or a jump, which would then end at a moment that nobody asked
    /// for.
    void setPausable(bool isPausable) { isPausable_ = isPausable; }

private:
    Mailbox& mailbox_;
    std::deque<JournalLine> lines_;
    std::size_t linesDropped_ = 0;
    bool isPausable_ = false;
};

} // namespace gpss::ui
