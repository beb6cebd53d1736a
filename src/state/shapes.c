#include "state/shapes.h"

#include "state/contacts.h"
#include "state/mass.h"
#include "state/proxies.h"
#include "state/sleep.h"

static CaromSurface tidied(const CaromSurface *given) {
  CaromSurface surface = *given;
  surface.one_way = unit(surface.one_way);
  surface.sensor = surface.sensor != 0;
  return surface;
}

static void add_piece(World *world, int32_t shape, int32_t body_index, const Hull *hull) {
  Body *body = &world->bodies.at[body_index];
  int32_t piece = pool_take(&world->piece_pool, &world->pieces.raw);
  if (piece == world->proxies.count) {
    APPEND(world->proxies, (Proxy){.box = box_empty(), .paired = box_empty(), .tree = TREE_NONE});
    world->hulls.count++;
  }
  world->hulls.at[piece] = *hull;
  world->pieces.at[piece] = (Piece){.shape = shape,
                                    .body = body_index,
                                    .next = body->pieces,
                                    .min_extent = hull_min_extent(hull)};
  body->pieces = piece;
}

int32_t shape_create(World *world, int32_t body, const CaromSurface *surface, const Hull *hulls,
                     int32_t count) {
  assert(pool_live(&world->body_pool, body));
  int32_t shape = pool_take(&world->shape_pool, &world->shapes.raw);
  world->shapes.at[shape] = (Shape){tidied(surface), body, world->bodies.at[body].shapes, count};
  world->bodies.at[body].shapes = shape;
  for (int32_t i = 0; i < count; i++) {
    add_piece(world, shape, body, &hulls[i]);
  }
  geometry_changed(world);
  return shape;
}

void shape_destroy(World *world, int32_t index) {
  Shape *shape = &world->shapes.at[index];
  Body *body = &world->bodies.at[shape->body];
  wake_around(world, shape->body);
  end_contacts_of(world, body, index);
  for (int32_t *link = &body->pieces; shape->pieces > 0;) {
    int32_t piece = *link;
    if (world->pieces.at[piece].shape != index) {
      link = &world->pieces.at[piece].next;
      continue;
    }
    *link = world->pieces.at[piece].next;
    proxy_drop(world, piece);
    world->pieces.at[piece] = (Piece){0};
    world->hulls.at[piece] = (Hull){0};
    pool_give(&world->piece_pool, piece);
    shape->pieces--;
  }
  int32_t *link = &body->shapes;
  while (*link != index) {
    link = &world->shapes.at[*link].next;
  }
  *link = shape->next;
  *shape = (Shape){0};
  pool_give(&world->shape_pool, index);
  geometry_changed(world);
}

void shape_set_surface(World *world, int32_t index, const CaromSurface *given) {
  Shape *shape = &world->shapes.at[index];
  CaromSurface old = shape->surface;
  CaromSurface surface = tidied(given);
  wake_around(world, shape->body);
  if (surface.category != old.category || surface.mask != old.mask || surface.group != old.group ||
      surface.sensor != old.sensor) {
    body_refresh_pairs(world, shape->body, index);
  }
  shape->surface = surface;
  body_update_mass(world, shape->body);
}
