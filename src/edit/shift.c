#include "edit/shift.h"

#include "base/sort.h"
#include "collide/filter.h"
#include "state/checks.h"
#include "state/contacts.h"
#include "state/links.h"
#include "state/proxies.h"

#include <float.h>

// The positions are visited twice: first to check that all stay in range, and then to move them.
typedef struct {
  Vec offset;
  bool moves, in_range;
} Shift;

static void shift_point(Shift *shift, Vec *point) {
  Vec moved = add(*point, shift->offset);
  shift->in_range &= is_place(moved);
  *point = shift->moves ? moved : *point;
}

static void shift_pose(Shift *shift, F4 *pose) {
  Vec position = linear_part(*pose);
  shift_point(shift, &position);
  *pose = motion_of(position, (*pose)[2]);
}

static void shift_bodies(World *world, Shift *shift) {
  for (int32_t index = 1; index < world->bodies.count; index++) {
    Body *body = &world->bodies.at[index];
    if (!pool_live(&world->body_pool, index)) {
      continue;
    }
    shift_point(shift, &body->frame.position);
    shift_pose(shift, &world->poses.at[index].now);
    shift_pose(shift, &world->poses.at[index].before);
    if (body->flags & BODY_STEERED) {
      shift_pose(shift, &body->target);
    }
  }
  for (int32_t i = 0; i < world->characters.count; i++) {
    shift_point(shift, &world->characters.at[i].at);
  }
}

static void shift_joints(World *world, Shift *shift) {
  for (int32_t index = 1; index < world->joints.count; index++) {
    Joint *joint = &world->joints.at[index];
    if (!pool_live(&world->joint_pool, index)) {
      continue;
    }
    if (joint->kind == CAROM_TARGET) {
      shift_point(shift, &joint->tuning.target);
    } else if (!joint->body[0] && !joint_kinds[joint->kind]->central) {
      shift_point(shift, &joint->anchor[0]);
    }
    for (int32_t side = 0; joint->kind == CAROM_PULLEY && side < 2; side++) {
      shift_point(shift, &joint->ground[side]);
    }
  }
  for (int32_t i = 0; i < world->knots.count; i++) {
    shift_point(shift, &world->knots.at[i].point);
  }
}

static void shift_fields(World *world, Shift *shift) {
  for (int32_t index = 1; index < world->fields.count; index++) {
    Field *field = &world->fields.at[index];
    // The position of a field that is the same everywhere must not put an end to an endless level.
    bool is_placed = field->has_area || field->def.kind == CAROM_FIELD_POINT;
    if (pool_live(&world->field_pool, index) &&
        (is_placed || is_place(add(field->def.position, shift->offset)))) {
      shift_point(shift, &field->def.position);
    }
  }
}

// A soft body's nodes are in its frame, and go with it.
static void shift_soft_bodies(World *world, Shift *shift) {
  Vec offset = shift->offset;
  for (int32_t i = 0; i < world->soft.grips.count; i++) {
    SoftGrip *grip = &world->soft.grips.at[i];
    if (!grip->other) {
      shift_point(shift, &grip->anchor);
    }
    grip->note.position = shift->moves ? add(grip->note.position, offset) : grip->note.position;
  }
  for (int32_t i = 0; shift->moves && i < world->soft.pairs.count; i++) {
    SoftPair *pair = &world->soft.pairs.at[i];
    pair->contact.point = add(pair->contact.point, offset);
    pair->note.position = add(pair->note.position, offset);
  }
}

static void shift_positions(World *world, Shift *shift) {
  shift_bodies(world, shift);
  shift_joints(world, shift);
  shift_fields(world, shift);
  shift_soft_bodies(world, shift);
}

// An empty box stays as it is, since the offset is lost in its rounding.
static Box shifted_box(Box box, Vec offset) { return box + box_at(offset); }

// A leaf holds its piece's `box`, which differs from `paired` only if the piece is in `moved`.
static void put_in_trees(World *world, bool paired) {
  for (int32_t i = 0; i < world->moved.count; i++) {
    const Proxy *proxy = &world->proxies.at[world->moved.at[i]];
    if (box_overlaps(proxy->paired, proxy->paired)) {
      broad_phase_move(&world->broad_phase, proxy->tree, world->moved.at[i],
                       paired ? proxy->paired : proxy->box);
    }
  }
}

// Rounding keeps numbers in order, so boxes that overlap still do after the shift. But it may close
// a narrow gap, and a pair has a contact exactly while its boxes overlap. This lists those pairs in
// `keys`, and returns false if memory cannot grow.
static bool list_closing_pairs(World *world, Vec offset) {
  const Proxy *proxies = world->proxies.at;
  const IndexTable *found = &world->broad_phase.found;
  bool fits = true;
  world->keys.count = 0;
  put_in_trees(world, true);
  for (int32_t piece = 1; fits && piece < world->proxies.count; piece++) {
    Box old = proxies[piece].paired;
    if (proxies[piece].tree == TREE_STATIC || !box_overlaps(old, old)) {
      continue;
    }
    Box moved = shifted_box(old, offset);
    float widest_gap = 2.0F * FLT_EPSILON * greatest4(max4(abs4(old), abs4(moved)))[0];
    broad_phase_find(&world->broad_phase, ALL_TREES, box_grow(old, widest_gap));
    for (int32_t i = 0; fits && i < found->count; i++) {
      int32_t other = found->at[i];
      if ((other > piece || proxies[other].tree == TREE_STATIC) &&
          !box_overlaps(old, proxies[other].paired) &&
          box_overlaps(moved, shifted_box(proxies[other].paired, offset)) &&
          has_contact(pair_kind(world, piece, other))) {
        fits = PUSH(world->keys, make_key(mini(piece, other), maxi(piece, other)));
      }
    }
  }
  put_in_trees(world, false);
  return fits;
}

static void shift_boxes(World *world, Vec offset) {
  for (int32_t piece = 1; piece < world->proxies.count; piece++) {
    Proxy *proxy = &world->proxies.at[piece];
    proxy->box = shifted_box(proxy->box, offset);
    proxy->paired = shifted_box(proxy->paired, offset);
  }
  for (int32_t i = 1; i < world->broad_phase.nodes.count; i++) {
    Quad *boxes = &world->broad_phase.nodes.at[i].boxes;
    *boxes =
        (Quad){boxes->x + offset.x, boxes->y + offset.y, boxes->z - offset.x, boxes->w - offset.y};
  }
}

// A box and its piece are rounded apart, so the piece may now stick out. The box of a body that is
// not awake only grows, since no step would end the contacts that it lost.
static void refit_boxes(World *world) {
  for (int32_t index = 1; index < world->bodies.count; index++) {
    Body *body = &world->bodies.at[index];
    if (body->slot) {
      proxies_fit(world, body);
    } else if (!(body->flags & BODY_DISABLED)) {
      EACH_PIECE(piece, world, body) {
        Box tight = hull_box(&world->hulls.at[piece], body_origin(body));
        if (!box_contains(world->proxies.at[piece].box, tight)) {
          proxy_set(world, piece, box_union(world->proxies.at[piece].box, tight));
        }
      }
    }
  }
}

int32_t world_shift(World *world, Vec offset) {
  Shift shift = {.offset = offset, .in_range = true};
  if (is_zero(offset)) {
    return CAROM_OK;
  }
  shift_positions(world, &shift);
  if (!shift.in_range) {
    return CAROM_BAD_VALUE;
  }
  if (!list_closing_pairs(world, offset) || !RESERVE_MORE(world->contacts, world->keys.count)) {
    return CAROM_NO_MEMORY;
  }
  shift.moves = true;
  shift_positions(world, &shift);
  shift_boxes(world, offset);
  // Sorted, so that the trees' shapes have no say in the order.
  sort_keys(world->keys.at, world->keys.count);
  for (int32_t i = 0; i < world->keys.count; i++) {
    contact_create(world, key_high(world->keys.at[i]), key_low(world->keys.at[i]));
  }
  refit_boxes(world);
  geometry_changed(world);
  return CAROM_OK;
}
