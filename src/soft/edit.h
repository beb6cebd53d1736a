// Makes soft bodies, and takes hold of them. Each call that can fail returns a CaromError, and then
// changes nothing. Callers have checked the values.
#ifndef CAROM_SOFT_EDIT_H
#define CAROM_SOFT_EDIT_H

#include "state/softs.h"

/// Returns the body's index.
int32_t soft_create(World *world, const CaromSoftDef *def);
/// Gives the nodes these positions and velocities, as they are kept.
void soft_write_nodes(World *world, const Soft *soft, const Vec *positions, const Vec *velocities);

/// Sets `results` to the nodes in these hulls that are not glued yet.
int32_t soft_select(World *world, const Soft *soft, const HullTable *area, Vec at);
/// Glues distinct free nodes to a rigid body, or to body 0: at these points of its frame, or with
/// null where they are. Returns the grip's number, like the next.
int32_t soft_glue(World *world, Soft *soft, int32_t other, const int32_t *nodes, const Vec *points,
                  int32_t count);
/// Takes hold of the material that is nearest to a point of the world.
int32_t soft_start_pull(World *world, Soft *soft, Vec point, float max_force);
/// The row of a grip, or -1.
int32_t find_grip(const World *world, int32_t body, int32_t number);

#endif
