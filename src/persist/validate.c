// The checks that rows agree with each other: lists, rings and counts.
#include "persist/validate.h"

#include "base/sort.h"
#include "state/contacts.h"
#include "state/ignored.h"
#include "state/links.h"

// What must still be met, by the tables' own account. Each ends at 0, and a walk stops when its
// count runs out, so that no loop in a list can hold it.
typedef struct {
  int32_t bodies, movable, awake, characters, reshaped;
  int32_t shapes, pieces, listed;
  int32_t joint_ends, contact_ends, touching;
} Tally;

// Whether no slot but 0 stands twice in a column. A handle's sign marks those already met.
static bool is_each_named_once(Pool *pool, const Table *rows, size_t row_bytes, size_t column) {
  bool once = true;
  for (int32_t i = 0; i < rows->count; i++) {
    int32_t slot = *(const int32_t *)((const char *)rows->at + i * row_bytes + column);
    if (slot) {
      once &= pool->at[slot].handle >= 0;
      pool->at[slot].handle |= INT32_MIN;
    }
  }
  for (int32_t slot = 0; slot < pool->count; slot++) {
    pool->at[slot].handle &= INT32_MAX;
  }
  return once;
}

static TreeKind tree_of(const Body *body) {
  if (body->flags & BODY_DISABLED) {
    return TREE_NONE;
  }
  return body->type == CAROM_STATIC ? TREE_STATIC : (body->slot ? TREE_AWAKE : TREE_ASLEEP);
}

// No shape or piece can be met twice, since it names only one as its `previous`.
static bool are_parts_valid(const World *world, int32_t index, Tally *left) {
  const Body *body = &world->bodies.at[index];
  for (int32_t shape = body->shapes, previous = 0; shape; left->shapes--) {
    const Shape *row = pool_live(&world->shape_pool, shape) ? &world->shapes.at[shape] : NULL;
    if (!row || row->body != index || row->previous != previous) {
      return false;
    }
    previous = shape;
    shape = row->next;
  }
  for (int32_t piece = body->pieces, previous = 0; piece; left->pieces--) {
    const Piece *row = pool_live(&world->piece_pool, piece) ? &world->pieces.at[piece] : NULL;
    if (!row || row->body != index || row->previous != previous ||
        world->proxies.at[piece].tree != (int32_t)tree_of(body)) {
      return false;
    }
    previous = piece;
    piece = row->next;
  }
  return true;
}

// No end can be met twice, since it names only one as its `previous`.
static bool is_list_valid(const World *world, int32_t index, bool of_joints, int32_t *left) {
  const Body *body = &world->bodies.at[index];
  int32_t owners = of_joints ? world->joints.count : world->contacts.count;
  End previous = NO_END;
  for (End end = of_joints ? body->joints : body->contacts; end != NO_END; --*left) {
    int32_t owner = end_owner(end);
    if (!is_below(owner, owners)) {
      return false;
    }
    const int32_t *bodies =
        of_joints ? world->joints.at[owner].body : world->contacts.at[owner].body;
    const Link *link = of_joints ? joint_link(world, end) : contact_link(world, end);
    if (bodies[end_side(end)] != index || link->previous != previous) {
      return false;
    }
    previous = end;
    end = link->next;
  }
  return true;
}

// A body that can move either has a slot or is followed by another sleeper; any other has neither.
static bool is_sleep_valid(const World *world, int32_t index) {
  const Body *body = &world->bodies.at[index];
  if (tree_of(body) == TREE_ASLEEP) {
    return world->bodies.at[body->next_asleep].next_asleep != 0;
  }
  return body->next_asleep == 0 &&
         (tree_of(body) == TREE_AWAKE ? world->awake.at[body->slot] == index : body->slot == 0);
}

static bool are_bodies_valid(const World *world, Tally *left) {
  bool valid = is_list_valid(world, 0, true, &left->joint_ends);
  for (int32_t index = 1; valid && index < world->bodies.count; index++) {
    const Body *body = &world->bodies.at[index];
    if (pool_live(&world->body_pool, index)) {
      left->bodies--;
      left->movable -= body->type != CAROM_STATIC;
      left->awake -= body->slot != 0;
      left->characters -= (body->flags & BODY_CHARACTER) != 0;
      left->reshaped += world->details.at[index].next_reshaped != 0;
      valid = is_sleep_valid(world, index) && are_parts_valid(world, index, left) &&
              is_list_valid(world, index, true, &left->joint_ends) &&
              is_list_valid(world, index, false, &left->contact_ends);
    }
  }
  return valid;
}

// The flags that say who responds must be those that the two surfaces and bodies give.
static bool are_contacts_valid(const World *world, Tally *left) {
  bool valid = true;
  for (int32_t i = 0; i < world->contacts.count; i++) {
    const Contact *contact = &world->contacts.at[i];
    const Body *a = &world->bodies.at[contact->body[0]];
    const Body *b = &world->bodies.at[contact->body[1]];
    Contact renewed = *contact;
    contact_renew(world, &renewed);
    valid &= !((renewed.flags ^ contact->flags) & (CONTACT_SENSOR | CONTACT_PASSIVE)) &&
             (a->type != CAROM_DYNAMIC || b->type == CAROM_DYNAMIC) &&
             (i < world->header.active_contacts || !(a->slot || b->slot));
    left->touching -= (contact->flags & (CONTACT_TOUCHING | CONTACT_SENSOR)) == CONTACT_TOUCHING;
  }
  return valid;
}

// Each run of a piece's contacts starts where its proxy says, so it has only one.
static bool are_runs_valid(const World *world) {
  int32_t runs = 0;
  for (int32_t piece = 0; piece < world->proxies.count; piece++) {
    runs += world->proxies.at[piece].contacts != NO_END;
  }
  for (End end = 0; end < 2 * world->contacts.count; end++) {
    int32_t piece = end_piece(world, end);
    if (!is_end_of(world, contact_link(world, end)->previous, piece)) {
      if (world->proxies.at[piece].contacts != end) {
        return false;
      }
      runs--;
    }
  }
  return runs == 0;
}

static bool is_moved_valid(World *world, Tally *left) {
  for (int32_t i = 0; i < world->moved.count; i++) {
    int32_t piece = world->moved.at[i];
    if (piece < 1 || piece >= world->proxies.count || !world->proxies.at[piece].listed) {
      return false;
    }
  }
  for (int32_t piece = 0; piece < world->proxies.count; piece++) {
    left->listed -= world->proxies.at[piece].listed;
  }
  return is_each_named_once(&world->piece_pool, &world->moved.raw, sizeof(int32_t), 0);
}

// Each character and its body name each other.
static bool are_characters_valid(const World *world) {
  bool valid = true;
  for (int32_t i = 0; i < world->characters.count; i++) {
    int32_t body = world->characters.at[i].body;
    valid &= (world->bodies.at[body].flags & BODY_CHARACTER) &&
             world->details.at[body].character == i + 1;
  }
  return valid;
}

static bool is_reshaped_valid(const World *world, Tally *left) {
  for (int32_t body = 0; (body = world->details.at[body].next_reshaped) != NO_END;) {
    if (!pool_live(&world->body_pool, body) || left->reshaped-- == 0) {
      return false;
    }
  }
  return true;
}

static bool are_ignored_valid(const World *world) {
  const KeyTable *pairs = &world->ignored;
  bool valid = true;
  for (int32_t i = 0; i < pairs->count; i++) {
    int32_t a = key_high(pairs->at[i]);
    int32_t b = key_low(pairs->at[i]);
    valid &= (i == 0 || pairs->at[i - 1] < pairs->at[i]) && a != b &&
             pool_live(&world->body_pool, a) && are_ignored(world, b, a);
  }
  return valid;
}

bool are_tables_valid(World *world) {
  const WorldHeader *header = &world->header;
  if (!are_rows_valid(world) || header->joint_count != pool_live_count(&world->joint_pool) ||
      (header->body_count | header->movable_count | header->touching) < 0) {
    return false;
  }
  Tally left = {
      .bodies = header->body_count,
      .movable = header->movable_count,
      .awake = world->awake.count - 1,
      .characters = world->characters.count,
      .shapes = pool_live_count(&world->shape_pool),
      .pieces = pool_live_count(&world->piece_pool),
      .listed = world->moved.count,
      .joint_ends = 2 * header->joint_count,
      .contact_ends = 2 * world->contacts.count,
      .touching = header->touching,
  };
  // Sleepers form rings if each is followed by a sleeper, and none follows two.
  return are_bodies_valid(world, &left) &&
         is_each_named_once(&world->body_pool, &world->bodies.raw, sizeof(Body),
                            offsetof(Body, next_asleep)) &&
         left.pieces == 0 && left.shapes == 0 && are_joints_valid(world) &&
         are_shapes_valid(world) && is_reshaped_valid(world, &left) && are_ignored_valid(world) &&
         are_contacts_valid(world, &left) && is_moved_valid(world, &left) &&
         are_characters_valid(world) && are_liquids_valid(world) &&
         is_cleared(&left, sizeof left) && are_runs_valid(world) && are_softs_valid(world);
}
