#include "edit/shapes.h"

#include "edit/replacement.h"
#include "geometry/cut.h"
#include "state/checks.h"
#include "state/contacts.h"
#include "state/links.h"
#include "state/mass.h"
#include "state/proxies.h"
#include "state/shapes.h"
#include "state/sleep.h"

// The scratch of a large shape is not worth keeping.
#define KEPT_HULLS 64

#define EVERYWHERE splat(-HUGE_FLOAT)

static void clear_cut(World *world) {
  world->cut.count = world->cut_labels.count = world->cut_maps.count = 0;
}

void release_cut(World *world) {
  table_free(&world->cut_maps.raw);
  if (world->cut.count > KEPT_HULLS) {
    table_free(&world->cut.raw);
    table_free(&world->cut_labels.raw);
  }
}

static int32_t cut_shape(World *world, const CaromShapeDef *def) {
  int32_t start = world->cut_maps.count;
  int32_t error = is_surface(&def->surface)
                      ? cut_labelled(def, &world->cut, &world->cut_labels, &world->cut_maps)
                      : CAROM_BAD_VALUE;
  if (!error && is_tile_map(&def->geometry)) {
    const TileMap *map = (const TileMap *)&world->cut_maps.at[start];
    for (int32_t part = 1; part < map->part_count; part++) {
      const TilePart *row = &map_parts(map)[part];
      error = is_surface(&row->surface) ? error : CAROM_BAD_VALUE;
    }
  }
  return error;
}

int32_t cut_shapes(World *world, const CaromShapeDef *defs, int32_t count, CaromHandle *out) {
  if (count < 0 || (count > 0 && !defs)) {
    return CAROM_BAD_VALUE;
  }
  if (!RESERVE(world->cut_ends, count)) {
    return CAROM_NO_MEMORY;
  }
  clear_cut(world);
  for (int32_t i = 0; i < count; i++) {
    int32_t error = cut_shape(world, &defs[i]);
    if (out) {
      out[i] = error;
    }
    if (error) {
      return error;
    }
    world->cut_ends.at[i] = world->cut.count;
  }
  return RESERVE_MORE(world->tile_maps, world->cut_maps.count) ? CAROM_OK : CAROM_NO_MEMORY;
}

void add_cut_shapes(World *world, int32_t body, const CaromShapeDef *defs, int32_t count,
                    CaromHandle *out) {
  const F4 *next_map = world->cut_maps.at;
  for (int32_t i = 0, start = 0; i < count; start = world->cut_ends.at[i++]) {
    int32_t shape = shape_create(world, body, &defs[i].surface);
    if (is_tile_map(&defs[i].geometry)) {
      shape_set_map(world, shape, (const TileMap *)next_map);
      next_map += shape_map(world, shape)->length;
    }
    add_pieces(world, shape, start, world->cut_ends.at[i]);
    if (out) {
      out[i] = shape_handle(world, shape);
    }
  }
  release_cut(world);
}

static bool recut_block(World *world, int32_t shape, int32_t block, Box changed) {
  const TileMap *map = shape_map(world, shape);
  HullSink sink = {.hulls = &world->cut, .labels = &world->cut_labels, .frame = map->frame};
  PieceLists old = {&map_blocks(map)[block], 1};
  Replacement replacement = {.shape = shape, .changed = changed, .reusable = *old.first};
  clear_cut(world);
  cut_block(map, block, &sink);
  if (sink.out_of_memory || !plan_pieces(world, world->shapes.at[shape].body, old, &replacement)) {
    return false;
  }
  retire_pieces(world, old, &replacement);
  install_pieces(world, &replacement);
  return true;
}

// Gives each tile that may shatter a piece of its own. Changes nothing if memory runs out.
static bool recut_map(World *world, int32_t shape) {
  const TileMap *map = shape_map(world, shape);
  HullSink sink = {.hulls = &world->cut, .labels = &world->cut_labels, .frame = map->frame};
  Replacement replacement = {.shape = shape, .changed = EVERYWHERE};
  clear_cut(world);
  for (int32_t block = 0; block < block_count(map) && !sink.out_of_memory; block++) {
    cut_block(map, block, &sink);
  }
  bool fits = !sink.out_of_memory && plan_pieces(world, world->shapes.at[shape].body,
                                                 piece_lists(world, shape), &replacement);
  if (fits) {
    retire_pieces(world, piece_lists(world, shape), &replacement);
    install_pieces(world, &replacement);
  }
  release_cut(world);
  return fits;
}

// With shape 0, makes a new one.
static int32_t put_geometry(World *world, int32_t body, int32_t shape, const CaromShapeDef *def) {
  Replacement replacement = {.shape = shape, .changed = EVERYWHERE};
  bool is_map = def && is_tile_map(&def->geometry);
  int32_t error = cut_shapes(world, def, 1, NULL);
  // A tile map has no `first_piece`, and shares none with another: their legends may differ.
  replacement.reusable = is_map ? 0 : world->shapes.at[shape].first_piece;
  if (error || !plan_pieces(world, body, piece_lists(world, shape), &replacement)) {
    return error ? error : CAROM_NO_MEMORY;
  }
  replacement.shape = shape ? shape : shape_create(world, body, &def->surface);
  retire_pieces(world, piece_lists(world, replacement.shape), &replacement);
  shape_set_map(world, replacement.shape, is_map ? (const TileMap *)world->cut_maps.at : NULL);
  install_pieces(world, &replacement);
  release_cut(world);
  return replacement.shape;
}

int32_t shape_add(World *world, int32_t body, const CaromShapeDef *def) {
  return put_geometry(world, body, 0, def);
}

int32_t shape_set_geometry(World *world, int32_t shape, const CaromGeometry *geometry) {
  const Shape *row = &world->shapes.at[shape];
  return put_geometry(world, row->body, shape, &(CaromShapeDef){row->surface, *geometry});
}

int32_t shape_set_tile(World *world, int32_t shape, int32_t cell, int32_t tile) {
  const TileMap *map = shape_map(world, shape);
  uint16_t *held = &map_cells(map)[cell];
  uint16_t old = *held;
  assert(cell >= 0 && cell < map->columns * map->rows && tile >= 0 && tile < map->tile_count);
  if (tile == old) {
    return shape;
  }
  int32_t body = world->shapes.at[shape].body;
  HullSink sink = {.hulls = &world->cut, .labels = &world->cut_labels, .frame = map->frame};
  Box changed = box_empty();
  clear_cut(world);
  cut_cell(map, cell, &sink);
  *held = (uint16_t)tile;
  cut_cell(map, cell, &sink);
  for (int32_t i = 0; i < world->cut.count; i++) {
    Box box = hull_box(&world->cut.at[i], body_origin(&world->bodies.at[body]));
    changed = box_union(changed, box);
  }
  int32_t block =
      cell / map->columns / BLOCK_ROWS * blocks_across(map) + cell % map->columns / BLOCK_COLUMNS;
  if (sink.out_of_memory || !recut_block(world, shape, block, changed)) {
    *held = old;
    return CAROM_NO_MEMORY;
  }
  return shape;
}

void shape_remove(World *world, int32_t shape) {
  Replacement replacement = {.shape = shape, .changed = EVERYWHERE};
  clear_cut(world);
  world->keys.count = 0;
  retire_pieces(world, piece_lists(world, shape), &replacement);
  install_pieces(world, &replacement);
  shape_destroy(world, shape);
}

// Returns what follows the piece's contacts in its body's list.
static End disturb_piece(World *world, int32_t piece, bool ending) {
  End end = world->proxies.at[piece].contacts;
  while (is_end_of(world, end, piece)) {
    // Once it is active, waking the other body cannot move it.
    end = contact_activate(world, end);
    Contact *contact = &world->contacts.at[end_owner(end)];
    if (!(contact->flags & CONTACT_SENSOR)) {
      wake(world, contact->body[!end_side(end)]);
    }
    contact_renew(world, contact);
    end = ending ? destroy_and_go_on(world, end) : contact_link(world, end)->next;
  }
  return end;
}

static bool has_more_contacts(const World *world, const Body *body, int32_t than) {
  EACH_CONTACT(end, world, body) {
    if (than-- == 0) {
      return true;
    }
  }
  return false;
}

// Wakes the body and all that the shape is near. Its contacts take in a new surface, or else end.
// The shorter list is walked: a brick's pieces, or the contacts of a wide and empty map.
static void disturb_contacts(World *world, int32_t shape, bool ending) {
  const Shape *row = &world->shapes.at[shape];
  const Body *body = &world->bodies.at[row->body];
  wake(world, row->body);
  if (has_more_contacts(world, body, row->pieces)) {
    EACH_PIECE_OF_SHAPE(piece, world, shape) { disturb_piece(world, piece, ending); }
    return;
  }
  for (End end = body->contacts; end != NO_END;) {
    int32_t piece = end_piece(world, end);
    end = world->pieces.at[piece].shape == shape ? disturb_piece(world, piece, ending)
                                                 : contact_link(world, end)->next;
  }
}

// Has the shape's pairs looked for again, for a change in whom it may touch that is about to be
// made.
static void refresh_pairs(World *world, int32_t shape) {
  Box paired = box_empty();
  EACH_PIECE_OF_SHAPE(piece, world, shape) {
    paired = box_union(paired, world->proxies.at[piece].paired);
  }
  // One that is new has no pairs yet, and may have been made asleep.
  if (!box_overlaps(paired, paired)) {
    return;
  }
  disturb_contacts(world, shape, true);
  EACH_PIECE_OF_SHAPE(piece, world, shape) {
    proxy_drop(world, piece);
    fit_proxy(world, piece);
  }
  body_reshaped(world, world->shapes.at[shape].body);
}

static void weigh_shape(World *world, int32_t shape, float sign) {
  EACH_PIECE_OF_SHAPE(piece, world, shape) { weigh_piece(world, piece, sign); }
}

// A tile map is cut again when its tiles begin or cease to be able to shatter.
static bool recut_for_breaking(World *world, int32_t shape, float break_impulse) {
  CaromSurface old = world->shapes.at[shape].surface;
  if (!world->shapes.at[shape].tile_map || (old.break_impulse < 0.0F) == (break_impulse < 0.0F)) {
    return true;
  }
  int32_t had_extras = world->header.has_extras;
  CaromSurface changed = old;
  changed.break_impulse = break_impulse;
  shape_store_surface(world, shape, &changed);
  if (recut_map(world, shape)) {
    return true;
  }
  shape_store_surface(world, shape, &old);
  world->header.has_extras = had_extras;
  return false;
}

int32_t shape_set_surface(World *world, int32_t shape, const CaromSurface *surface) {
  if (!recut_for_breaking(world, shape, surface->break_impulse)) {
    return CAROM_NO_MEMORY;
  }
  const CaromSurface *old = &world->shapes.at[shape].surface;
  bool senses_anew = !surface->sensor != !old->sensor;
  bool weighs_anew = senses_anew || surface->density != old->density;
  if (senses_anew || surface->category != old->category || surface->mask != old->mask ||
      surface->group != old->group || !surface->detect_sensors != !old->detect_sensors) {
    refresh_pairs(world, shape);
  }
  if (weighs_anew) {
    weigh_shape(world, shape, -1.0F);
  }
  shape_store_surface(world, shape, surface);
  if (weighs_anew) {
    weigh_shape(world, shape, 1.0F);
    body_reshaped(world, world->shapes.at[shape].body);
  }
  disturb_contacts(world, shape, false);
  return CAROM_OK;
}
