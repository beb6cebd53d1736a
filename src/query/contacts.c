// Which shapes touch now. A contact's manifold may be out of date, and a pair that was moved
// together since the last step has no contact yet, so everything is measured afresh.
#include "state/contacts.h"
#include "collide/filter.h"
#include "geometry/cast.h"
#include "query/queries.h"
#include "query/search.h"
#include "state/links.h"
#include "state/softs.h"

// A face's middle speaks for a pair of shapes before a rim does, which may be an inner face's,
// unless the rim is deeper by this many sizes.
#define RIM_HANDICAP 4e-3F

// What a key has left for a place, beside the slots of two shapes.
#define PLACE_BITS (64 - 2 * CAROM_SLOT_BITS)

typedef struct {
  CaromContact contact;
  float rank;
  int32_t pieces[2];
} Candidate;

typedef struct {
  World *world;
  bool of_all; // each pair is then taken from one of its bodies only
  bool all_directions;
  bool out_of_memory;
  TABLE(Candidate) candidates; // of one body's pieces
} ContactQuery;

static bool lets_through(const World *world, int32_t piece, Vec outward) {
  return !one_way_blocks(piece_surface(world, piece), piece_frame(world, piece).rotation, outward);
}

// `row` is null if the pair has no contact.
static void measure(ContactQuery *query, int32_t own, int32_t other, const Contact *row) {
  const World *world = query->world;
  const Piece *pieces = world->pieces.at;
  bool theirs = query->of_all && pieces[other].body < pieces[own].body &&
                world->bodies.at[pieces[other].body].type != CAROM_STATIC;
  uint32_t flags = row ? row->flags : 0;
  bool disabled = (flags & (CONTACT_DISABLED | CONTACT_TOUCHING)) == CONTACT_DISABLED;
  if (theirs || disabled || (flags & (CONTACT_SENSOR | CONTACT_PASSING))) {
    return;
  }
  Touch touch = touch_of(&world->hulls.at[own], piece_frame(world, own), &world->hulls.at[other],
                         piece_frame(world, other));
  float separation = touch_separation(&touch);
  float size = pair_size(&pieces[own], &pieces[other]);
  if (separation > (flags & CONTACT_TOUCHING ? LINEAR_SLOP : TOUCH_SEPARATION) * size ||
      lets_through(world, own, touch.normal) || lets_through(world, other, neg(touch.normal))) {
    return;
  }
  Candidate candidate = {{shape_handle(world, pieces[own].shape),
                          shape_handle(world, pieces[other].shape), touch_center(&touch),
                          touch.normal, maxf(-separation, 0.0F), row ? row->impulse : 0.0F},
                         separation + (touch.flags & MANIFOLD_RIM ? RIM_HANDICAP * size : 0.0F),
                         {own, other}};
  query->out_of_memory |= !PUSH(query->candidates, candidate);
}

static void measure_new_pairs(ContactQuery *query, int32_t own) {
  World *world = query->world;
  const Proxy *proxies = world->proxies.at;
  query->out_of_memory |= !find_pieces(world, proxies[own].box, NULL);
  for (int32_t i = 0; i < world->keys.count; i++) {
    int32_t other = key_low(world->keys.at[i]);
    if (!box_overlaps(proxies[own].paired, proxies[other].paired) &&
        pair_kind(world, own, other) == PAIR_SOLID) {
      measure(query, own, other, NULL);
    }
  }
}

// Whether the lesser candidate only repeats the better one's direction, or comes from a seam in it.
static bool is_covered(const World *world, const Candidate *lesser, const Candidate *better) {
  if (dot(lesser->contact.normal, better->contact.normal) > SMOOTH_TURN) {
    return true;
  }
  const Piece *pieces = world->pieces.at;
  float size = pair_size(&pieces[lesser->pieces[0]], &pieces[lesser->pieces[1]]);
  for (int32_t side = 0; side < 2; side++) {
    int32_t piece = lesser->pieces[side];
    float outward = side ? -1.0F : 1.0F;
    if (piece != better->pieces[side] &&
        is_buried(&world->hulls.at[piece], piece_frame(world, piece),
                  scale(lesser->contact.normal, outward), better->contact.point,
                  scale(better->contact.normal, outward),
                  better->contact.depth + FLUSH_HEIGHT * size)) {
      return true;
    }
  }
  return false;
}

// `keys` name the candidates of one pair of shapes. The best that is left takes in the impulses of
// those that it stands for, until none is left.
static bool report_pair(const ContactQuery *query, uint64_t *keys, int32_t count) {
  const Candidate *candidates = query->candidates.at;
  for (int32_t i = 0; i < count; i++) {
    int32_t place = (int32_t)(keys[i] & ((1 << PLACE_BITS) - 1));
    keys[i] = make_key(float_rank(candidates[place].rank), place);
  }
  sort_keys(keys, count);
  bool fits = true;
  while (count > 0) {
    Candidate best = candidates[key_low(keys[0])];
    int32_t left = 0;
    for (int32_t i = 1; i < count; i++) {
      const Candidate *lesser = &candidates[key_low(keys[i])];
      if (query->all_directions && !is_covered(query->world, lesser, &best)) {
        keys[left++] = keys[i];
      } else {
        best.contact.impulse += lesser->contact.impulse;
      }
    }
    count = left;
    fits &= add_result(query->world, &best.contact, sizeof best.contact);
  }
  return fits;
}

static bool report_candidates(const ContactQuery *query) {
  World *world = query->world;
  const Candidate *candidates = query->candidates.at;
  int32_t count = query->candidates.count;
  if (count > 1 << PLACE_BITS || !RESERVE(world->keys, count)) {
    return false;
  }
  uint64_t *keys = world->keys.at;
  for (int32_t i = 0; i < count; i++) {
    uint64_t a = candidates[i].contact.a & SLOT_MASK;
    keys[i] = (a << CAROM_SLOT_BITS | (candidates[i].contact.b & SLOT_MASK)) << PLACE_BITS | i;
  }
  sort_keys(keys, count);
  bool fits = true;
  for (int32_t first = 0, end = 0; first < count; first = end) {
    while (end < count && keys[end] >> PLACE_BITS == keys[first] >> PLACE_BITS) {
      end++;
    }
    fits &= report_pair(query, keys + first, end - first);
  }
  return fits;
}

// A soft body's are as the last step left them.
static void add_soft_pairs(ContactQuery *query, int32_t body) {
  const World *world = query->world;
  RowRange pairs = query->of_all ? soft_pairs(world, body) : (RowRange){0, world->soft.pairs.count};
  for (int32_t i = pairs.first; i < pairs.end; i++) {
    const SoftPair *pair = &world->soft.pairs.at[i];
    int32_t other = pair->touching ? pair_other(world, pair) : 0;
    if (other && (pair->body == body || other == body)) {
      CaromContact contact = pair->contact;
      if (other == body) {
        contact.a = pair->contact.b;
        contact.b = pair->contact.a;
        contact.normal = neg(contact.normal);
      }
      query->out_of_memory |=
          !PUSH(query->candidates, (Candidate){contact, -contact.impulse, {0, 0}});
    }
  }
}

static void query_body(ContactQuery *query, const Body *body) {
  World *world = query->world;
  query->candidates.count = 0;
  EACH_CONTACT(end, world, body) {
    const Contact *row = &world->contacts.at[end_owner(end)];
    measure(query, row->piece[end_side(end)], row->piece[!end_side(end)], row);
  }
  EACH_PIECE(piece, world, body) {
    if (world->moved.count > 0) {
      measure_new_pairs(query, piece);
    }
  }
  add_soft_pairs(query, (int32_t)(body - world->bodies.at));
  query->out_of_memory |= !report_candidates(query);
}

bool query_contacts(World *world, int32_t body, bool all_directions) {
  ContactQuery query = {.world = world, .of_all = body == 0, .all_directions = all_directions};
  for (int32_t i = body; i < (body ? body + 1 : world->bodies.count); i++) {
    if (world->bodies.at[i].pieces && (body || world->bodies.at[i].type != CAROM_STATIC)) {
      query_body(&query, &world->bodies.at[i]);
    }
  }
  table_free(&query.candidates.raw);
  return !query.out_of_memory;
}

bool query_ignored(World *world) {
  bool fits = true;
  for (int32_t i = 0; i < world->ignored.count; i++) {
    uint64_t pair = world->ignored.at[i];
    CaromHandle bodies[] = {body_handle(world, key_high(pair)), body_handle(world, key_low(pair))};
    fits &= key_high(pair) > key_low(pair) || add_result(world, bodies, sizeof bodies);
  }
  return fits;
}
