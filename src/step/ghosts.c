// A visitor that lies on one piece is in front of that contact's plane. It cannot really meet a
// neighbouring piece that lies wholly behind the plane, so a contact that says it does is a ghost.
// This needs no map of the seams, and so holds for any pieces that happen to be flush.
#include "step/ghosts.h"

#include "collide/filter.h"
#include "state/contacts.h"
#include "state/links.h"
#include "step/flights.h"

// The plane is only known to about this angle.
#define PLANE_TILT 0.01F
// A real face that looks much the same way as the plane is no snag, and may be needed.
#define LIKE_FACES 0.9F
#define SAME_NORMAL 0.999999F

// A contact as seen from one of its pieces, the ground.
typedef struct {
  Sweep ground;
  Vec normal; // towards the visitor
  Vec point;  // on the ground
  float separation;
  uint32_t flags;
} Footing;

static Footing footing_of(const World *world, const Stage *stage, int32_t ground,
                          const Sweep *visitor, Vec origin) {
  int32_t slot = world->bodies.at[world->pieces.at[ground].body].slot;
  Sweep flight = piece_sweep(world, ground, origin, progress_now(stage, slot));
  Touch touch = sweeps_touch(&flight, visitor);
  float separation = touch_separation(&touch);
  Vec point = add_scaled(touch.points[deeper_point(&touch)], touch.normal, -0.5F * separation);
  return (Footing){flight, touch.normal, point, separation, touch.flags};
}

static bool hides(const Footing *neighbour, const Footing *own, float tolerance) {
  float likeness = dot(neighbour->normal, own->normal);
  bool nearer = neighbour->separation <= own->separation;
  if (likeness > (own->flags & MANIFOLD_CORNER ? SAME_NORMAL : LIKE_FACES) ||
      !(nearer ||
        (neighbour->separation <= NEAR_SEPARATION && !(neighbour->flags & MANIFOLD_CORNER)))) {
    return false;
  }
  const Hull *hull = own->ground.hull;
  Transform frame = sweep_hull_frame(&own->ground);
  for (int32_t i = 0; i < hull->count; i++) {
    Vec corner = to_world(frame, hull_corner(hull, i));
    float height = dot(neighbour->normal, sub(corner, neighbour->point)) + hull->radius;
    if (height > tolerance + PLANE_TILT * length(sub(corner, own->point))) {
      return false;
    }
  }
  return true;
}

// The piece of `other` that could hide `ground` from `visitor`, or 0.
static int32_t neighbour_in(const World *world, const Contact *other, int32_t ground,
                            int32_t visitor) {
  int32_t side = other->piece[0] == visitor;
  int32_t piece = other->piece[side];
  if (other->piece[!side] != visitor || piece == ground ||
      (other->flags & (CONTACT_PASSIVE | CONTACT_ONE_WAY))) {
    return 0;
  }
  int32_t body = world->pieces.at[ground].body;
  bool one_surface =
      other->body[side] == body || (world->bodies.at[body].type != CAROM_DYNAMIC &&
                                    world->bodies.at[other->body[side]].type != CAROM_DYNAMIC);
  bool near = box_overlaps(world->proxies.at[piece].box, world->proxies.at[ground].box);
  return one_surface && near ? piece : 0;
}

static bool is_hidden(const World *world, const Stage *stage, const Contact *contact, int32_t side,
                      Vec normal, uint32_t manifold_flags) {
  int32_t ground = contact->piece[side];
  int32_t visitor = contact->piece[!side];
  const Body *visiting = &world->bodies.at[contact->body[!side]];
  Vec origin = world->bodies.at[contact->body[1]].frame.position;
  Sweep flight = {0};
  Footing own = {0};
  // Either body has all the contacts that matter, and a dynamic one has fewer.
  const Body *body = &world->bodies.at[contact->body[side]];
  EACH_CONTACT(end, world, body->type == CAROM_DYNAMIC ? body : visiting) {
    int32_t piece = neighbour_in(world, &world->contacts.at[end_owner(end)], ground, visitor);
    if (!piece) {
      continue;
    }
    if (!flight.hull) {
      flight = piece_sweep(world, visitor, origin, progress_now(stage, visiting->slot));
      own = footing_of(world, stage, ground, &flight, origin);
      own.normal = normal;
      own.flags = manifold_flags;
    }
    Footing neighbour = footing_of(world, stage, piece, &flight, origin);
    if (hides(&neighbour, &own, minf(SLOP, 0.1F * contact->size))) {
      return true;
    }
  }
  return false;
}

bool is_seam(const World *world, const Stage *stage, const Contact *contact, Vec normal,
             uint32_t manifold_flags) {
  for (int32_t side = 0; side < 2; side++) {
    const Body *body = &world->bodies.at[contact->body[side]];
    bool seamed = body->type != CAROM_DYNAMIC || (body->flags & BODY_COMPOUND);
    if (seamed &&
        is_hidden(world, stage, contact, side, side ? neg(normal) : normal, manifold_flags)) {
      return true;
    }
  }
  return false;
}

bool passes_through(const World *world, Contact *contact, Vec normal, float separation,
                    float closing) {
  bool blocks = true;
  for (int32_t side = 0; side < 2; side++) {
    blocks &= one_way_blocks(piece_surface(world, contact->piece[side]),
                             world->bodies.at[contact->body[side]].frame.rotation,
                             side ? neg(normal) : normal);
  }
  bool lands = blocks && separation > -NEAR_SEPARATION && closing > -0.1F;
  bool stands = blocks && (contact->flags & CONTACT_TOUCHING);
  bool passing = separation < 0.0F && !lands && !stands;
  contact->flags = (contact->flags & ~(uint32_t)CONTACT_PASSING) | (passing ? CONTACT_PASSING : 0U);
  return passing || !blocks;
}
