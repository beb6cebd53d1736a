// A visitor that lies on one piece is in front of that contact's plane. It cannot really meet a
// neighbouring piece that lies wholly behind the plane, so a contact that says it does is a ghost.
// This needs no map of the seams, and so holds for any pieces that happen to be flush.
#include "collide/ghosts.h"

#include "collide/filter.h"
#include "collide/narrow.h"
#include "state/links.h"

// A face that is touched is no snag if its normal is this like a neighbour's, as a cosine.
#define LIKE_FACES 0.9F
// A body that is no deeper than this many sizes in a one-way shape has landed on it.
#define ONE_WAY_DEPTH 0.08F

// Two normals that differ by no more than rounding, as a cosine.
#define SAME_NORMAL 0.999999F

typedef struct {
  const Hull *hull;
  Transform frame;
} PlacedHull;

// A contact as seen from one of its pieces, the ground.
typedef struct {
  PlacedHull ground;
  Vec normal; // towards the visitor
  Vec point;  // on the ground
  float separation;
  uint32_t flags;
} Support;

static PlacedHull place_hull(const World *world, Poses poses, int32_t piece, Vec origin) {
  const Body *body = &world->bodies.at[world->pieces.at[piece].body];
  F4 travel = poses.travel[body->slot] + poses.velocity[body->slot] * poses.time;
  return (PlacedHull){&world->hulls.at[piece], hull_frame(body, frame_after(body, travel, origin))};
}

static Support support_of(PlacedHull ground, PlacedHull visitor) {
  Touch touch = touch_of(ground.hull, ground.frame, visitor.hull, visitor.frame);
  float separation = touch_separation(&touch);
  Vec point = add_scaled(touch.points[deeper_point(&touch)], touch.normal, -0.5F * separation);
  return (Support){ground, touch.normal, point, separation, touch.flags};
}

static bool hides(const Support *neighbour, const Support *own, float size) {
  float likeness = dot(neighbour->normal, own->normal);
  bool lies_on =
      neighbour->separation <= SPECULATIVE_MARGIN * size && !(neighbour->flags & MANIFOLD_CORNER);
  // The plane of a face that rises to the surface from below goes on above it, into the way.
  bool is_ahead =
      own->separation > neighbour->separation + MEETING_SEPARATION * size && own->separation > 0.0F;
  if (likeness > ((own->flags & MANIFOLD_CORNER) || is_ahead ? SAME_NORMAL : LIKE_FACES) ||
      !(neighbour->separation <= own->separation || lies_on)) {
    return false;
  }
  const Hull *hull = own->ground.hull;
  for (int32_t i = 0; i < hull->count; i++) {
    // An arc that starts flush rises from there on, which makes no corner of its start.
    Vec corner = hull->curve && (own->flags & MANIFOLD_CORNER)
                     ? own->point
                     : to_world(own->ground.frame, hull_corner(hull, i));
    float height = dot(neighbour->normal, sub(corner, neighbour->point)) + hull->radius;
    if (height > FLUSH_HEIGHT * size + FLUSH_TILT * length(sub(corner, own->point))) {
      return false;
    }
  }
  return true;
}

// Whether the pieces of two bodies can be one surface. Those that move apart cannot if one is
// round, or if they turn against each other too fast to be flush for a step.
INLINE bool may_be_flush(const World *world, Poses poses, const Body *a, int32_t first,
                         const Body *b, int32_t second) {
  float spin = poses.velocity[a->slot][2] - poses.velocity[b->slot][2];
  return a == b || (a->type != CAROM_DYNAMIC && b->type != CAROM_DYNAMIC) ||
         (absf(spin) * world->header.usual_step <= FLUSH_TILT && world->hulls.at[first].count > 2 &&
          world->hulls.at[second].count > 2);
}

// The piece of `other` that could hide `ground`, which is of `body`, from `visitor`, or 0.
static int32_t neighbour_in(const World *world, Poses poses, const Contact *other, const Body *body,
                            int32_t ground, int32_t visitor) {
  int32_t side = other->piece[0] == visitor;
  int32_t piece = other->piece[side];
  if (other->piece[!side] != visitor || piece == ground ||
      (other->flags & (CONTACT_PASSIVE | CONTACT_ONE_WAY)) ||
      !may_be_flush(world, poses, body, ground, &world->bodies.at[other->body[side]], piece)) {
    return 0;
  }
  Box beside = box_grow(world->proxies.at[piece].box, SPECULATIVE_MARGIN * other->size);
  return box_overlaps(beside, world->proxies.at[ground].box) ? piece : 0;
}

static Seam seam_under(const World *world, Poses poses, const Contact *contact, int32_t side,
                       Vec normal, uint32_t manifold_flags) {
  int32_t ground = contact->piece[side];
  int32_t visitor = contact->piece[!side];
  const Body *visiting = &world->bodies.at[contact->body[!side]];
  const Body *body = &world->bodies.at[contact->body[side]];
  bool lone_and_round = body->type == CAROM_DYNAMIC && world->hulls.at[ground].count <= 2;
  if ((visiting->type != CAROM_DYNAMIC || lone_and_round) && !(body->flags & BODY_COMPOUND)) {
    return SEAM_NONE;
  }
  Vec origin = world->bodies.at[contact->body[1]].frame.position;
  PlacedHull placed = {0};
  Support own = {0};
  // What cannot move meets no seam between bodies, so either list has all that matter.
  bool fixed = visiting->type != CAROM_DYNAMIC;
  End run = world->proxies.at[visitor].contacts;
  int32_t only = fixed && !has_longer_list(world, body, run, visitor) ? 0 : visitor;
  for (End end = only ? run : body->contacts; goes_on(world, end, only);
       end = contact_link(world, end)->next) {
    int32_t piece =
        neighbour_in(world, poses, &world->contacts.at[end_owner(end)], body, ground, visitor);
    if (!piece || (fixed && world->pieces.at[piece].body != contact->body[side])) {
      continue;
    }
    if (!placed.hull) {
      placed = place_hull(world, poses, visitor, origin);
      own = support_of(place_hull(world, poses, ground, origin), placed);
      own.normal = normal;
      own.flags = manifold_flags;
    }
    Support neighbour = support_of(place_hull(world, poses, piece, origin), placed);
    if (hides(&neighbour, &own, contact->size)) {
      return neighbour.separation <= SPECULATIVE_MARGIN * contact->size ? SEAM_COVERED : SEAM_AHEAD;
    }
  }
  return SEAM_NONE;
}

// The least and the greatest reach of its corners along a direction.
static Vec extent_along(PlacedHull placed, Vec direction) {
  Vec own = unrotate(placed.frame.rotation, direction);
  Vec extent = vec(HUGE_FLOAT, -HUGE_FLOAT);
  for (int32_t i = 0; i < placed.hull->count; i++) {
    float reach = dot(own, hull_corner(placed.hull, i)) + dot(direction, placed.frame.position);
    extent = vec(minf(extent.x, reach), maxf(extent.y, reach));
  }
  return extent;
}

// Whether two sharp pieces meet only corner to corner, and are not moving to overlap sideways, as a
// crate does at the mouth of a shaft of its own width.
static bool only_grazes(const World *world, Poses poses, const Contact *contact, Vec normal) {
  const Body *b = &world->bodies.at[contact->body[1]];
  F4 own[2] = {poses.velocity[world->bodies.at[contact->body[0]].slot], poses.velocity[b->slot]};
  Vec side = left_of(normal);
  float sideways = absf(dot(side, linear_part(own[1] - own[0]))) +
                   absf(own[0][2]) * contact->max_extent[0] +
                   absf(own[1][2]) * contact->max_extent[1];
  float margin = TOUCH_SEPARATION * contact->size;
  const Hull *hulls[2] = {&world->hulls.at[contact->piece[0]], &world->hulls.at[contact->piece[1]]};
  if (sideways * world->header.usual_step > margin || hulls[0]->radius + hulls[1]->radius > 0.0F ||
      maxi(hulls[0]->count, hulls[1]->count) < 3 || hulls[0]->curve || hulls[1]->curve) {
    return false;
  }
  Vec first = extent_along(place_hull(world, poses, contact->piece[0], b->frame.position), side);
  Vec second = extent_along(place_hull(world, poses, contact->piece[1], b->frame.position), side);
  return minf(first.y - second.x, second.y - first.x) < margin;
}

NOINLINE Seam find_seam(const World *world, Poses poses, const Contact *contact, Vec normal,
                        uint32_t manifold_flags) {
  bool lone_circles = (contact->flags & (CONTACT_CIRCLES | CONTACT_SEAMED)) == CONTACT_CIRCLES;
  if (!(manifold_flags & RIM_FLAGS) || lone_circles) {
    return SEAM_NONE;
  }
  if ((manifold_flags & MANIFOLD_BURIED) || only_grazes(world, poses, contact, normal)) {
    return SEAM_AHEAD;
  }
  Seam seam = seam_under(world, poses, contact, 0, normal, manifold_flags);
  return seam ? seam : seam_under(world, poses, contact, 1, neg(normal), manifold_flags);
}

bool passes_through(const World *world, Contact *contact, Vec normal, float separation,
                    float closing) {
  bool blocks = true;
  for (int32_t side = 0; side < 2; side++) {
    blocks &= one_way_blocks(piece_surface(world, contact->piece[side]),
                             world->bodies.at[contact->body[side]].frame.rotation,
                             side ? neg(normal) : normal);
  }
  bool leaves = -closing * world->header.usual_step > LEAST_HIT_SPEED * contact->size;
  bool lands = blocks && separation > -ONE_WAY_DEPTH * contact->size && !leaves;
  bool stands = blocks && (contact->flags & CONTACT_TOUCHING);
  bool passing = separation < 0.0F && !lands && !stands;
  contact->flags = (contact->flags & ~(uint32_t)CONTACT_PASSING) | (passing ? CONTACT_PASSING : 0U);
  return passing || !blocks;
}
