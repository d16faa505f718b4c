#pragma once

#include "ui/model/model.h"

#include <QWidget>

class QMenu;

namespace gpss::ui {

class ModelEditor;
class NoticeBar;

/// A model's editor, with the notices and the questions that keep its text and its file from being lost.
class Document : public QWidget {
    Q_OBJECT

public:
    explicit Document(Model* model);

    [[nodiscard]] ModelEditor* editor() const { return editor_; }

    /// Returns what went wrong, or an empty string.
    [[nodiscard]] QString load(const QString& path, const QString& encoding);
    /// Puts recovered text in place of the file's, as an unsaved change. `fileDigest` is what
    /// ModelFile::digest was for that text.
    void recover(const QString& text, const QByteArray& fileDigest);

    /// These three ask what they must, and return false if the user cancels or the file cannot be written.
    bool save();
    bool saveAs();
    bool mayClose();

    void reopenAs(const QString& encoding);
    /// Makes `menu` offer the encodings for `reopenAs`.
    void fillEncodingMenu(QMenu* menu);
    /// Reloads a file that another program has changed or, if there is unsaved text, says so.
    void checkDisk();

signals:
    void saved();

private:
    void makeNotices();
    void showFile();
    void reload(const QString& encoding);
    bool write(const QString& path);
    [[nodiscard]] bool needsNewName() const;

    Model* model_;
    ModelFile& file_;
    ModelText& text_;
    ModelEditor* editor_;
    NoticeBar* undecoded_;
    NoticeBar* rewritten_;
    NoticeBar* removed_;
    NoticeBar* reencoded_;
    NoticeBar* meaningKept_;
};

} // namespace gpss::ui
