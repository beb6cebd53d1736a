// Makes the matrix that a soft body's elastic forces are stepped with, and its factor.
//
// The factor turns with the body, and is kept until the elements have turned against each other or
// stiffened. A stale factor changes only how the body is damped, not where it comes to rest.
#ifndef CAROM_SOFT_FACTOR_H
#define CAROM_SOFT_FACTOR_H

#include "soft/model.h"

/// The mean rotation of its elements.
Vec whole_rotation(const SoftModel *model, const Vec *positions);
/// For the nodes' `factored_at`, and the model's moduli, weight and `untangling`.
void model_factor(SoftModel *model);

#endif
