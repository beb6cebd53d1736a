// A soft body's elastic forces, and whether its factor still fits them.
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

#endif
