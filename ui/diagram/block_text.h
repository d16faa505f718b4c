#pragma once

// Turns what is done to a block in the diagram into an edit of the model's text.

#include "engine/language/fields.h"
#include "ui/diagram/flow.h"

#include <optional>

namespace gpss::ui {

/// A block as its form shows it.
struct BlockDraft {
    Verb verb = Verb::Advance;
    QString label;
    QString condition;
    QStringList operands;
    QString comment; ///< without its marker, but with any directive
};

struct TextEdit {
    Span span; ///< may run on over line feeds
    QString replacement;
};

/// The main file of a model, with the blocks that were read from it.
class BlockText {
public:
    BlockText(const QString& text, Dialect dialect, Flowchart flow);

    [[nodiscard]] Dialect dialect() const { return dialect_; }
    [[nodiscard]] const Flowchart& flow() const { return flow_; }

    /// Nothing for a block that has no line of its own here: one from an INCLUDE or a macro.
    [[nodiscard]] std::optional<BlockDraft> draftOf(int block) const;
    /// The line that `draft` gives, with its fields in the columns of block `like`, if that is one.
    [[nodiscard]] QString lineOf(const BlockDraft& draft, int like, const QString& number = {}) const;
    /// Why the line of `draft` would not translate, or an empty string.
    [[nodiscard]] QString problemOf(const BlockDraft& draft) const;

    [[nodiscard]] TextEdit changed(int block, const BlockDraft& draft) const;
    /// With `after` 0, the block goes after the last one, or else before the first START.
    [[nodiscard]] TextEdit inserted(int after, const BlockDraft& draft) const;
    /// A label that the block has passes to the next, so that branches to it still hold.
    [[nodiscard]] TextEdit removed(int block) const;

private:
    [[nodiscard]] bool isHere(int block) const;
    [[nodiscard]] QString lineOfBlock(int block) const;
    [[nodiscard]] Fields fieldsOf(int block) const;
    [[nodiscard]] QString numberOf(int block) const;
    [[nodiscard]] bool countsBlocks() const;
    void renumber(QStringList& lines, int from, int shift) const;
    [[nodiscard]] TextEdit editTo(const QStringList& lines) const;

    QStringList lines_;
    Dialect dialect_;
    Flowchart flow_;
};

} // namespace gpss::ui
