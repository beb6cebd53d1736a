#include "soft/contacts.h"

#include "base/trig.h"
#include "collide/filter.h"
#include "soft/constants.h"
#include "soft/faces.h"
#include "soft/hook.h"
#include "soft/motion.h"

// A node may cross this share beyond an edge's ends, so that rounding opens no crack between two.
#define NODE_OVERHANG 1e-3F
// A rigid corner must cross this far within them. So the corners of the tiles in a floor pass under
// the nodes that slide over it.
#define CORNER_OVERHANG (-0.02F)

typedef enum {
  REFRESH, // places the contacts that there are
  SEARCH,  // places those that press, and looks for the rest anew
  EXTEND,  // leaves them as they are, and looks for more
} Update;

// A pair whose contacts are being rewritten, point by point, from the old table to the new.
typedef struct {
  SoftScratch *scratch;
  NearPair *pair;
  Mover *movers[2];
  Vec offset; // of the second's origin from the first's
  Vec escape; // see find_escape
  Update update;
  const PointContact *old, *old_end;
  int32_t first_of_point; // in the new table
  bool found;             // some contact is new
} Rewrite;

INLINE const PointContact *next_old(Rewrite *rewrite, int32_t point) {
  while (rewrite->old < rewrite->old_end && rewrite->old->point <= point) {
    const PointContact *old = rewrite->old++;
    if (old->point == point && (rewrite->update != SEARCH || old->normal_impulse > 0.0F)) {
      return old;
    }
  }
  return NULL;
}

// The contact that this point has on that edge already, or null.
INLINE PointContact *twin_of(const Rewrite *rewrite, int32_t edge) {
  PointContacts *contacts = &rewrite->scratch->contacts;
  for (int32_t i = rewrite->first_of_point; i < contacts->count; i++) {
    if (contacts->at[i].edge == edge) {
      return &contacts->at[i];
    }
  }
  return NULL;
}

// The next row of the new table, which counts once it is added.
INLINE PointContact *spare_row(const Rewrite *rewrite) {
  PointContacts *contacts = &rewrite->scratch->contacts;
  assert(contacts->count < contacts->capacity);
  return &contacts->at[contacts->count];
}

INLINE PointContact *start_contact(const Rewrite *rewrite, const PointContact *old, int32_t point,
                                   int32_t edge) {
  PointContact *contact = spare_row(rewrite);
  contact->point = point;
  contact->edge = edge;
  contact->normal_impulse = old ? old->normal_impulse : 0.0F;
  contact->friction_impulse = old ? old->friction_impulse : 0.0F;
  contact->recalled = old ? old->recalled : vec(0.0F, 0.0F);
  contact->compliance[0] = 0.0F;
  return contact;
}

static void note_blow(const Rewrite *rewrite, const PointContact *contact) {
  Mover *point = rewrite->movers[contact->flipped];
  Mover *surface = rewrite->movers[!contact->flipped];
  Vec velocity = contact_velocity(point, surface, contact);
  float closing = -dot(velocity, contact->normal);
  if (closing * rewrite->scratch->h > maxf(contact->gap - rewrite->pair->skin, 0.0F)) {
    point->closing = maxf(point->closing, closing);
    surface->closing = maxf(surface->closing, closing);
    if (closing > rewrite->pair->closing) {
      rewrite->pair->closing = closing;
      rewrite->pair->approach = contact->flipped ? velocity : neg(velocity);
    }
  }
}

INLINE void add_contact(Rewrite *rewrite, const PointContact *contact, bool is_new) {
  float onward = dot(contact->normal, rewrite->escape);
  if (!is_zero(rewrite->escape) && (contact->flipped ? -onward : onward) < ESCAPE_COSINE) {
    return;
  }
  PointContact *twin = twin_of(rewrite, contact->edge);
  if (twin) {
    twin->normal_impulse += contact->normal_impulse;
    twin->friction_impulse += contact->friction_impulse;
    return;
  }
  rewrite->scratch->contacts.count++;
  rewrite->found |= is_new;
  if (rewrite->update == SEARCH) {
    note_blow(rewrite, contact);
  }
}

INLINE void keep_as_it_is(const Rewrite *rewrite, const PointContact *old) {
  APPEND(rewrite->scratch->contacts, *old);
}

// Where material is inside out, its two sides face each other, and contacts would keep it so.
static bool lies_behind_at_rest(const SoftModel *model, int32_t node, const PointContact *contact) {
  Vec start = model->nodes[contact->nodes[1]].rest;
  Vec span = sub(model->nodes[contact->nodes[2]].rest, start);
  return cross(span, sub(model->nodes[node].rest, start)) > SHALLOW_DEPTH * dot(span, span);
}

// `node` is the point's, and the path is in the coordinates of the outline on side `!flipped`.
INLINE void add_on_edge(Rewrite *rewrite, PointContact *contact, const PathOfPoint *path,
                        int32_t node, int32_t flipped, bool is_new) {
  const Mover *point = rewrite->movers[flipped];
  Mover *surface = rewrite->movers[!flipped];
  const SoftModel *model = surface->model;
  if (contact->edge >= model->outline_count ||
      !place_on_edge(surface, path, contact, rewrite->scratch->h)) {
    return;
  }
  if (node == NO_NODE && (rewrite->pair->glued || !can_move(point)) &&
      model->nodes[contact->nodes[1]].grip && model->nodes[contact->nodes[2]].grip) {
    return;
  }
  if (point == surface && surface->soft->tangled && lies_behind_at_rest(model, node, contact)) {
    return;
  }
  const Vec *at = as_vecs(model->positions);
  Vec place = lerp(at[contact->nodes[1]], at[contact->nodes[2]], contact->along);
  contact->nodes[0] = node;
  contact->flipped = flipped;
  contact->arms[1] = sub(place, surface->center);
  contact->arms[0] = node == NO_NODE ? sub(sub(place, rewrite->offset), point->center)
                                     : right_of(as_vecs(point->model->basis.turned)[node]);
  add_contact(rewrite, contact, is_new);
}

// Whether a contact on a neighbouring edge already keeps the point from the node between them.
static bool is_guarded(const Rewrite *rewrite, const SoftModel *model, int32_t edge) {
  const PointContact *before = twin_of(rewrite, model->nodes[edge].previous);
  const PointContact *after = twin_of(rewrite, model->nodes[edge].next);
  const Vec *at = as_vecs(model->positions);
  Vec span = sub(at[model->nodes[edge].next], at[edge]);
  // Round a convex node, the edge lies behind the other's plane.
  return (before && dot(before->normal, span) <= 0.0F) ||
         (after && dot(after->normal, span) >= 0.0F);
}

INLINE void meet_outline(Rewrite *rewrite, const PathOfPoint *path, int32_t point, int32_t node,
                         int32_t flipped) {
  Mover *surface = rewrite->movers[!flipped];
  rewrite->first_of_point = rewrite->scratch->contacts.count;
  for (const PointContact *old = NULL; (old = next_old(rewrite, point)) != NULL;) {
    if (rewrite->update == EXTEND) {
      keep_as_it_is(rewrite, old);
    } else {
      add_on_edge(rewrite, start_contact(rewrite, old, point, old->edge), path, node, flipped,
                  false);
    }
  }
  if (rewrite->update == REFRESH) {
    return;
  }
  int32_t edge = find_edge(surface, path, rewrite->scratch->h);
  if (edge != NO_EDGE && !twin_of(rewrite, edge) && !is_guarded(rewrite, surface->model, edge)) {
    add_on_edge(rewrite, start_contact(rewrite, NULL, point, edge), path, node, flipped, true);
  }
}

INLINE PathOfPoint path_for(const NearPair *pair) {
  return (PathOfPoint){.margin = SEARCH_MARGIN * pair->spacing,
                       .depth = SHALLOW_DEPTH * pair->spacing,
                       .overhang = NODE_OVERHANG,
                       .own_node = NO_NODE,
                       .recovers = !pair->glued};
}

static void nodes_on_edges(Rewrite *rewrite, int32_t flipped) {
  const SoftModel *model = rewrite->movers[flipped]->model;
  const Vec *positions = as_vecs(model->positions);
  const Vec *velocities = as_vecs(model->velocities);
  bool itself = rewrite->movers[0] == rewrite->movers[1];
  int32_t first_point = flipped ? rewrite->movers[0]->model->outline_count : 0;
  Vec shift = flipped ? rewrite->offset : neg(rewrite->offset);
  PathOfPoint path = path_for(rewrite->pair);
  path.escape = flipped ? neg(rewrite->escape) : rewrite->escape;
  if (itself) {
    path.depth = 0.0F;
    path.recovers = false;
  }
  Box reach = box_grow(rewrite->movers[!flipped]->box, path.margin);
  for (int32_t node = 0; node < model->outline_count; node++) {
    // With nothing to look for, only the points that have contacts are visited.
    bool has_old = rewrite->old < rewrite->old_end && rewrite->old->point <= first_point + node;
    if (!has_old && rewrite->update == REFRESH) {
      continue;
    }
    path.from = add(positions[node], shift);
    path.to = add_scaled(path.from, velocities[node], rewrite->scratch->h);
    if (has_old || box_overlaps(box_union(box_at(path.from), box_at(path.to)), reach)) {
      path.outward = outward_at(model, node);
      path.own_node = itself ? node : NO_NODE;
      meet_outline(rewrite, &path, first_point + node, node, flipped);
    }
  }
}

// A rigid piece in the soft body's coordinates, now and after the sub-step.
typedef struct {
  const Hull *hull;
  const CaromSurface *surface;
  Transform frames[2];
} MovingPiece;

static MovingPiece moving_piece(const Rewrite *rewrite) {
  const World *world = rewrite->scratch->world;
  const Mover *mover = rewrite->movers[1];
  float h = rewrite->scratch->h;
  int32_t index = rewrite->pair->row.piece;
  MovingPiece piece = {.hull = &world->hulls.at[index], .surface = piece_surface(world, index)};
  Vec local_center = world->bodies.at[mover->body].local_center;
  Vec center = add(rewrite->offset, mover->center);
  Vec rotation = mover->rotation;
  piece.frames[0] = (Transform){sub(center, rotate(rotation, local_center)), rotation};
  if (mover->velocity[2] != 0.0F) {
    rotation = rotate(rotation, rotation_of(h * mover->velocity[2]));
  }
  center = add_scaled(center, linear_part(mover->velocity), h);
  piece.frames[1] = (Transform){sub(center, rotate(rotation, local_center)), rotation};
  // In a frame that spins with a circle, a node at rest would seem to cut through it.
  if (piece.hull->count == 1) {
    Vec middle = to_world(piece.frames[1], piece.hull->middle);
    piece.frames[1] =
        (Transform){sub(middle, rotate(mover->rotation, piece.hull->middle)), mover->rotation};
  }
  return piece;
}

static void add_on_face(Rewrite *rewrite, const MovingPiece *piece, const PointContact *old,
                        int32_t node, FaceMet met) {
  Vec normal = rotate(piece->frames[0].rotation, met.normal);
  if (met.face == NO_EDGE || !one_way_blocks(piece->surface, piece->frames[0].rotation, normal)) {
    return;
  }
  const SoftModel *model = rewrite->movers[0]->model;
  PointContact *contact = start_contact(rewrite, old, node, met.face);
  contact->normal = normal;
  contact->gap = met.gap;
  contact->nodes[0] = node;
  contact->nodes[1] = contact->nodes[2] = NO_NODE;
  contact->flipped = false;
  contact->arms[0] = right_of(as_vecs(model->basis.turned)[node]);
  contact->arms[1] =
      sub(sub(as_vecs(model->positions)[node], rewrite->offset), rewrite->movers[1]->center);
  add_contact(rewrite, contact, !old);
}

static void nodes_on_faces(Rewrite *rewrite, const MovingPiece *piece, Box reach) {
  const SoftModel *model = rewrite->movers[0]->model;
  PathOfPoint path = path_for(rewrite->pair);
  path.escape = unrotate(piece->frames[0].rotation, rewrite->escape);
  bool skips_glued = rewrite->pair->glued || !can_move(rewrite->movers[1]);
  for (int32_t node = 0; node < model->outline_count; node++) {
    Vec from = as_vecs(model->positions)[node];
    Vec to = add_scaled(from, as_vecs(model->velocities)[node], rewrite->scratch->h);
    bool has_old = rewrite->old < rewrite->old_end && rewrite->old->point <= node;
    if ((!has_old && !box_overlaps(box_union(box_at(from), box_at(to)), reach)) ||
        (skips_glued && model->nodes[node].grip)) {
      continue;
    }
    path.from = to_local(piece->frames[0], from);
    path.to = to_local(piece->frames[1], to);
    rewrite->first_of_point = rewrite->scratch->contacts.count;
    for (const PointContact *old = NULL; (old = next_old(rewrite, node)) != NULL;) {
      if (rewrite->update == EXTEND) {
        keep_as_it_is(rewrite, old);
      } else {
        add_on_face(rewrite, piece, old, node, stay_on_face(piece->hull, &path, old->edge));
      }
    }
    // One plane keeps a node out of a convex hull.
    if (rewrite->scratch->contacts.count == rewrite->first_of_point) {
      Vec outward = unrotate(piece->frames[0].rotation, outward_at(model, node));
      path.outward = scale(outward, inverse_or_zero(length(outward)));
      add_on_face(rewrite, piece, NULL, node, find_face(piece->hull, &path));
    }
  }
}

static void corners_on_edges(Rewrite *rewrite, const MovingPiece *piece) {
  const Hull *hull = piece->hull;
  PointContacts *contacts = &rewrite->scratch->contacts;
  PathOfPoint path = path_for(rewrite->pair);
  path.radius = hull->radius;
  path.escape = neg(rewrite->escape);
  path.overhang = CORNER_OVERHANG;
  Box reach = box_grow(rewrite->movers[0]->box, path.margin + path.radius);
  int32_t first_point = rewrite->movers[0]->model->outline_count;
  for (int32_t i = 0; i < hull->count; i++) {
    Vec corner = hull_corner(hull, i);
    path.from = to_world(piece->frames[0], corner);
    path.to = to_world(piece->frames[1], corner);
    if (rewrite->old == rewrite->old_end &&
        !box_overlaps(box_union(box_at(path.from), box_at(path.to)), reach)) {
      continue;
    }
    Vec outward = add(hull_normal(hull, i), hull_normal(hull, (i ? i : hull->count) - 1));
    path.outward = hull->count > 2 ? rotate(piece->frames[0].rotation, outward) : vec(0.0F, 0.0F);
    meet_outline(rewrite, &path, first_point + i, NO_NODE, true);
    while (contacts->count > rewrite->first_of_point &&
           !one_way_blocks(piece->surface, piece->frames[0].rotation,
                           neg(contacts->at[contacts->count - 1].normal))) {
      contacts->count--;
    }
  }
}

// Adds up the outward normals of a body's nodes that are inside the other, or inside its piece.
static Vec buried_side(const Rewrite *rewrite, int32_t side, const MovingPiece *piece) {
  const SoftModel *model = rewrite->movers[side]->model;
  Vec sum = vec(0.0F, 0.0F);
  for (int32_t node = 0; node < model->outline_count; node++) {
    Vec at = as_vecs(model->positions)[node];
    bool inside = piece ? !is_zero(way_out_of(piece->hull, to_local(piece->frames[0], at)))
                        : holds_point(rewrite->movers[!side],
                                      add_scaled(at, rewrite->offset, side ? 1.0F : -1.0F),
                                      rewrite->scratch->h);
    sum = inside ? add(sum, outward_at(model, node)) : sum;
  }
  return sum;
}

// A body that was put deep inside another would be pushed from all sides, and hooked there. So all
// their contacts must then move the first body one way: that in which their overlap shrinks
// fastest or, if one is wholly inside the other, towards the nearest side.
static Vec find_escape(const Rewrite *rewrite, const MovingPiece *piece) {
  if (!is_buried_pair(rewrite->pair)) {
    return vec(0.0F, 0.0F);
  }
  Vec center = rewrite->movers[0]->center;
  Vec way = neg(buried_side(rewrite, 0, piece));
  way = piece ? way : add(way, buried_side(rewrite, 1, NULL));
  if (length(way) > rewrite->pair->spacing) {
    return unit(way);
  }
  if (!piece) {
    return turn_towards(sub(center, add(rewrite->offset, rewrite->movers[1]->center)));
  }
  Transform frame = piece->frames[0];
  way = rotate(frame.rotation, way_out_of(piece->hull, to_local(frame, center)));
  return is_zero(way) ? turn_towards(sub(center, to_world(frame, piece->hull->middle))) : way;
}

static void meet_piece(Rewrite *rewrite) {
  MovingPiece piece = moving_piece(rewrite);
  Box reach =
      box_union(hull_box(piece.hull, piece.frames[0]), hull_box(piece.hull, piece.frames[1]));
  reach = box_grow(reach, SEARCH_MARGIN * rewrite->pair->spacing);
  if (rewrite->old < rewrite->old_end || box_overlaps(reach, rewrite->movers[0]->box)) {
    rewrite->escape = find_escape(rewrite, &piece);
    nodes_on_faces(rewrite, &piece, reach);
    corners_on_edges(rewrite, &piece);
  }
}

static void meet_soft_body(Rewrite *rewrite) {
  bool has_old = rewrite->old < rewrite->old_end;
  if (rewrite->movers[0] == rewrite->movers[1]) {
    if (has_old || (rewrite->update != REFRESH && may_meet_itself(rewrite->movers[0]->model))) {
      nodes_on_edges(rewrite, false);
    }
    return;
  }
  Box reach = box_grow(rewrite->movers[1]->box, SEARCH_MARGIN * rewrite->pair->spacing);
  if (has_old || (rewrite->update != REFRESH &&
                  box_overlaps(reach + box_at(rewrite->offset), rewrite->movers[0]->box))) {
    rewrite->escape = find_escape(rewrite, NULL);
    nodes_on_edges(rewrite, false);
    nodes_on_edges(rewrite, true);
  }
}

// Writes the pair's contacts at the end of the table, from those at `old`. Returns whether any is
// new.
static bool rewrite_pair(SoftScratch *scratch, NearPair *pair, const PointContacts *old,
                         Update update) {
  Rewrite rewrite = {.scratch = scratch,
                     .pair = pair,
                     .movers = {mover_of(scratch, pair, 0), mover_of(scratch, pair, 1)},
                     .update = update};
  assert(rewrite.movers[0]->model);
  const SoftModel *other = rewrite.movers[1]->model;
  int32_t points =
      rewrite.movers[0]->model->outline_count + (other ? other->outline_count : HULL_CORNERS);
  if (!fits(scratch, RESERVE_MORE(scratch->contacts, pair->row.contact_count + points))) {
    pair->row.contact_count = 0;
    return false;
  }
  rewrite.offset = sub(rewrite.movers[1]->origin, rewrite.movers[0]->origin);
  if (pair->row.contact_count) {
    rewrite.old = &old->at[pair->row.first_contact];
    rewrite.old_end = rewrite.old + pair->row.contact_count;
  } else {
    rewrite.old = rewrite.old_end = scratch->contacts.at;
  }
  pair->row.first_contact = scratch->contacts.count;
  if (!pair->passing) {
    other ? meet_soft_body(&rewrite) : meet_piece(&rewrite);
  }
  pair->row.contact_count = scratch->contacts.count - pair->row.first_contact;
  if (scratch->world->hook && pair->row.contact_count && !pair->asked) {
    ask_about_pair(scratch, pair);
  }
  return rewrite.found;
}

// Two outlines are searched again once they may have closed half of the margin.
static Update update_for(const SoftScratch *scratch, NearPair *pair) {
  const Mover *a = mover_of(scratch, pair, 0);
  const Mover *b = mover_of(scratch, pair, 1);
  float speed = length(linear_part(a->velocity - b->velocity)) + a->deviation + b->deviation;
  pair->slack -= speed * scratch->h;
  if (b->model && pair->slack > 0.0F && !is_buried_pair(pair)) {
    return REFRESH;
  }
  pair->slack = 0.5F * SEARCH_MARGIN * pair->spacing;
  return SEARCH;
}

NOINLINE void update_contacts(SoftScratch *scratch) {
  SWAP_TABLES(scratch->contacts, scratch->spare_contacts);
  scratch->contacts.count = 0;
  for (int32_t i = 0; i < scratch->pairs.count; i++) {
    NearPair *pair = &scratch->pairs.at[i];
    Update update = update_for(scratch, pair);
    if (update == SEARCH || pair->row.contact_count) {
      rewrite_pair(scratch, pair, &scratch->spare_contacts, update);
    }
  }
}

NOINLINE bool extend_contacts(SoftScratch *scratch) {
  bool found = false;
  for (int32_t i = 0; i < scratch->pairs.count; i++) {
    NearPair *pair = &scratch->pairs.at[i];
    Mover *movers[] = {mover_of(scratch, pair, 0), mover_of(scratch, pair, 1)};
    float strayed = (movers[0]->surprise + movers[1]->surprise) * scratch->h;
    if (!(strayed > 0.5F * SEARCH_MARGIN * pair->spacing)) {
      continue;
    }
    for (int32_t side = 0; side < 2; side++) {
      if (movers[side]->model && movers[side]->bounded != scratch->round) {
        movers[side]->bounded = scratch->round;
        bound_outline(movers[side], scratch->h);
      }
    }
    if (rewrite_pair(scratch, pair, &scratch->contacts, EXTEND)) {
      found = true;
      unsettle(movers[0], scratch->iteration);
      unsettle(movers[1], scratch->iteration);
    }
  }
  return found;
}
