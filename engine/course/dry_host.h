#pragma once

#include "engine/driver/model_host.h"

#include <QDeadlineTimer>

namespace gpss {

/// The host of a run that the user does not see. It changes no file, and interrupts the run after a few
/// seconds.
class DryHost : public ModelHost {
public:
    explicit DryHost(QString modelPath) : ModelHost(std::move(modelPath), {.keepsFilesInMemory = true}) {}

    static constexpr std::chrono::seconds kPatience{5};

    bool wantsInterrupt() override { return deadline_.hasExpired(); }

private:
    QDeadlineTimer deadline_{kPatience};
};

} // namespace gpss
