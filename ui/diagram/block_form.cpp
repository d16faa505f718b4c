#include "ui/diagram/block_form.h"

#include "engine/analysis/manual.h"
#include "engine/language/words.h"
#include "engine/source/message_text.h"
#include "ui/kit/plain_label.h"
#include "ui/kit/platform.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

#include <algorithm>

namespace gpss::ui {

BlockForm::BlockForm(const BlockText& text, const BlockDraft& initial, int block, QWidget* parent)
    : QDialog(parent), text_(text), verb_(initial.verb), block_(block), label_(new QLineEdit(initial.label)),
      comment_(new QLineEdit(initial.comment)), preview_(plainLabel()), problem_(plainLabel()) {
    const VerbInfo& info = infoOf(verb_);
    setWindowTitle((block == 0 ? tr("Insert %1") : tr("Edit %1")).arg(toText(info.name)));
    auto* form = new QFormLayout;
    label_->setObjectName("label");
    form->addRow(tr("&Label"), label_);
    if (!info.conditions.empty()) {
        condition_ = new QComboBox;
        condition_->setObjectName("condition");
        if (!info.needsCondition)
            condition_->addItem({});
        condition_->addItems(wordsIn(info.conditions));
        if (!initial.condition.isEmpty() && condition_->findText(initial.condition.toUpper()) < 0)
            condition_->addItem(initial.condition.toUpper());
        condition_->setCurrentText(initial.condition.toUpper());
        form->addRow(tr("Co&ndition"), condition_);
        connect(condition_, &QComboBox::currentTextChanged, this, &BlockForm::check);
    }
    const auto count = info.syntax == OperandSyntax::List
                           ? std::max<qsizetype>(info.operandCount(text.dialect()), initial.operands.size())
                           : 1;
    for (qsizetype i = 0; i < count; ++i) {
        const OperandInfo operand = i < std::ssize(info.operands) ? info.operands[i] : OperandInfo();
        const QString letter(QChar(static_cast<char16_t>(u'A' + i)));
        const QString meaning = causeOf(meaningOf(operand));
        auto* field = new QComboBox;
        field->setObjectName(letter);
        field->setEditable(true);
        field->setInsertPolicy(QComboBox::NoInsert);
        field->setCompleter(nullptr);
        field->addItems(suggestionsFor(operand));
        field->setCurrentIndex(-1);
        field->setEditText(initial.operands.value(i));
        field->lineEdit()->setPlaceholderText(operand.required ? tr("required") : QString());
        field->setAccessibleName(letter + ": " + meaning);
        field->setMinimumWidth(fontMetrics().averageCharWidth() * 28);
        auto* row = new QHBoxLayout;
        row->addWidget(field);
        row->addWidget(plainLabel(meaning), 1);
        auto* caption = new QLabel(u'&' + letter);
        caption->setBuddy(field);
        form->addRow(caption, row);
        operands_.append(field);
        connect(field, &QComboBox::editTextChanged, this, &BlockForm::check);
    }
    comment_->setObjectName("comment");
    form->addRow(tr("Co&mment"), comment_);

    preview_->setFont(fixedFont());
    preview_->setFrameShape(QFrame::StyledPanel);
    preview_->setMargin(6);
    problem_->setObjectName("problem");
    problem_->setMinimumHeight(2 * fontMetrics().lineSpacing());
    problem_->setAlignment(Qt::AlignTop);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    accept_ = buttons->button(QDialogButtonBox::Ok);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(plainLabel(summaryOf(toText(info.name))));
    layout->addLayout(form);
    layout->addWidget(preview_);
    layout->addWidget(problem_, 1);
    layout->addWidget(buttons);
    setMinimumWidth(fontMetrics().averageCharWidth() * 84);

    connect(label_, &QLineEdit::textChanged, this, &BlockForm::check);
    connect(comment_, &QLineEdit::textChanged, this, &BlockForm::check);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    if (!operands_.isEmpty())
        operands_.first()->setFocus();
    check();
}

QStringList BlockForm::suggestionsFor(const OperandInfo& operand) const {
    QStringList names;
    for (const FlowBlock& block : text_.flow()) {
        if (operand.kind == Kind::Block)
            names.append(block.label);
        const auto& others = infoOf(block.verb).operands;
        for (qsizetype i = 0; i < std::min<qsizetype>(std::ssize(others), block.operands.size()); ++i) {
            const QString& name = block.operands[i];
            if (operand.kind != Kind::None && others[i].kind == operand.kind &&
                std::ranges::all_of(name, isNamePart))
                names.append(name);
        }
    }
    names.removeAll(QString());
    names.removeDuplicates();
    names.sort(Qt::CaseInsensitive);
    return wordsIn(operand.keywords) + names;
}

BlockDraft BlockForm::draft() const {
    BlockDraft result{verb_, label_->text(), condition_ != nullptr ? condition_->currentText() : QString()};
    for (const QComboBox* field : operands_)
        result.operands.append(field->currentText());
    result.comment = comment_->text();
    return result;
}

QString BlockForm::problem() const {
    const QString label = label_->text().trimmed();
    for (const FlowBlock& other : text_.flow())
        if (!label.isEmpty() && other.number != block_ &&
            other.label.compare(label, Qt::CaseInsensitive) == 0)
            return tr("Block %1 already has this label.").arg(other.number);
    return text_.problemOf(draft());
}

void BlockForm::check() {
    preview_->setText(text_.lineOf(draft(), 0).trimmed());
    problem_->setText(problem());
    accept_->setEnabled(problem_->text().isEmpty());
    accept_->setAccessibleDescription(problem_->text());
}

} // namespace gpss::ui
