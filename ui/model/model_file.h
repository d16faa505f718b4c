#pragma once

#include "engine/source/source_file.h"

#include <cstdint>

namespace gpss::ui {

/// A model's file as it was last read or written, so that it is written back in the same form.
class ModelFile {
public:
    enum class Change : std::uint8_t { None, Rewritten, Removed };

    /// Returns the text. Throws SourceError, and then stays as it was.
    QString read(const QString& path, const QString& encoding);
    /// Writes all or nothing, at the path and in the form of `target`. Throws SourceError.
    void write(const QString& text, const SourceFile& target);

    /// The path and the form of the file, with no text.
    [[nodiscard]] SourceFile asItIs() const;
    /// The same for another form. A container gets the settings that the model had, or else the defaults.
    [[nodiscard]] SourceFile asContainer() const;
    [[nodiscard]] SourceFile asTextIn(const QString& encoding) const;

    /// Chooses the encoding of a text that has no text file yet. Any other keeps its own.
    void setFirstEncoding(const QString& encoding);

    /// What another program has done to the file since.
    [[nodiscard]] Change change() const;
    /// Takes note of that change, so that it is not found again.
    void acceptChange();

    /// Stands for the bytes that the text began from. Empty if the file was gone.
    [[nodiscard]] const QByteArray& digest() const { return digest_; }
    /// For a recovered text, which began from what the file held at that time.
    void setDigest(const QByteArray& digest) { digest_ = digest; }
    /// For a text that was recovered from a container, which may be gone by now.
    void setContainer(const QByteArray& settings);

    /// Empty until it has been read or written.
    [[nodiscard]] const QString& path() const { return path_; }
    [[nodiscard]] bool isAt(const QString& path) const;
    /// The user's choice; empty for UTF-8, or whatever a byte order mark names.
    [[nodiscard]] const QString& encoding() const { return encoding_; }
    [[nodiscard]] QString encodingInForce() const;
    [[nodiscard]] bool isContainer() const { return isContainer_; }
    /// Whether the container has colours or bold text, which are not written back.
    [[nodiscard]] bool hasStyledText() const { return hasStyledText_; }
    [[nodiscard]] bool hasUndecodedBytes() const { return hasUndecodedBytes_; }
    /// Whether `text` has replacement characters in place of some of the file's own.
    [[nodiscard]] bool wouldBeSpoiltBy(const QString& text) const;

private:
    QString path_;
    QString encoding_;
    TextForm form_;
    bool isContainer_ = false;
    QByteArray containerSettings_; ///< kept when the model is saved as text, in case it goes back
    bool hasStyledText_ = false;
    bool hasUndecodedBytes_ = false;
    bool wasMisread_ = false; ///< at any reading of this path, since Undo can bring that text back
    QByteArray digest_;
};

} // namespace gpss::ui
