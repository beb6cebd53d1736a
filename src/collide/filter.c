#include "collide/filter.h"

#include "state/events.h"
#include "state/ignored.h"
#include "state/links.h"

// A one-way shape is solid to normals within about 70 degrees of its side, so that a rounded foot
// holds near its edge and nothing is stopped by its ends.
#define ONE_WAY_COSINE 0.35F

static bool filters_match(const CaromSurface *a, const CaromSurface *b) {
  if (a->group == b->group && a->group != 0) {
    return a->group > 0;
  }
  return (a->category & b->mask) && (b->category & a->mask);
}

static bool joint_forbids(const World *world, int32_t a, int32_t b) {
  // The ground of many joints has a long list, so the other body's is read.
  bool flip = world->bodies.at[a].type != CAROM_DYNAMIC;
  EACH_JOINT(end, world, &world->bodies.at[flip ? b : a]) {
    const Joint *joint = &world->joints.at[end_owner(end)];
    if (!joint->collide && joint->body[!end_side(end)] == (flip ? a : b)) {
      return true;
    }
  }
  return false;
}

PairKind pair_kind(const World *world, int32_t piece_a, int32_t piece_b) {
  assert(pool_live(&world->piece_pool, piece_a) && pool_live(&world->piece_pool, piece_b));
  int32_t index_a = world->pieces.at[piece_a].body;
  int32_t index_b = world->pieces.at[piece_b].body;
  const CaromSurface *surface_a = piece_surface(world, piece_a);
  const CaromSurface *surface_b = piece_surface(world, piece_b);
  if (index_a == index_b || !filters_match(surface_a, surface_b) ||
      (world->ignored.count > 0 && are_ignored(world, index_a, index_b))) {
    return PAIR_NONE;
  }
  const Body *a = &world->bodies.at[index_a];
  const Body *b = &world->bodies.at[index_b];
  if (surface_a->sensor || surface_b->sensor) {
    bool moves = a->type != CAROM_STATIC || b->type != CAROM_STATIC;
    return moves && (reports(world, piece_a, piece_b) || reports(world, piece_b, piece_a))
               ? PAIR_SENSOR
               : PAIR_NONE;
  }
  bool responds = a->type == CAROM_DYNAMIC || b->type == CAROM_DYNAMIC ||
                  ((a->flags | b->flags) & BODY_CHARACTER);
  PairKind kind = (a->flags | b->flags) & BODY_SOFT ? PAIR_SOFT : PAIR_SOLID;
  return responds && !joint_forbids(world, index_a, index_b) ? kind : PAIR_NONE;
}

bool one_way_blocks(const CaromSurface *surface, Vec body_rotation, Vec outward) {
  return is_zero(surface->one_way) ||
         dot(rotate(body_rotation, surface->one_way), outward) > ONE_WAY_COSINE;
}
