#include "ui/shell/document.h"

#include "engine/driver/kinds_of_file.h"
#include "engine/source/message_text.h"
#include "ui/editor/model_editor.h"
#include "ui/editor/text_edits.h"
#include "ui/kit/retranslation.h"
#include "ui/kit/saving.h"
#include "ui/shell/dialogs.h"
#include "ui/shell/notice_bar.h"
#include "ui/shell/settings.h"

#include <QBoxLayout>
#include <QDir>
#include <QMenu>
#include <QPushButton>
#include <QStringDecoder>
#include <QTextDocument>

namespace gpss::ui {
namespace {

QString explanationOf(const SourceError& error) {
    return (causeOf(error.message) + '\n' + adviceOf(error.message)).trimmed();
}

QString summaryOf(const std::vector<Diagnostic>& notes) {
    // More sentences would push the editor off a small screen.
    constexpr qsizetype kMostShown = 4;
    QStringList sentences;
    for (const Diagnostic& note : notes)
        sentences << causeOf(note.message);
    return sentences.mid(0, kMostShown).join(' ') + (sentences.size() > kMostShown ? " …" : "");
}

QStringList everyEncoding() {
#if QT_VERSION >= QT_VERSION_CHECK(6, 7, 0)
    QStringList names = QStringConverter::availableCodecs();
    names.sort(Qt::CaseInsensitive);
    return names;
#else
    return {"Big5",         "EUC-KR",       "GB18030",     "IBM437",    "IBM850",
            "ISO-8859-1",   "ISO-8859-2",   "ISO-8859-5",  "Shift_JIS", "windows-1253",
            "windows-1254", "windows-1256", "windows-1257"};
#endif
}

} // namespace

Document::Document(Model* model)
    : model_(model), file_(model->file()), text_(model->text()), editor_(new ModelEditor(&text_)),
      undecoded_(new NoticeBar), rewritten_(new NoticeBar), removed_(new NoticeBar),
      reencoded_(new NoticeBar), meaningKept_(new NoticeBar) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    for (NoticeBar* notice : {undecoded_, rewritten_, removed_, reencoded_, meaningKept_})
        column->addWidget(notice);
    column->addWidget(editor_, 1);
    setFocusProxy(editor_);
    makeNotices();
}

void Document::makeNotices() {
    QPushButton* reopen = undecoded_->addButton();
    reopen->setMenu(new QMenu(reopen));
    connect(reopen->menu(), &QMenu::aboutToShow, this, [this, reopen] { fillEncodingMenu(reopen->menu()); });
    QPushButton* take = rewritten_->addButton();
    connect(take, &QPushButton::clicked, this, [this] { reload(file_.encoding()); });
    QPushButton* keep = rewritten_->addButton();
    connect(keep, &QPushButton::clicked, this, [this] {
        file_.acceptChange();
        editor_->document()->setModified(true);
        rewritten_->hide();
    });
    keepTranslated(this, [=, this] {
        undecoded_->setText(tr("Some characters could not be read: the file is in another encoding."));
        reopen->setText(tr("Reopen as…"));
        rewritten_->setText(tr("Another program has changed this file."));
        take->setText(tr("Reload"));
        keep->setText(tr("Keep My Text"));
        removed_->setText(tr("This file is no longer on disk. Save it to keep the text."));
        reencoded_->setText(
            tr("The file was saved as UTF-8, because its old encoding cannot hold this text."));
    });
}

QString Document::load(const QString& path, const QString& encoding) {
    try {
        editor_->setText(file_.read(path, encoding));
    } catch (const SourceError& error) {
        return explanationOf(error);
    }
    showFile();
    return {};
}

void Document::recover(const QString& text, const QByteArray& fileDigest) {
    editor_->replaceText(text);
    editor_->document()->setModified(true);
    // The file may have been saved by someone else since the crash.
    file_.setDigest(fileDigest);
    checkDisk();
}

void Document::showFile() {
    text_.setFile(file_.path(), file_.encoding(), file_.isContainer());
    editor_->document()->setModified(false);
    undecoded_->setVisible(file_.hasUndecodedBytes());
    rewritten_->hide();
    removed_->hide();
}

/// The new text comes in as an edit, so that Undo brings back the old one.
void Document::reload(const QString& encoding) {
    try {
        editor_->replaceText(file_.read(file_.path(), encoding));
    } catch (const SourceError& error) {
        complain(this, tr("%1 cannot be opened.").arg(model_->title()), explanationOf(error));
        return;
    }
    showFile();
}

void Document::reopenAs(const QString& encoding) {
    if (text_.isModified() &&
        ask(this, tr("Reopen %1 without your changes?").arg(model_->title()),
            tr("Undo will bring them back."), {{tr("Reopen")}, {tr("Cancel"), QMessageBox::RejectRole}}) != 0)
        return;
    reload(encoding);
}

void Document::fillEncodingMenu(QMenu* menu) {
    const auto offer = [this](QMenu* into, const QStringList& names) {
        for (const QString& name : names) {
            if (!QStringDecoder(name.toLatin1().constData()).isValid())
                continue;
            QAction* action = into->addAction(name, this, [this, name] { reopenAs(name); });
            action->setCheckable(true);
            action->setChecked(name.compare(file_.encodingInForce(), Qt::CaseInsensitive) == 0);
        }
    };
    qDeleteAll(menu->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    menu->clear();
    offer(menu, commonEncodings());
    menu->addSeparator();
    QMenu* others = menu->addMenu(tr("Other Encodings"));
    connect(others, &QMenu::aboutToShow, this, [offer, others] {
        if (others->isEmpty())
            offer(others, everyEncoding());
    });
}

void Document::checkDisk() {
    const ModelFile::Change change = file_.change();
    if (change == ModelFile::Change::Removed) {
        file_.acceptChange();
        editor_->document()->setModified(true);
        removed_->show();
    } else if (change == ModelFile::Change::Rewritten) {
        removed_->hide();
        rewritten_->show();
        if (text_.isModified())
            return;
        try {
            editor_->replaceText(file_.read(file_.path(), file_.encoding()));
            showFile();
        } catch (const SourceError&) {
            // The tab now holds the only copy of the text.
            editor_->document()->setModified(true);
        }
    }
}

bool Document::needsNewName() const {
    return file_.isContainer() || file_.wouldBeSpoiltBy(editor_->text());
}

bool Document::save() {
    if (file_.path().isEmpty() || needsNewName())
        return saveAs();
    if (file_.change() == ModelFile::Change::Rewritten) {
        const int answer = ask(this, tr("Another program has changed %1.").arg(model_->title()),
                               tr("If you replace it, that program's changes will be lost."),
                               {{tr("Save As…")},
                                {tr("Replace"), QMessageBox::DestructiveRole},
                                {tr("Cancel"), QMessageBox::RejectRole}});
        if (answer != 1)
            return answer == 0 && saveAs();
    }
    return write(file_.path());
}

bool Document::saveAs() {
    QString heading = tr("Save As");
    if (file_.isContainer())
        heading = tr("Save the GPSS World File as Text, Under a New Name");
    else if (needsNewName())
        heading = tr("Save Under a New Name, Since Some Characters Could Not Be Read");
    QString suggestion = file_.path().isEmpty() ? model_->pathEndingWith(".gps") : file_.path();
    for (int number = 2; needsNewName() && QFileInfo::exists(suggestion); ++number)
        suggestion = model_->pathEndingWith(QString("-%1.gps").arg(number));

    const QString path = askFileToWrite(this, heading, suggestion,
                                        {tr("GPSS models (*.gps *.gpss *.txt)"), tr("All files (*)")});
    if (path.isEmpty())
        return false;
    if (file_.isContainer() && file_.isAt(path)) {
        const int answer = ask(this, tr("Replace GPSS World's own file with plain text?"),
                               tr("The fonts and the settings that GPSS World keeps in it will be lost."),
                               {{tr("Choose Another Name")},
                                {tr("Replace"), QMessageBox::DestructiveRole},
                                {tr("Cancel"), QMessageBox::RejectRole}});
        if (answer != 1)
            return answer == 0 && saveAs();
    }
    return write(path);
}

bool Document::write(const QString& path) {
    const Conversion plain = convertedTo(FileKind::PlainText, text_.source(), text_.readingOptions());
    const QString oldEncoding = file_.encodingInForce();
    if (const QString problem = file_.write(path, plain.text); !problem.isEmpty()) {
        complain(this, tr("%1 could not be saved.").arg(QDir::toNativeSeparators(path)),
                 problem + "\n\n" + tr("Your text is still here. Use Save As to put it somewhere else."));
        return false;
    }
    applyEdits(*editor_->document(), plain.edits);
    showFile();
    reencoded_->setVisible(file_.encodingInForce() != oldEncoding);
    meaningKept_->setText(summaryOf(plain.notes));
    meaningKept_->setVisible(!plain.notes.empty());
    emit saved();
    return true;
}

bool Document::mayClose() {
    if (!text_.isModified() || (file_.path().isEmpty() && editor_->text().isEmpty()))
        return true;
    const int answer =
        ask(this, tr("Save the changes to %1?").arg(model_->title()), tr("Otherwise they will be lost."),
            {{tr("&Save")},
             {tr("&Discard"), QMessageBox::DestructiveRole},
             {tr("Cancel"), QMessageBox::RejectRole}});
    return answer == 1 || (answer == 0 && save());
}

} // namespace gpss::ui
