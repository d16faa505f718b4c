#include "ui/shell/settings_dialog.h"

#include "ui/shell/settings.h"

#include <QDialogButtonBox>
#include <QFontComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QSpinBox>

#include <algorithm>

namespace gpss::ui {
namespace {

constexpr int kSmallestPointSize = 6;
constexpr int kLargestPointSize = 48;

/// The index of each choice is that of its text.
QComboBox* choiceBox(const char* name, const QStringList& texts, qsizetype chosen) {
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->addItems(texts);
    box->setCurrentIndex(std::max(0, static_cast<int>(chosen)));
    return box;
}

} // namespace

SettingsDialog::SettingsDialog(Settings& settings, QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("Settings"));
    auto* family = new QFontComboBox;
    family->setObjectName("font");
    family->setEditable(false);
    family->setFontFilters(QFontComboBox::MonospacedFonts);
    const QFontInfo present(settings.editorFont());
    family->setCurrentFont(QFont(present.family()));
    auto* size = new QSpinBox;
    size->setObjectName("fontSize");
    size->setRange(kSmallestPointSize, kLargestPointSize);
    size->setValue(present.pointSize());

    QStringList languageNames;
    for (const QString& code : kLanguages)
        languageNames << (code.isEmpty() ? tr("As the system") : nameOfLanguage(code));
    QComboBox* language = choiceBox("language", languageNames, kLanguages.indexOf(settings.language));
    QComboBox* theme =
        choiceBox("theme", {tr("As the system"), tr("Light"), tr("Dark")}, static_cast<int>(settings.theme));
    const QStringList encodings = commonEncodings();
    QComboBox* encoding = choiceBox("defaultEncoding", encodings, encodings.indexOf(settings.encoding));
    auto* remark = new QLabel(tr("Text files are opened in this encoding, and new ones are saved in it.\n"
                                 "Files that are open already keep theirs."));
    remark->setForegroundRole(QPalette::PlaceholderText);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);

    auto* form = new QFormLayout(this);
    form->setSizeConstraint(QLayout::SetFixedSize);
    form->addRow(tr("Editor's &font:"), family);
    form->addRow(tr("Font si&ze:"), size);
    form->addRow(tr("&Language:"), language);
    form->addRow(tr("&Theme:"), theme);
    form->addRow(tr("Default &encoding:"), encoding);
    form->addRow(remark);
    form->addRow(buttons);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::accepted, this,
            [=, &settings, familyBefore = family->currentText(), sizeBefore = size->value()] {
                // A font that the user has not touched goes on following the system's.
                if (family->currentText() != familyBefore || size->value() != sizeBefore) {
                    settings.fontFamily = family->currentText();
                    settings.fontSize = size->value();
                    settings.zoom = 0;
                }
                settings.language = kLanguages[language->currentIndex()];
                settings.theme = static_cast<Theme>(theme->currentIndex());
                settings.encoding = encoding->currentIndex() > 0 ? encoding->currentText() : QString();
            });
}

} // namespace gpss::ui
