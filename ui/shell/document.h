#pragma once

#include "ui/model/model.h"
#include "ui/shell/recovery.h"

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
    /// Puts recovered text in place of the file's, as an unsaved change.
    void recover(const UnsavedText& unsaved);
    /// What `recover` needs after a crash.
    [[nodiscard]] UnsavedText unsavedText(const ModelState& tab) const;

    /// These ask what they must, and return false if the user cancels or the file cannot be written.
    bool save();
    bool saveAs();
    bool saveAsContainer();
    bool saveAsText(const QString& encoding);
    bool mayClose();

    void reopenAs(const QString& encoding);
    /// Makes `menu` offer the encodings for `reopenAs`.
    void fillEncodingMenu(QMenu* menu);
    /// The same for `saveAsText`.
    void fillSavingMenu(QMenu* menu);
    /// Reloads a file that another program has changed or, if there is unsaved text, says so.
    void checkDisk();

signals:
    void saved();

private:
    void makeNotices();
    void showFile();
    void reload(const QString& encoding);
    void offerEncodings(QMenu* menu, const std::function<void(const QString&)>& choose);
    /// `target` with the path that the user gives, which is empty if the user cancels.
    SourceFile askPathFor(SourceFile target, const QString& heading);
    /// `offersUnicode`: if the encoding lacks a character, the user may choose UTF-8 instead.
    bool write(const SourceFile& target, bool offersUnicode);

    Model* model_;
    ModelFile& file_;
    ModelText& text_;
    ModelEditor* editor_;
    NoticeBar* undecoded_;
    NoticeBar* rewritten_;
    NoticeBar* removed_;
    NoticeBar* styled_;
    NoticeBar* meaningKept_;
};

} // namespace gpss::ui
