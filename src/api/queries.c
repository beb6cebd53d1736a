#include "query/queries.h"
#include "liquid/forces.h"

#include "api/handles.h"
#include "geometry/cut.h"

// Checks what all queries have in common, and empties the results.
static Found open_query(CaromHandle handle, Vec from, Vec to, const CaromFilter *filter) {
  World *world = view_world(handle);
  if (!world) {
    return (Found){NULL, CAROM_BAD_WORLD};
  }
  int32_t ignored = filter ? filter->ignore_count : 0;
  if (!is_place(from) || !is_place(to) || ignored < 0 || (ignored > 0 && !filter->ignore)) {
    return (Found){world, CAROM_BAD_VALUE};
  }
  for (int32_t i = 0; i < ignored; i++) {
    if (!pool_find(&world->body_pool, filter->ignore[i])) {
      return (Found){world, CAROM_BAD_HANDLE};
    }
  }
  world->results.count = world->cut.count = 0;
  return (Found){world, CAROM_OK};
}

static Found open_shape_query(CaromHandle handle, const CaromGeometry *geometry, Vec from, Vec to,
                              const CaromFilter *filter) {
  Found query = open_query(handle, from, to, filter);
  if (query.index == CAROM_OK) {
    query.index = cut_geometry(geometry, &query.world->cut);
  }
  return query;
}

static int32_t count_results(const World *world, bool done, size_t bytes_each) {
  return done ? (int32_t)(world->results.count / (bytes_each / sizeof(uint32_t))) : CAROM_NO_MEMORY;
}

const void *carom_world_results(CaromHandle world) {
  const World *found = view_world(world);
  return found ? found->results.at : NULL;
}

int32_t carom_cast_ray(CaromHandle world, float from_x, float from_y, float to_x, float to_y,
                       int32_t all, const CaromFilter *filter) {
  Vec from = vec(from_x, from_y);
  Vec to = vec(to_x, to_y);
  Found query = open_query(world, from, to, filter);
  if (query.index < 0) {
    return query.index;
  }
  bool done = cast_ray(query.world, from, to, all, filter);
  return count_results(query.world, done, sizeof(CaromCastHit));
}

int32_t carom_cast_shape(CaromHandle world, const CaromGeometry *geometry, float from_x,
                         float from_y, float to_x, float to_y, int32_t all,
                         const CaromFilter *filter) {
  Vec from = vec(from_x, from_y);
  Vec to = vec(to_x, to_y);
  Found query = open_shape_query(world, geometry, from, to, filter);
  if (query.index < 0) {
    return query.index;
  }
  bool done = cast_shape(query.world, from, to, all, filter);
  return count_results(query.world, done, sizeof(CaromCastHit));
}

int32_t carom_query_nearest(CaromHandle world, float x, float y, float reach, int32_t all,
                            const CaromFilter *filter) {
  Vec point = vec(x, y);
  Found query = open_query(world, point, point, filter);
  if (query.index < 0 || !within(reach, 0.0F, CAROM_MAX_COORDINATE)) {
    return query.index < 0 ? query.index : CAROM_BAD_VALUE;
  }
  bool done = query_nearest(query.world, point, reach, all, filter);
  return count_results(query.world, done, sizeof(CaromCastHit));
}

int32_t carom_query_point(CaromHandle world, float x, float y, const CaromFilter *filter) {
  Vec point = vec(x, y);
  Found query = open_query(world, point, point, filter);
  if (query.index < 0) {
    return query.index;
  }
  return count_results(query.world, query_point(query.world, point, filter), sizeof(CaromHandle));
}

int32_t carom_query_shape(CaromHandle world, const CaromGeometry *geometry, float x, float y,
                          const CaromFilter *filter) {
  Vec at = vec(x, y);
  Found query = open_shape_query(world, geometry, at, at, filter);
  if (query.index < 0) {
    return query.index;
  }
  return count_results(query.world, query_shape(query.world, at, filter), sizeof(CaromHandle));
}

int32_t carom_query_contacts(CaromHandle world, CaromHandle body, int32_t all) {
  Found query = body ? view_body(world, body) : open_query(world, vec(0, 0), vec(0, 0), NULL);
  if (query.index < 0) {
    return query.index;
  }
  query.world->results.count = 0;
  return count_results(query.world, query_contacts(query.world, query.index, all),
                       sizeof(CaromContact));
}

int32_t carom_query_ignored(CaromHandle world) {
  Found query = open_query(world, vec(0, 0), vec(0, 0), NULL);
  if (query.index < 0) {
    return query.index;
  }
  return count_results(query.world, query_ignored(query.world), 2 * sizeof(CaromHandle));
}

int32_t carom_blast(CaromHandle world, const CaromBlast *blast) {
  World *found = find_world(world);
  if (!found) {
    return CAROM_BAD_WORLD;
  }
  if (!blast || !is_place(blast->position) ||
      !(blast->radius > 0.0F && blast->radius <= CAROM_MAX_COORDINATE) ||
      !bounded(blast->impulse, CAROM_MAX_FORCE)) {
    return CAROM_BAD_VALUE;
  }
  found->results.count = 0;
  bool wet = found->liquid_space.count > 0;
  bool fits = (!wet || aim_liquid_blast(found, blast)) && explode(found, blast);
  if (fits && wet) {
    blast_liquids(found, blast);
  }
  return count_results(found, fits, sizeof(CaromBlastHit));
}
