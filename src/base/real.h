/* exp, log and pow that give the same bits on every system, which no two maths libraries do. They
 * use only the operations that IEEE 754 defines exactly, as it does sqrt, floor and llround. */
#ifndef RATEBOOK_BASE_REAL_H
#define RATEBOOK_BASE_REAL_H

/* Each is within one unit in the last place. */
double real_exp(double x);
double real_log(double x);

/* `base` is positive. A whole exponent is exact if the power, or its reciprocal, fits a double. */
double real_pow(double base, double exponent);

#endif
