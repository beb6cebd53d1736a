// Explosions: which bodies a blast reaches, and how hard it pushes each.
#include "query/queries.h"
#include "query/search.h"
#include "state/bodies.h"

// A body's shelter is measured by this many rays across its width.
#define SHELTER_RAYS 16

typedef struct {
  int32_t body;
  Vec direction;   // of the push
  float distance;  // to its nearest point; 0 from inside
  float low, high; // its sides, along left_of(direction) from the blast
  float depth;     // its far side, along the direction
  Vec impulse;
} Target;

typedef TABLE(Target) TargetTable;

// `keys` name the body's pieces that are in range.
static Target measure_target(const World *world, const uint64_t *keys, int32_t count, Vec center) {
  Target target = {
      .body = key_high(keys[0]), .distance = HUGE_FLOAT, .low = HUGE_FLOAT, .high = -HUGE_FLOAT};
  const Body *body = &world->bodies.at[target.body];
  for (int32_t i = 0; i < count; i++) {
    Touch touch = touch_piece(world, key_low(keys[i]), &POINT_HULL, frame_at(center));
    if (touch_separation(&touch) < target.distance) {
      target.distance = maxf(touch_separation(&touch), 0.0F);
      // From inside there is no nearest point, and the body goes straight away from the centre.
      target.direction =
          target.distance > 0.0F ? neg(touch.normal) : unit(sub(body->frame.position, center));
    }
  }
  Transform seen = relative_transform((Transform){center, target.direction}, body_origin(body));
  for (int32_t i = 0; i < count; i++) {
    Box box = hull_box(&world->hulls.at[key_low(keys[i])], seen);
    target.low = minf(target.low, box_low(box).y);
    target.high = maxf(target.high, box_high(box).y);
    target.depth = maxf(target.depth, box_high(box).x);
  }
  return target;
}

static bool find_targets(World *world, const CaromBlast *blast, TargetTable *targets) {
  bool fits = find_pieces(world, box_grow(box_at(blast->position), blast->radius),
                          &(CaromFilter){.mask = blast->mask});
  uint64_t *keys = world->keys.at;
  int32_t count = world->keys.count;
  for (int32_t i = 0; i < count; i++) {
    keys[i] = make_key(world->pieces.at[key_low(keys[i])].body, key_low(keys[i]));
  }
  sort_keys(keys, count);
  for (int32_t first = 0, end = 0; fits && first < count; first = end) {
    while (end < count && key_high(keys[end]) == key_high(keys[first])) {
      end++;
    }
    if (world->bodies.at[key_high(keys[first])].type == CAROM_DYNAMIC) {
      Target target = measure_target(world, keys + first, end - first, blast->position);
      target.low = maxf(target.low, -blast->radius);
      target.high = minf(target.high, blast->radius);
      fits = target.distance >= blast->radius || PUSH(*targets, target);
    }
  }
  return fits;
}

// A ray passes through a shape that it starts in. So a blast on a wall's surface, as at the point
// of a hit, looks from just outside.
static bool find_viewpoint(World *world, Vec *center) {
  bool fits = find_pieces(world, box_at(*center), NULL);
  // Twice, since in a corner the way out of one piece may lead into another.
  for (int32_t i = 0; i < 2 * world->keys.count; i++) {
    int32_t piece = key_low(world->keys.at[i % world->keys.count]);
    float size = piece_size(&world->pieces.at[piece]);
    Touch touch = touch_piece(world, piece, &POINT_HULL, frame_at(*center));
    float way_out = TOUCH_SEPARATION * size - touch_separation(&touch);
    if (within(way_out, 0.0F, SPECULATIVE_MARGIN * size)) {
      *center = add_scaled(*center, touch.normal, way_out);
    }
  }
  return fits;
}

// Of the rays across the body that meet it, the share that meet nothing else first. Negative if
// memory cannot grow.
static float exposure_of(World *world, const Target *target, Vec center) {
  float met = 0.0F;
  float first = 0.0F;
  Transform view = {center, target->direction};
  for (int32_t ray = 0; ray <= SHELTER_RAYS; ray++) {
    // The last goes to the nearest point, in case the others all miss.
    float share = ((float)ray + 0.5F) / SHELTER_RAYS;
    float aside = ray < SHELTER_RAYS ? target->low + share * (target->high - target->low) : 0.0F;
    Vec end = scale(vec(0.5F * (target->distance + target->depth), aside), 2.0F);
    world->results.count = 0;
    if ((ray < SHELTER_RAYS || met == 0.0F) &&
        !cast_ray(world, center, to_world(view, end), true, NULL)) {
      return -1.0F;
    }
    const CaromCastHit *hits = (const CaromCastHit *)world->results.at;
    for (int32_t i = 0; i < world->results.count / (int32_t)(sizeof *hits / sizeof(uint32_t));
         i++) {
      if (world->shapes.at[hits[i].shape & SLOT_MASK].body == target->body) {
        met++;
        first += i == 0 ? 1.0F : 0.0F;
        break;
      }
    }
  }
  return met > 0.0F ? first / met : 1.0F;
}

bool explode(World *world, const CaromBlast *blast) {
  TargetTable targets = {0};
  Vec viewpoint = blast->position;
  bool fits = find_targets(world, blast, &targets) && find_viewpoint(world, &viewpoint);
  for (int32_t i = 0; fits && i < targets.count; i++) {
    Target *target = &targets.at[i];
    float share =
        blast->occlude && target->distance > 0.0F ? exposure_of(world, target, viewpoint) : 1.0F;
    fits = share >= 0.0F;
    share *= (1.0F - target->distance / blast->radius) *
             (blast->per_length ? target->high - target->low : 1.0F);
    target->impulse =
        scale(target->direction, clampf(share * blast->impulse, -CAROM_MAX_FORCE, CAROM_MAX_FORCE));
  }
  world->results.count = 0;
  fits = fits && RESERVE(world->results,
                         targets.count * (int32_t)(sizeof(CaromBlastHit) / sizeof(uint32_t)));
  for (int32_t i = 0; fits && i < targets.count; i++) {
    CaromBlastHit hit = {body_handle(world, targets.at[i].body), targets.at[i].impulse};
    if (!is_zero(hit.impulse)) {
      Vec arm = sub(blast->position, world->bodies.at[targets.at[i].body].frame.position);
      body_apply_impulse(world, targets.at[i].body,
                         motion_of(hit.impulse, cross(arm, hit.impulse)));
      add_result(world, &hit, sizeof hit);
    }
  }
  table_free(&targets.raw);
  return fits;
}
