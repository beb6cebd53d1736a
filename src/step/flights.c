#include "step/flights.h"

#include "base/trig.h"

Progress progress_now(const Stage *stage, int32_t slot) {
  F4 velocity = stage->velocity.at[slot];
  F4 acceleration = splat(0.0F);
  if (flies_freely(stage, slot)) {
    const Drive *drive = &stage->drives.at[slot];
    float inverse_h = stage->paces[stage->movers.at[slot].level].inverse_h;
    acceleration = (velocity * (damping_of(drive) - 1.0F) + drive->kick) * inverse_h;
  }
  float time = stage->now - stage->substep_start;
  return (Progress){stage->travel.at[slot] + (velocity + 0.5F * time * acceleration) * time,
                    velocity + time * acceleration, linear_part(acceleration)};
}

Sweep piece_sweep(const World *world, int32_t piece, Vec origin, Progress progress) {
  const Body *body = &world->bodies.at[world->pieces.at[piece].body];
  Sweep flight = {
      .hull = &world->hulls.at[piece],
      .frame = {add(sub(body->frame.position, origin), linear_part(progress.travel)),
                body->frame.rotation},
      .pivot = body->local_center,
      .velocity = linear_part(progress.velocity),
      .acceleration = progress.acceleration,
      .spin = progress.velocity[2],
      .max_extent = world->pieces.at[piece].max_extent,
  };
  if (flight.max_extent > 0.0F && progress.travel[2] != 0.0F) {
    flight.frame.rotation = rotate(flight.frame.rotation, rotation_of(progress.travel[2]));
  }
  return flight;
}

Encounter encounter_now(const World *world, const Stage *stage, const Contact *contact) {
  Encounter encounter;
  encounter.origin = world->bodies.at[contact->body[1]].frame.position;
  for (int32_t side = 0; side < 2; side++) {
    Progress progress = progress_now(stage, world->bodies.at[contact->body[side]].slot);
    encounter.sides[side] = piece_sweep(world, contact->piece[side], encounter.origin, progress);
  }
  return encounter;
}
