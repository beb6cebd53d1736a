// A coupling is a gear between two joints, and so acts on up to four bodies. It is linked to the
// freer body of each joint, which is enough to keep them all in one island. The others are its
// carriers. It counts only what the joints move in steps, so a body that is set down elsewhere
// does not snap back.
#ifndef CAROM_STATE_COUPLINGS_H
#define CAROM_STATE_COUPLINGS_H

#include "state/joints.h"

/// Whether a coupling can take a joint of this kind.
INLINE bool has_position(const Joint *joint) {
  return (joint_kinds[joint->kind]->parts & CAROM_LIMIT) || joint->kind == CAROM_PULLEY;
}

INLINE const Joint *coupled_joint(const World *world, const Joint *coupling, int32_t side) {
  return &world->joints.at[coupling->coupled[side]];
}

/// The bodies to link a coupling of these joints to. If both have the same, the first is 0.
void coupling_bodies(const World *world, const int32_t joints[2], int32_t bodies[2]);
/// Each is 0, or differs from the other and from the coupling's own bodies.
void coupling_carriers(const World *world, const Joint *coupling, int32_t carriers[2]);
/// Adds to a coupling's axes the part of one of its joints, which has that pose.
void add_coupled_axis(const World *world, const Joint *coupling, int32_t side,
                      const JointPose *pose, JointAxis *axes);

/// The force that a coupling last put on a body as its carrier, or none.
Vec carrier_force(const World *world, const Joint *coupling, int32_t body);

/// Returns 0 if memory cannot grow.
int32_t coupling_create(World *world, const CaromJointDef *def, const int32_t joints[2]);
void destroy_couplings_of(World *world, int32_t joint);
/// After a body's type has changed.
void relink_couplings(World *world, const Body *body);

#endif
