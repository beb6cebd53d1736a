#include "character/squeeze.h"

#include "character/move.h"

// The way out is found to its width over two to this power.
#define HALVINGS 10
// A dynamic body rests on the stand-in, and sinks in by its load. Only one that is deeper than this
// many sizes is crushing it.
#define CRUSHING_DEPTH 0.25F

static bool slips_free(Walker *walker, float distance) {
  displace(walker, scale(walker->side, distance));
  return !depenetrate(walker).piece;
}

static bool would_slip_free(const Walker *walker, float distance) {
  Character row = *walker->row;
  Walker trial = *walker;
  trial.row = &row;
  return slips_free(&trial, distance);
}

// The least share of `reach` that frees it, or more than 1.
static float way_out(const Walker *walker, float reach) {
  if (!would_slip_free(walker, reach)) {
    return HUGE_FLOAT;
  }
  float held = 0.0F;
  float freed = 1.0F;
  for (int32_t i = 0; i < HALVINGS; i++) {
    float middle = 0.5F * (held + freed);
    *(would_slip_free(walker, middle * reach) ? &freed : &held) = middle;
  }
  return freed;
}

// It goes at most its own width, so it escapes only what leaves some of it uncovered. It goes at
// once, so that a game does not take it for crushed on the way.
static bool slip_aside(Walker *walker, const Obstacle *press) {
  const World *world = walker->world;
  bool rests = world->bodies.at[world->pieces.at[press->piece].body].type == CAROM_DYNAMIC &&
               press->cast.separation > -CRUSHING_DEPTH * walker->size;
  if (rests || is_zero(walker->up)) {
    return false;
  }
  float width = walker->row->form.width;
  float right = way_out(walker, width);
  float left = way_out(walker, -width);
  return minf(left, right) <= 1.0F &&
         slips_free(walker, left < right ? -left * width : right * width);
}

void escape_overlaps(Walker *walker) {
  Obstacle press = depenetrate(walker);
  walker->row->squeezed = press.piece && !slip_aside(walker, &press);
  if (!walker->row->squeezed) {
    return;
  }
  Obstacle jaws[] = {press,
                     cast_character(walker, scale(press.cast.normal, -press.cast.separation)).hit};
  for (int32_t i = 0; i < 2; i++) {
    if (jaws[i].piece && !is_walkable(walker, jaws[i].cast.normal)) {
      note_obstacle(walker, jaws[i].cast.normal);
    }
  }
}
