#pragma once

// What the textbooks' tables of Student's and Fisher's distributions give.

namespace gpss {

/// The value that Student's t stays under with this probability, from 0 to 1. `freedom` must be positive.
double studentQuantile(double probability, double freedom);

/// The value that Fisher's F exceeds with this probability. Both freedoms must be positive.
double criticalFisher(double probability, double freedom, double errorFreedom);

/// The probability that Fisher's F exceeds `ratio`, which must be finite and not negative.
double fisherTail(double ratio, double freedom, double errorFreedom);

} // namespace gpss
