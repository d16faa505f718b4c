#pragma once

#include <QWidget>

#include <map>
#include <memory>

namespace gpss {
struct Translation;
} // namespace gpss

namespace gpss::ui {

class ChainsPanel;
class ChartSlide;
class DiagramPanel;
class ListingView;
class NetworkPanel;
class ReportSlide;
class SentenceBar;
class Session;

/// The middle of a presentation: one figure, with the chains and the explanation where they belong to it.
/// It shares its room so that those two can be read whole, and the figure takes what is left.
class Stage : public QWidget {
    Q_OBJECT

public:
    enum class View : std::uint8_t {
        Listing,
        Diagram,
        Network,
        PhaseTable,
        Chart,
        Report,
        Explanation,
        Chains
    };

    explicit Stage(Session* session, QWidget* parent = nullptr);

    void setModel(const std::shared_ptr<const Translation>& translation);
    void setView(View view);
    [[nodiscard]] View view() const { return view_; }
    /// The widget of the present view.
    [[nodiscard]] QWidget* figure() const { return figures_.at(view_); }
    /// Whether the chains or the explanation are on view, and have had to be cut short.
    [[nodiscard]] bool isCrowded() const { return isCrowded_; }

    [[nodiscard]] ChainsPanel* chains() const { return chains_; }
    [[nodiscard]] NetworkPanel* network() const { return network_; }
    [[nodiscard]] ChartSlide* chart() const { return chart_; }
    [[nodiscard]] ReportSlide* report() const { return report_; }

signals:
    void crowdingChanged();

protected:
    bool event(QEvent* event) override;

private:
    /// A part with an empty rectangle is hidden.
    struct Places {
        QRect figure;
        QRect chains = {};
        QRect explanation = {};
    };

    [[nodiscard]] Places placesWithChains() const;
    [[nodiscard]] Places places() const;
    void arrange();

    ListingView* listing_;
    DiagramPanel* diagram_;
    NetworkPanel* network_;
    ChartSlide* chart_;
    ReportSlide* report_;
    ChainsPanel* chains_;
    SentenceBar* explanation_;
    std::map<View, QWidget*> figures_;
    View view_ = View::Listing;
    bool isCrowded_ = false;
};

} // namespace gpss::ui
