#pragma once

#include <QLockFile>

namespace gpss::ui {

/// Takes the lock unless a running program holds it. Only the death of its owner frees a lock, never its age.
inline bool takeIfUnowned(QLockFile& lock) {
    lock.setStaleLockTime(0);
    // QLockFile goes by the owner's process number, which this very program may have been given since. The
    // system itself refuses to remove a lock whose owner is alive.
    return lock.isLocked() || lock.tryLock(0) || (lock.removeStaleLockFile() && lock.tryLock(0));
}

} // namespace gpss::ui
