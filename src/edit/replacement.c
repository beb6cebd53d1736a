#include "edit/replacement.h"

#include "base/sort.h"
#include "collide/filter.h"
#include "state/contacts.h"
#include "state/events.h"
#include "state/links.h"
#include "state/mass.h"
#include "state/sleep.h"

#include <string.h>

// How many old pieces are searched for one like a new hull. A piece that is missed is replaced.
#define LOOK_AHEAD 8

// Both lists are in the order of cutting, so those that stay are in the same order in both.
static int32_t keep_equal_pieces(World *world, int32_t old) {
  int32_t kept = 0;
  for (int32_t i = 0; i < world->cut.count; i++) {
    HullLabel *label = &world->cut_labels.at[i];
    for (int32_t piece = old, left = LOOK_AHEAD; piece && left > 0 && !label->piece; left--) {
      const Piece *row = &world->pieces.at[piece];
      if (memcmp(&row->span, &label->span, sizeof row->span) == 0 &&
          // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): the same bits are what is asked
          memcmp(&world->hulls.at[piece], &world->cut.at[i], sizeof(Hull)) == 0) {
        label->piece = piece;
        old = row->sibling;
        kept++;
      }
      piece = row->sibling;
    }
  }
  return kept;
}

// Empty for a hull that has its piece already.
static Box new_hull_box(const World *world, const Body *body, int32_t hull) {
  return world->cut_labels.at[hull].piece ? box_empty()
                                          : hull_box(&world->cut.at[hull], body_origin(body));
}

INLINE bool is_worth_keeping(const Contact *contact) {
  return (contact->flags & (CONTACT_TOUCHING | CONTACT_PASSING)) &&
         !(contact->flags & CONTACT_SENSOR);
}

static bool is_touched_within(const World *world, PieceLists lists, Box box) {
  EACH_PIECE_IN(piece, world, lists) {
    EACH_CONTACT_OF_PIECE(end, world, piece) {
      const Contact *contact = &world->contacts.at[end_owner(end)];
      if (is_worth_keeping(contact) &&
          box_overlaps(world->proxies.at[contact->piece[!end_side(end)]].paired, box)) {
        return true;
      }
    }
  }
  return false;
}

// A neighbour's key is (its piece, twice the new hull's place). The low bit marks it as taken.
static bool list_neighbour(World *world, int32_t body, int32_t other, int32_t hull) {
  return world->pieces.at[other].body == body || PUSH(world->keys, make_key(other, 2 * hull));
}

// Lists the pieces whose boxes overlap a new hull's. With `moved_within`, so do those whose
// `paired` boxes do, which the trees do not hold.
static bool list_neighbours(World *world, int32_t index, Box moved_within) {
  const Body *body = &world->bodies.at[index];
  const IndexTable *found = &world->broad_phase.found;
  uint32_t trees = body->type == CAROM_STATIC ? ALL_TREES & ~(1U << TREE_STATIC) : ALL_TREES;
  bool fits = true;
  for (int32_t hull = 0; hull < world->cut.count; hull++) {
    broad_phase_find(&world->broad_phase, trees, new_hull_box(world, body, hull));
    for (int32_t i = 0; i < found->count; i++) {
      fits &= list_neighbour(world, index, found->at[i], hull);
    }
  }
  for (int32_t i = 0; i < world->moved.count && box_overlaps(moved_within, moved_within); i++) {
    int32_t other = world->moved.at[i];
    const Proxy *proxy = &world->proxies.at[other];
    for (int32_t hull = 0; hull < world->cut.count && box_overlaps(proxy->paired, moved_within);
         hull++) {
      Box box = new_hull_box(world, body, hull);
      if (box_overlaps(proxy->paired, box) && !box_overlaps(proxy->box, box)) {
        fits &= list_neighbour(world, index, other, hull);
      }
    }
  }
  sort_keys(world->keys.at, world->keys.count);
  return fits;
}

bool plan_pieces(World *world, int32_t body, PieceLists old, Replacement *replacement) {
  const Body *row = &world->bodies.at[body];
  int32_t added = world->cut.count - keep_equal_pieces(world, replacement->reusable);
  Box all = box_empty();
  for (int32_t hull = 0; hull < world->cut.count; hull++) {
    all = box_union(all, new_hull_box(world, row, hull));
  }
  replacement->paired = is_touched_within(world, old, all);
  world->keys.count = 0;
  // A body that moves is woken, and then finds its neighbours itself.
  bool looks = replacement->paired || (row->type == CAROM_STATIC && !(row->flags & BODY_DISABLED));
  return (!looks || list_neighbours(world, body, replacement->paired ? all : box_empty())) &&
         RESERVE_MORE(world->contacts, world->keys.count) &&
         world_reserve(world, 0, !replacement->shape, added);
}

static void retire_piece(World *world, int32_t piece, Replacement *replacement) {
  Piece *row = &world->pieces.at[piece];
  unlink_piece(world, piece);
  row->sibling = replacement->retired;
  replacement->retired = piece;
}

static void wake_if_changed(World *world, int32_t piece, Box changed) {
  if (box_overlaps(world->proxies.at[piece].box, changed)) {
    wake(world, world->pieces.at[piece].body);
  }
}

// Leaves only those that may pass to a new piece.
static void retire_contacts(World *world, int32_t piece, const Replacement *replacement) {
  for (End end = world->proxies.at[piece].contacts; is_end_of(world, end, piece);) {
    bool ends = true;
    if (!(world->contacts.at[end_owner(end)].flags & CONTACT_SENSOR)) {
      // Once it is active, waking the other body cannot move it.
      end = contact_activate(world, end);
      const Contact *contact = &world->contacts.at[end_owner(end)];
      wake_if_changed(world, contact->piece[!end_side(end)], replacement->changed);
      ends = !replacement->paired || !is_worth_keeping(contact);
    }
    end = ends ? destroy_and_go_on(world, end) : contact_link(world, end)->next;
  }
}

void retire_pieces(World *world, PieceLists lists, Replacement *replacement) {
  const HullLabel *labels = world->cut_labels.at;
  int32_t next_kept = 0;
  for (int32_t list = 0; list < lists.count; list++) {
    for (int32_t piece = 0; (piece = lists.first[list]) != 0;) {
      lists.first[list] = world->pieces.at[piece].sibling;
      while (next_kept < world->cut.count && !labels[next_kept].piece) {
        next_kept++;
      }
      if (next_kept < world->cut.count && labels[next_kept].piece == piece) {
        next_kept++;
      } else {
        retire_piece(world, piece, replacement);
      }
    }
  }
  for (int32_t piece = replacement->retired; piece; piece = world->pieces.at[piece].sibling) {
    retire_contacts(world, piece, replacement);
  }
}

INLINE int32_t new_piece_of(const World *world, uint64_t key) {
  return world->cut_labels.at[key_low(key) / 2].piece;
}

// The key's two pieces are due a contact.
static PairKind kind_of_key(const World *world, uint64_t key) {
  int32_t piece = new_piece_of(world, key);
  return box_overlaps(world->proxies.at[piece].paired, world->proxies.at[key_high(key)].paired)
             ? pair_kind(world, piece, key_high(key))
             : PAIR_NONE;
}

// Events are between shapes, so a touch that passes to another shape ends and begins again.
static void move_contact(World *world, End end, int32_t piece) {
  Contact *contact = &world->contacts.at[end_owner(end)];
  bool begins_again =
      (contact->flags & CONTACT_TOUCHING) &&
      world->pieces.at[piece].shape != world->pieces.at[end_piece(world, end)].shape;
  if (begins_again) {
    stop_touching(world, contact);
  }
  contact_pass_to(world, end, piece);
  if (begins_again) {
    start_touching(world, contact, NULL);
  }
}

// Moves the contact to the nearest new piece, unless another has gone there first.
static bool pass_on(World *world, End end) {
  const Contact *contact = &world->contacts.at[end_owner(end)];
  int32_t other = contact->piece[!end_side(end)];
  const KeyTable *keys = &world->keys;
  uint64_t *nearest = NULL;
  float least = HUGE_FLOAT;
  Contact trial = *contact;
  for (int32_t i = lower_bound(keys, make_key(other, 0));
       i < keys->count && key_high(keys->at[i]) == other; i++) {
    trial.piece[end_side(end)] = new_piece_of(world, keys->at[i]);
    Touch touch = contact_touch(world, &trial);
    if (touch_separation(&touch) < least && kind_of_key(world, keys->at[i]) == PAIR_SOLID) {
      least = touch_separation(&touch);
      nearest = &keys->at[i];
    }
  }
  if (!nearest || (*nearest & 1)) {
    return false;
  }
  *nearest |= 1;
  move_contact(world, end, new_piece_of(world, *nearest));
  return true;
}

static void add_new_pieces(World *world, const Replacement *replacement) {
  if (!replacement->heirs) {
    add_pieces(world, replacement->shape, 0, world->cut.count);
    return;
  }
  for (int32_t i = 0, start = 0; i < replacement->heir_count; start = world->cut_ends.at[i++]) {
    add_pieces(world, replacement->heirs[i], start, world->cut_ends.at[i]);
  }
}

void install_pieces(World *world, const Replacement *replacement) {
  int32_t index = world->shapes.at[replacement->shape].body;
  const Body *body = &world->bodies.at[index];
  int32_t first_old = body->pieces;
  add_new_pieces(world, replacement);
  if (body->pieces == first_old && !replacement->retired) {
    return;
  }
  for (int32_t piece = body->pieces; piece != first_old; piece = world->pieces.at[piece].next) {
    fit_proxy(world, piece);
    if (replacement->paired) {
      world->proxies.at[piece].paired = hull_box(&world->hulls.at[piece], body_origin(body));
    }
  }
  for (int32_t piece = replacement->retired, next = 0; piece; piece = next) {
    for (End end = 0; (end = world->proxies.at[piece].contacts) != NO_END;) {
      if (!pass_on(world, end)) {
        contact_destroy(world, end_owner(end));
      }
    }
    next = world->pieces.at[piece].sibling;
    free_piece(world, piece);
  }
  for (int32_t i = 0; i < world->keys.count; i++) {
    uint64_t key = world->keys.at[i];
    if (!(key & 1) && has_contact(kind_of_key(world, key))) {
      contact_create(world, new_piece_of(world, key), key_high(key));
    }
    if (pair_kind(world, new_piece_of(world, key), key_high(key)) == PAIR_SOLID) {
      wake_if_changed(world, key_high(key), replacement->changed);
    }
  }
  body_reshaped(world, index);
}
