#include "direct/crushing.h"

#include "direct/assembly.h"
#include "solver/newton.h"

// The length that turns a row's velocity into a speed.
INLINE double arm_of(const System *system, const Row *row) {
  return row->jacobian[0].x != 0.0 || row->jacobian[0].y != 0.0 ? 1.0 : system->span;
}

// How fast a kinematic body or a motor drives a row.
INLINE double drive_of(const Row *row, const RowSource *source) {
  return row->ends == 0 ? 0.0 : (source->part == PART_MOTOR ? row->goal : 0.0) - row->outside;
}

double uncrushed_share(const Assembly *assembly) {
  const System *system = &assembly->system;
  double speed = system->speed;
  double work = 0.0; // of the kinematic bodies
  bool driven = false;
  for (int32_t i = 0; i < system->rows.count; i++) {
    const Row *row = &system->rows.at[i];
    double drive = drive_of(row, &assembly->sources.at[i]);
    driven |= drive * row->impulse > 0.0;
    work -= row->impulse * row->outside;
    speed = maxd(speed, absd(drive) * arm_of(system, row));
  }
  if (!driven) {
    return 1.0;
  }
  int32_t contacts = 0;
  for (int32_t g = 0; g < assembly->groups.count; g++) {
    contacts += !assembly->groups.at[g].is_joint;
  }
  double most = CRUSHING_SPEED * CRUSHING_SPEED * speed * speed;
  double gain = system_energy(system, false) - system_energy(system, true);
  double share = work > system_mass(system) * most ? system_mass(system) * most / work : 1.0;
  for (int32_t i = 0; i < system->bodies.count; i++) {
    const SystemBody *body = &system->bodies.at[i];
    // It takes two contacts to make a wedge, and a body that another has thrown is in none.
    double thrown = mind(change_in_motion(body), 4.0 * gain) / body->mass.x;
    share = contacts > 1 && thrown > most ? mind(share, __builtin_sqrt(most / thrown)) : share;
  }
  return share;
}

void limit_pushes(Assembly *assembly) {
  System *system = &assembly->system;
  double weight = system_mass(system) * system->speed;
  for (int32_t i = 0; i < system->rows.count; i++) {
    Row *row = &system->rows.at[i];
    double drive = drive_of(row, &assembly->sources.at[i]);
    if (drive != 0.0 && row->rigid && row->bounds == BOUNDS_FIXED) {
      double arm = arm_of(system, row);
      double own = system->bodies.at[row->place[0]].mass.x * absd(row->goal - row->velocity) * arm;
      row->high = mind(row->high, (weight + own) * arm);
      row->low = maxd(row->low, -(weight + own) * arm);
    }
  }
}
