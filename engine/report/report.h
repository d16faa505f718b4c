#pragma once

// The standard report as plain data. Texts are UTF-8 and names are in upper case. Rows stand in the
// order in which they are printed.

#include "engine/report/listing.h"
#include "engine/source/position.h"

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace gpss {

/// Unspecified, a number or a string.
using ReportValue = std::variant<std::monostate, double, std::string>;

struct ReportEntity {
    std::int64_t number = 0;
    std::string name; ///< empty if it has only a number

    [[nodiscard]] std::string label() const { return name.empty() ? std::to_string(number) : name; }
};

struct NameRow {
    std::string name;
    ReportValue value;
};

struct ReportBlock {
    ReportEntity entity; ///< the block's number and label
    std::string type;    ///< the bare verb
    Span span;
    std::int64_t entries = 0;
    std::int64_t current = 0;
    std::int64_t retry = 0;
};

struct FacilityRow {
    ReportEntity entity;
    std::int64_t entries = 0;
    double utilisation = 0;
    double averageTime = 0;
    bool available = true;
    std::int64_t owner = 0;
    std::int64_t pending = 0;
    std::int64_t interrupted = 0;
    std::int64_t retry = 0;
    std::int64_t delayed = 0;
};

struct QueueRow {
    ReportEntity entity;
    std::int64_t maximum = 0;
    std::int64_t content = 0;
    std::int64_t entries = 0;
    std::int64_t zeroEntries = 0;
    double averageContent = 0;
    double averageTime = 0;
    double averageNonZeroTime = 0;
    std::int64_t retry = 0;
};

struct StorageRow {
    ReportEntity entity;
    std::int64_t capacity = 0;
    std::int64_t remaining = 0;
    std::int64_t minimum = 0;
    std::int64_t maximum = 0;
    std::int64_t entries = 0;
    bool available = true;
    double averageContent = 0;
    double utilisation = 0;
    std::int64_t retry = 0;
    std::int64_t delayed = 0;
};

struct TableRow {
    ReportEntity entity;
    double mean = 0;
    double deviation = 0;
    std::int64_t retry = 0;
    double firstLimit = 0; ///< operand B
    double width = 0;      ///< operand C
    /// The frequency of every class, even an empty one. They are whole numbers unless a weight had a
    /// fraction.
    std::vector<double> frequencies;
};

/// A class holds the values above `lower`, up to and including `upper`. The first class has no lower limit,
/// and the last has no upper limit.
struct TableClass {
    std::optional<double> lower;
    std::optional<double> upper;
    double frequency = 0;
    double cumulativePercent = 0;
};

/// The classes that a report shows: from the first that is not empty to the last.
std::vector<TableClass> shownClasses(const TableRow& table);

struct UserChainRow {
    ReportEntity entity;
    std::int64_t size = 0;
    std::int64_t retry = 0;
    double averageContent = 0;
    std::int64_t entries = 0;
    std::int64_t maximum = 0;
    double averageTime = 0;
};

struct GroupRow {
    ReportEntity entity;
    std::int64_t size = 0;
    std::int64_t retry = 0;
};

struct SwitchRow {
    ReportEntity entity;
    bool isSet = false;
    std::int64_t retry = 0;
};

struct SavevalueRow {
    ReportEntity entity;
    std::int64_t retry = 0;
    ReportValue value;
};

struct MatrixElement {
    std::int64_t offset = 0; ///< from 0, with the last index varying fastest
    ReportValue value;
};

struct MatrixRow {
    ReportEntity entity;
    std::int64_t retry = 0;
    std::vector<int> extents;
    /// The elements that are not zero, by ascending offset.
    Listing<MatrixElement> elements;
};

/// An element's indices as a model writes them, such as "(2,3)".
std::string indicesOf(const MatrixRow& matrix, std::int64_t offset);

struct ReportParameter {
    ReportEntity entity;
    ReportValue value;
};

struct ReportTransaction {
    std::int64_t number = 0;
    std::int64_t priority = 0;
    double time = 0; ///< the mark time on the CEC, the departure time on the FEC
    std::int64_t assemblySet = 0;
    std::int64_t currentBlock = 0;
    std::int64_t nextBlock = 0;
    std::vector<ReportParameter> parameters; ///< numbered before named
};

struct Report {
    std::string title; ///< such as "Shop.1.1"
    std::string date;  ///< printed under the title, if there is one
    /// What the model printed since the report before, such as SHOW's lines. It is written first.
    std::vector<std::string> journal;
    /// If false, the title and the times are left out, as for PRINT and for output after the last report.
    bool hasHeading = true;

    double startTime = 0;
    double endTime = 0;

    std::vector<NameRow> names;
    std::vector<ReportBlock> blocks;
    Listing<FacilityRow> facilities;
    Listing<QueueRow> queues;
    Listing<StorageRow> storages;
    Listing<TableRow> tables;
    Listing<UserChainRow> userChains;
    Listing<GroupRow> transactionGroups;
    Listing<GroupRow> numericGroups;
    Listing<SwitchRow> switches;
    Listing<SavevalueRow> savevalues;
    Listing<MatrixRow> matrices;
    Listing<ReportTransaction> currentEvents;
    Listing<ReportTransaction> futureEvents;
};

/// About how much memory a report takes.
std::size_t bytesOf(const Report& report);

} // namespace gpss
