#include "ui/session/frame.h"

#include <algorithm>

namespace gpss::ui {
namespace {

const ChainWindow* windowWith(const Frame& frame, const ChainRef& chain, std::size_t position) {
    for (const ChainWindow& window : frame.windows) {
        if (window.chain == chain && position >= window.first && position - window.first < window.rows.size())
            return &window;
    }
    return nullptr;
}

} // namespace

QString Frame::nameOf(const EntityRef& entity) const {
    const auto name = names.find({entity.kind, entity.number});
    return name != names.end() ? QString::fromStdString(name->second) : QString::number(entity.number);
}

std::size_t Frame::sizeOf(const ChainRef& chain) const {
    if (chain.place == Place::Current)
        return currentSize;
    if (chain.place == Place::Future)
        return futureSize;
    const std::vector<ChainSize>& chains = chain.omitsGuests ? waitingChains : otherChains;
    const auto other = std::ranges::find(chains, chain, &ChainSize::chain);
    return other != chains.end() ? other->size : 0;
}

const TransactionRow* Frame::rowAt(const ChainRef& chain, std::size_t position) const {
    const ChainWindow* window = windowWith(*this, chain, position);
    return window != nullptr ? &window->rows[position - window->first] : nullptr;
}

const WaitNotes* Frame::notesAt(const ChainRef& chain, std::size_t position) const {
    const ChainWindow* window = windowWith(*this, chain, position);
    return window != nullptr ? &window->notes[position - window->first] : nullptr;
}

const BlockRow* Frame::block(int number) const {
    return number >= 1 && static_cast<std::size_t>(number) <= blocks.size() ? &blocks[number - 1] : nullptr;
}

} // namespace gpss::ui
