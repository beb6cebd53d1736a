#include "direct/crushing.h"

// A kinematic body or a motor crushes if one solve changes a speed by this many times its own. A
// blow gives twice its speed at most.
#define CRUSHING_SPEED 3.0

// How fast a kinematic body or a motor drives a row.
INLINE double drive_of(const Row *row, const RowSource *source) {
  return row->ends == 0 ? 0.0
                        : (source->constraint.part == PART_MOTOR ? row->goal : 0.0) - row->outside;
}

// The square of the greatest change in a body's speed that `energy` can account for.
static double most_thrown(const System *system, double energy) {
  double most = 0.0;
  for (int32_t i = 0; i < system->bodies.count; i++) {
    const SystemBody *body = &system->bodies.at[i];
    most = maxd(most, mind(change_in_motion(body), 4.0 * energy) / body->mass.x);
  }
  return most;
}

double uncrushed_share(const Assembly *assembly, double speed) {
  const System *system = &assembly->system;
  double work = 0.0;
  double kinematic_work = 0.0;
  for (int32_t i = 0; i < system->rows.count; i++) {
    const Row *row = &system->rows.at[i];
    double drive = drive_of(row, &assembly->sources.at[i]);
    if (drive != 0.0) {
      work += drive * row->impulse;
      kinematic_work -= row->outside * row->impulse;
      speed = maxd(speed, absd(drive) * row_arm(system, row));
    }
  }
  if (!(work > 0.0)) {
    return 1.0;
  }
  int32_t contacts = 0;
  int32_t jaws = 0; // contacts with what cannot give way
  double pressure = 0.0;
  for (int32_t g = 0; g < assembly->groups.count; g++) {
    const RowGroup *group = &assembly->groups.at[g];
    contacts += !group->is_joint;
    jaws += !group->is_joint && group->place[0] == FIXED_PLACE;
    for (int32_t i = group->first; !group->is_joint && i < group->first + group->count; i++) {
      pressure += absd(system->rows.at[i].impulse);
    }
  }
  // A push does twice the work that its bodies gain. In a jam the rest goes into the contacts. A
  // motor may stall there, but a kinematic body goes on.
  double gain = system_energy(system, false) - system_energy(system, true);
  double jam_work = mind(kinematic_work - 2.0 * maxd(gain, 0.0), pressure * speed);
  double jam_speed = CRUSHING_SPEED * maxd(speed, system->speed);
  double most_work = system->mass * jam_speed * jam_speed;
  double share = jam_work > most_work ? most_work / jam_work : 1.0;
  // A wedge takes two contacts, and both must be jaws unless a motor closes it. Else it is a lever.
  bool is_wedge = (kinematic_work < work ? contacts : jaws) > 1;
  double thrown = is_wedge ? __builtin_sqrt(most_thrown(system, mind(gain, work))) : 0.0;
  return thrown > CRUSHING_SPEED * speed ? mind(share, CRUSHING_SPEED * speed / thrown) : share;
}

void limit_pushes(Assembly *assembly) {
  System *system = &assembly->system;
  double weight = system->mass * system->speed;
  for (int32_t i = 0; i < system->rows.count; i++) {
    Row *row = &system->rows.at[i];
    double drive = drive_of(row, &assembly->sources.at[i]);
    if (drive != 0.0 && row->rigid && row->bounds == BOUNDS_FIXED) {
      double arm = row_arm(system, row);
      double own = system->bodies.at[row->place[0]].mass.x * absd(row->goal - row->velocity) * arm;
      row->high = mind(row->high, (weight + own) * arm);
      row->low = maxd(row->low, -(weight + own) * arm);
    }
  }
}
