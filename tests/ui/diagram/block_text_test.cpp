#include "tests/support/suite.h"
#include "tests/ui/diagram/diagram_support.h"
#include "ui/examples/catalogue.h"

namespace gpss::ui {
namespace {

BlockText blockTextOf(const QString& text) {
    const ParsedModel model = parsedText(text);
    return {text, model.dialect, flowchartOf(model)};
}

QString applied(const QString& text, const TextEdit& edit) {
    return withEdit(text, edit.span, edit.replacement);
}

QString afterInserting(const QString& text, int after, const BlockDraft& draft) {
    return applied(text, blockTextOf(text).inserted(after, draft));
}

} // namespace

class BlockTextTest : public QObject {
    Q_OBJECT

private slots:
    void aChangeKeepsColumnsAndDirectives() {
        const QString text = "      GENERATE  12,4   ;@draws 10,9\n      TERMINATE\n";
        const BlockText blocks = blockTextOf(text);
        BlockDraft draft = *blocks.draftOf(1);
        QCOMPARE(draft.operands, (QStringList{"12", "4"}));
        draft.label = "In";
        draft.operands = QStringList{"7", "", "3", "", ""};
        QCOMPARE(applied(text, blocks.changed(1, draft)),
                 "In    GENERATE  7,,3   ;@draws 10,9\n      TERMINATE\n");
    }

    void aBlankAfterACommaIsReadAsTheEngineReadsIt() {
        const QString text = "GENERATE 10, 3\nTERMINATE\n";
        for (const bool isContainer : {false, true}) {
            const ParsedModel model = parse({"model.gps", text, isContainer});
            const BlockText blocks(text, model.dialect, flowchartOf(model));
            const BlockDraft draft = *blocks.draftOf(1);
            QCOMPARE(draft.operands.join('|'), isContainer ? "10||3" : "10|3");
            QVERIFY(applied(text, blocks.changed(1, draft)).contains(isContainer ? "10,,3" : "10,3"));
        }
    }

    void anUntouchedFormChangesNoBlock() {
        for (const Example& example : examples()) {
            const QString text = example.text();
            const BlockText blocks = blockTextOf(text);
            for (const FlowBlock& block : blocks.flow()) {
                const BlockDraft draft = *blocks.draftOf(block.number);
                QCOMPARE(blocks.problemOf(draft), "");
                QCOMPARE(applied(text, blocks.changed(block.number, draft)), text);
            }
        }
    }

    void aNewBlockFollowsTheChosenOne() {
        const BlockDraft advance{Verb::Advance, {}, {}, {"5", "2"}};
        QCOMPARE(afterInserting("    GENERATE  9\n    TERMINATE", 1, advance),
                 "    GENERATE  9\n    ADVANCE   5,2\n    TERMINATE");
        QCOMPARE(afterInserting("    GENERATE  9", 0, advance), "    GENERATE  9\n    ADVANCE   5,2");
        QCOMPARE(afterInserting("", 0, advance), "        ADVANCE    5,2\n");
        QCOMPARE(afterInserting("; Shop\n START 1\n", 0, advance),
                 "; Shop\n        ADVANCE    5,2\n START 1\n");
    }

    void numberedLinesStayInOrder() {
        const BlockDraft buffer{Verb::Buffer};
        QCOMPARE(afterInserting(";@dialect pc\n10 GENERATE 9\n20 TERMINATE\n", 1, buffer),
                 ";@dialect pc\n10 GENERATE 9\n15 BUFFER\n20 TERMINATE\n");
        QCOMPARE(afterInserting(";@dialect pc\n10 GENERATE 9\n11 TERMINATE\n", 1, buffer),
                 ";@dialect pc\n10 GENERATE 9\n10.5 BUFFER\n11 TERMINATE\n");
    }

    void aTextbooksBlocksAreRenumbered() {
        const QString text = "1 GENERATE 9\n2 ADVANCE 4\n3 TERMINATE 1\n";
        const QString longer = afterInserting(text, 1, {Verb::Buffer});
        QCOMPARE(longer, "1 GENERATE 9\n2 BUFFER\n3 ADVANCE 4\n4 TERMINATE 1\n");
        QCOMPARE(parsedText(longer).dialect, Dialect::Classic);
        QCOMPARE(applied(longer, blockTextOf(longer).removed(2)), text);
    }

    void aRemovedBlockHandsOnItsLabel() {
        const QString text = "     GENERATE 9\nBack BUFFER\n     ADVANCE 4\n     TRANSFER ,Back\n";
        QCOMPARE(applied(text, blockTextOf(text).removed(2)),
                 "     GENERATE 9\nBack ADVANCE 4\n     TRANSFER ,Back\n");
    }

    void badDraftsAreRefused() {
        const BlockText blocks = blockTextOf(" GENERATE 9\n");
        QCOMPARE(blocks.problemOf({Verb::Seize, "Take", {}, {"Clerk"}, "a comment"}), "");
        for (const BlockDraft& draft : {BlockDraft{Verb::Seize},
                                        {Verb::Seize, "two words", {}, {"Clerk"}},
                                        {Verb::Advance, {}, {}, {"(1+"}},
                                        {Verb::Advance, {}, {}, {"1;2"}},
                                        {Verb::Advance, {}, {}, {"1;2"}, "comment"},
                                        {Verb::Advance, {}, {}, {"1\n START 1"}}})
            QVERIFY2(!blocks.problemOf(draft).isEmpty(), qPrintable(blocks.lineOf(draft, 0)));
    }
};
GPSS_TEST(BlockTextTest)

} // namespace gpss::ui

#include "block_text_test.moc"
