#include "character/resume.h"

#include "character/controller.h"
#include "character/ground.h"

// The ground is found by tolerances that are shares of a step. A world that has yet to take one
// has no length of its own to go by.
#define FIRST_STEP (1.0F / 60.0F)

void character_resume(World *world, Character *row) {
  Vec velocity = linear_part(world->bodies.at[row->body].velocity);
  Vec carry = row->carry;
  row->piece = character_sync(world, row);
  row->velocity = row->coasting = velocity;
  row->carry = vec(0.0F, 0.0F);
  if (!row->piece) {
    return;
  }
  float dt = world->header.horizon >= CAROM_MIN_STEP ? world->header.horizon : FIRST_STEP;
  Neighbours near = {0};
  Walker walker = start_walker(world, &near, row, dt);
  Obstacle below = cast_character(&walker, scale(walker.up, -CHARACTER_SKIN * walker.size)).hit;
  Vec ground_velocity = obstacle_velocity(&walker, &below);
  // On the ground its velocity is level, whatever the slope.
  float rising = dot(sub(velocity, ground_velocity), walker.up);
  bool stands =
      is_walkable(&walker, below.cast.normal) && absf(rising) < STANDING_SPEED * walker.size / dt;
  walker.ground = stands ? below : (Obstacle){0};
  // In the air, what it kept from its last ground is the best guess.
  row->carry = stands ? clamp_velocity(ground_velocity) : carry;
  record_ground(&walker);
  row->velocity = clamp_velocity(sub(velocity, row->carry));
  row->piece = 0;
  table_free(&near.list.raw);
}
