#pragma once

#include <string>

namespace gpss::runtime {

/// A value with the three decimals that the panels show, or with more where fewer would make it look equal to
/// `other`.
std::string valueText(double value, double other = 0);

} // namespace gpss::runtime
