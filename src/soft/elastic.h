// A soft body's elastic forces, and the matrix that they are stepped with.
//
// The factor turns with the body, and is kept until the elements have turned against each other or
// stiffened. A stale factor changes only how the body is damped, not where it comes to rest.
#ifndef CAROM_SOFT_ELASTIC_H
#define CAROM_SOFT_ELASTIC_H

#include "soft/model.h"

typedef struct {
  bool stale;   // the factor no longer fits
  bool tangled; // some element is inside out
} ElasticReport;

/// Adds to `impulses` what the elastic forces give in `time`. While `untangling`, every element
/// takes the rotation of the whole, which leaves the energy one minimum: the shape at rest. The
/// factor is stale once an element has turned by `tolerance` against the body, or stiffened by
/// `leeway` times what an undamped body can bear.
ElasticReport add_elastic_impulses(SoftModel *model, float time, bool untangling, float tolerance,
                                   float leeway);

/// Makes the factor for the nodes' `factored_at`, and the model's moduli, weight and `untangling`.
void model_factor(SoftModel *model);

#endif
