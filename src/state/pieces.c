#include "state/pieces.h"

#include "state/mass.h"
#include "state/proxies.h"

PieceLists piece_lists(const World *world, int32_t shape) {
  Shape *row = &world->shapes.at[shape];
  if (!row->tile_map) {
    return (PieceLists){&row->first_piece, 1};
  }
  const TileMap *map = shape_map(world, shape);
  return (PieceLists){map_blocks(map), block_count(map)};
}

static int32_t add_piece(World *world, int32_t shape, const Hull *hull, TileSpan span) {
  int32_t body_index = world->shapes.at[shape].body;
  Body *body = &world->bodies.at[body_index];
  int32_t piece = pool_take(&world->piece_pool, &world->pieces.raw);
  if (piece == world->proxies.count) {
    APPEND(world->proxies, NO_PROXY);
    world->hulls.count++;
  }
  world->hulls.at[piece] = *hull;
  world->pieces.at[piece] = (Piece){.shape = shape,
                                    .body = body_index,
                                    .next = body->pieces,
                                    .max_extent = hull_max_extent(hull, body->local_center),
                                    .min_extent = hull_min_extent(hull),
                                    .span = span,
                                    .age = world->header.ages++};
  if (body->pieces) {
    world->pieces.at[body->pieces].previous = piece;
  }
  body->pieces = piece;
  world->shapes.at[shape].pieces++;
  weigh_piece(world, piece, 1.0F);
  return piece;
}

void add_pieces(World *world, int32_t shape, int32_t start, int32_t end) {
  HullLabel *labels = world->cut_labels.at;
  for (int32_t i = start; i < end; i++) {
    if (!labels[i].piece) {
      labels[i].piece = add_piece(world, shape, &world->cut.at[i], labels[i].span);
    }
  }
  int32_t *first = piece_lists(world, shape).first;
  for (int32_t i = end - 1; i >= start; i--) {
    world->pieces.at[labels[i].piece].sibling = first[labels[i].block];
    first[labels[i].block] = labels[i].piece;
  }
  geometry_changed(world);
}

void fit_proxy(World *world, int32_t piece) {
  Piece *row = &world->pieces.at[piece];
  Body alone = world->bodies.at[row->body];
  int32_t next = row->next;
  alone.pieces = piece;
  row->next = 0;
  proxies_fit(world, &alone);
  row->next = next;
}

void unlink_piece(World *world, int32_t piece) {
  const Piece *row = &world->pieces.at[piece];
  weigh_piece(world, piece, -1.0F);
  *(row->previous ? &world->pieces.at[row->previous].next : &world->bodies.at[row->body].pieces) =
      row->next;
  if (row->next) {
    world->pieces.at[row->next].previous = row->previous;
  }
  world->shapes.at[row->shape].pieces--;
}

void free_piece(World *world, int32_t piece) {
  assert(world->proxies.at[piece].contacts == NO_END);
  proxy_drop(world, piece);
  world->pieces.at[piece] = (Piece){0};
  world->hulls.at[piece] = (Hull){0};
  pool_give(&world->piece_pool, piece);
}
