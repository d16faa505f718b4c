#include "ui/teaching/worksheet_dialog.h"

#include "engine/course/worksheet.h"
#include "ui/kit/latest_job.h"
#include "ui/kit/pdf_pages.h"
#include "ui/kit/plain_label.h"
#include "ui/kit/saving.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QFormLayout>
#include <QLineEdit>
#include <QPrintDialog>
#include <QPrinter>
#include <QPushButton>
#include <QSpinBox>
#include <QTextBrowser>

#include <algorithm>

namespace gpss::ui {

struct WorksheetPreview {
    QString html;
    bool areVariantsAlike = false;
    bool isEmpty = false; ///< no variant has what is wanted
};

namespace {

constexpr int kMostVariants = 999;
constexpr int kMostPhases = 60;
constexpr int kGreatestFirstSeed = 1'000'000'000;

QSpinBox* numberBox(const char* name, int most, int value) {
    auto* box = new QSpinBox;
    box->setObjectName(name);
    box->setRange(1, most);
    box->setValue(value);
    return box;
}

WorksheetPreview previewOf(const std::shared_ptr<const Translation>& translation, WorksheetOptions options) {
    constexpr int kVariantsCompared = 3;
    const bool hasSeveral = options.variants > 1;
    options.variants = hasSeveral ? kVariantsCompared : 1;
    const Worksheet worksheet(translation, options);
    const std::vector<WorksheetVariant> variants = worksheet.variants();
    if (variants.empty())
        return {.isEmpty = true};
    const auto isLikeFirst = [&](const WorksheetVariant& variant) {
        return writePhaseTable(variant.rows, TableFormat::Csv) ==
               writePhaseTable(variants[0].rows, TableFormat::Csv);
    };
    return {worksheet.html({variants[0]}), variants.size() > 1 && std::ranges::all_of(variants, isLikeFirst)};
}

} // namespace

struct WorksheetDialog::Parts {
    std::shared_ptr<const Translation> translation;
    QLineEdit* title = new QLineEdit;
    QSpinBox* variants = numberBox("variants", kMostVariants, 4);
    QSpinBox* seed = numberBox("seed", kGreatestFirstSeed, 1);
    QSpinBox* phases = numberBox("phases", kMostPhases, WorksheetOptions().phases);
    QComboBox* content = new QComboBox;
    QCheckBox* keepsDraws = new QCheckBox(tr("Keep the intervals that ;@draws fixes"));
    QCheckBox* wantsBlocked = new QCheckBox(tr("a blocked transaction"));
    QCheckBox* wantsTie = new QCheckBox(tr("a time tie"));
    QLabel* warning = new QLabel;
    QTextBrowser* preview = new QTextBrowser;
    QLabel* status = plainLabel();
    QDialogButtonBox* buttons = new QDialogButtonBox(QDialogButtonBox::Close);

    LatestJob<WorksheetPreview> previewJob{[this](const WorksheetPreview& made) {
        preview->setHtml(made.html);
        warning->setText(made.isEmpty
                             ? tooFewText()
                             : tr("Chance decides nothing in these phases, so the variants are all alike."));
        warning->setVisible(made.areVariantsAlike || made.isEmpty);
    }};
    LatestJob<QString> outputJob{[this](const QString& problem) {
        status->setText(problem);
        buttons->setEnabled(true);
    }};

    static QString tooFewText() {
        return tr(
            "Too few variants have what you ask for. Ask for more phases, or change the model's times.");
    }

    [[nodiscard]] WorksheetOptions options() const {
        return {.title = title->text().trimmed(),
                .firstSeed = seed->value(),
                .variants = variants->value(),
                .phases = phases->value(),
                .keepsFixedDraws = keepsDraws->isChecked(),
                .hasSheets = content->currentIndex() != 2,
                .hasKeys = content->currentIndex() != 1,
                .wantsBlocked = wantsBlocked->isChecked(),
                .wantsTie = wantsTie->isChecked()};
    }

    void showPreview() {
        previewJob.start([model = translation, chosen = options()] { return previewOf(model, chosen); });
    }

    /// `write` gets the worksheets as HTML, off the window's thread, and returns what went wrong.
    void output(std::function<QString(const QString& html)> write) {
        status->setText(tr("Making the worksheets…"));
        buttons->setEnabled(false);
        outputJob.start([model = translation, chosen = options(), finish = std::move(write)] {
            const Worksheet worksheet(model, chosen);
            const std::vector<WorksheetVariant> found = worksheet.variants();
            return std::ssize(found) < chosen.variants ? tooFewText() : finish(worksheet.html(found));
        });
    }
};

WorksheetDialog::WorksheetDialog(std::shared_ptr<const Translation> translation, const QString& title,
                                 QWidget* parent)
    : QDialog(parent), parts_(std::make_unique<Parts>()) {
    Parts& parts = *parts_;
    parts.translation = std::move(translation);
    setWindowTitle(tr("Worksheets"));
    parts.title->setText(title);
    parts.content->addItems({tr("Sheets, then their keys"), tr("Sheets only"), tr("Keys only")});
    parts.wantsBlocked->setObjectName("blocked");
    parts.wantsBlocked->setToolTip(tr("Variants that lack it are skipped"));
    parts.wantsTie->setObjectName("tie");
    parts.wantsTie->setToolTip(tr("Variants that lack it are skipped, and random intervals are rounded"));
    parts.warning->setObjectName("warning");
    parts.warning->setWordWrap(true);
    parts.status->setObjectName("status");
    parts.preview->setAccessibleName(tr("Preview of the first variant"));
    parts.preview->setTabChangesFocus(true);
    parts.seed->setToolTip(tr("A variant's number is its seed: the same number always gives the same sheet"));

    auto* columns = new QHBoxLayout;
    auto* form = new QFormLayout;
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(columns, 1);
    columns->addLayout(form);
    const std::initializer_list<std::pair<QString, QWidget*>> fields{{tr("Title"), parts.title},
                                                                     {tr("Variants"), parts.variants},
                                                                     {tr("First variant"), parts.seed},
                                                                     {tr("Phases"), parts.phases},
                                                                     {tr("Pages"), parts.content}};
    for (const auto& [name, field] : fields) {
        form->addRow(name, field);
        field->setAccessibleName(name);
    }
    form->addRow(parts.keepsDraws);
    form->addRow(new QLabel(tr("Each variant has")));
    form->addRow(parts.wantsBlocked);
    form->addRow(parts.wantsTie);
    form->addRow(parts.warning);
    parts.warning->hide();
    parts.keepsDraws->setVisible(Worksheet::hasFixedDraws(parts.translation->parsed));
    columns->addWidget(parts.preview, 1);
    QDialogButtonBox* buttons = parts.buttons;
    layout->addWidget(parts.status);
    layout->addWidget(buttons);
    QPushButton* saveButton = buttons->addButton(tr("Save…"), QDialogButtonBox::ActionRole);
    QPushButton* printButton = buttons->addButton(tr("Print…"), QDialogButtonBox::ActionRole);
    saveButton->setDefault(true);

    const auto showPreview = [this] { parts_->showPreview(); };
    for (QSpinBox* box : {parts.variants, parts.seed, parts.phases})
        connect(box, &QSpinBox::valueChanged, this, showPreview);
    connect(parts.title, &QLineEdit::textChanged, this, showPreview);
    connect(parts.content, &QComboBox::currentIndexChanged, this, showPreview);
    for (QCheckBox* box : {parts.keepsDraws, parts.wantsBlocked, parts.wantsTie})
        connect(box, &QCheckBox::toggled, this, showPreview);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(saveButton, &QPushButton::clicked, this, [this] {
        const QDir folder = QFileInfo(parts_->translation->parsed.files.at(0).path).dir();
        const QString path =
            askFileToWrite(this, tr("Save the worksheets"), folder.filePath("worksheets.pdf"),
                           {tr("PDF document (*.pdf)"), tr("Web page (*.html)")});
        if (!path.isEmpty())
            save(path);
    });
    connect(printButton, &QPushButton::clicked, this, [this] {
        const auto printer = std::make_shared<QPrinter>();
        if (QPrintDialog(printer.get(), this).exec() != QDialog::Accepted)
            return;
        parts_->output([printer](const QString& html) {
            printHtml(html, *printer);
            return QString();
        });
    });
    showPreview();
    resize(960, 640);
}

WorksheetDialog::~WorksheetDialog() = default;

void WorksheetDialog::save(const QString& path) {
    const QString format = formatOf(path);
    if (format != "pdf" && format != "html" && format != "htm") {
        parts_->status->setText(tr("The name of the file must end in .pdf or .html."));
        return;
    }
    parts_->output([=, title = parts_->options().title](const QString& html) {
        return writeFile(path, format == "pdf" ? pdfOfHtml(html, title) : html.toUtf8());
    });
}

bool WorksheetDialog::isBusy() const {
    return parts_->previewJob.isPending() || parts_->outputJob.isPending();
}

// The dialog stays open until it can say whether the worksheets were written.
void WorksheetDialog::reject() {
    if (!parts_->outputJob.isPending())
        QDialog::reject();
}

} // namespace gpss::ui
