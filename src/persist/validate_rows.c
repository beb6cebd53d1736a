// The checks that look at one row at a time.
#include "geometry/curve.h"
#include "persist/validate.h"
#include "state/checks.h"
#include "state/fields.h"

#include <string.h>

// What a float may hold. Each range has room for all that the engine itself can work out.
typedef enum { ZERO, UNIT, ANGLE, FACTOR, SIZE, PLACE, SPAN, INVERSE, FINITE } Range;
// Add to a range: the float is not negative.
#define PLUS 16

static const float range_ends[] = {
    [ZERO] = 0.0F,
    [UNIT] = 1.001F,
    [ANGLE] = 1.001F * PI,
    [FACTOR] = CAROM_MAX_FACTOR,
    [SIZE] = 8.0F * CAROM_MAX_SIZE,
    [PLACE] = 8.0F * CAROM_MAX_COORDINATE, // speeds too
    [SPAN] = 1e3F * CAROM_MAX_COORDINATE,
    [INVERSE] = 2.0F / CAROM_MIN_MASS,
    [FINITE] = __FLT_MAX__,
};

// A run of floats in a row. A list of them ends with an empty one.
typedef struct {
  uint8_t first, count, range;
} Floats;

#define FLOATS(Row, field, range)                                                                  \
  { offsetof(Row, field) / 4, sizeof(((Row *)0)->field) / 4, range }
// (x, y, angle, 0)
#define MOTION(Row, field, range)                                                                  \
  FLOATS(Row, field, range), { offsetof(Row, field) / 4 + 3, 1, ZERO }

static const Floats body_floats[] = {
    FLOATS(Body, frame.position, PLACE),
    FLOATS(Body, frame.rotation, UNIT),
    MOTION(Body, velocity, PLACE),
    FLOATS(Body, inverse_mass, PLUS + INVERSE),
    FLOATS(Body, inverse_inertia, PLUS + FINITE),
    MOTION(Body, carry, FACTOR),
    MOTION(Body, force, FINITE),
    FLOATS(Body, angle, ANGLE),
    FLOATS(Body, linear_damping, PLUS + FACTOR),
    FLOATS(Body, angular_damping, PLUS + FACTOR),
    FLOATS(Body, gravity_scale, FACTOR),
    FLOATS(Body, local_center, SIZE),
    FLOATS(Body, mass, PLUS + FINITE),
    FLOATS(Body, inertia, PLUS + FINITE),
    FLOATS(Body, given_mass, PLUS + FINITE),
    FLOATS(Body, still_time, PLUS + FINITE),
    FLOATS(Body, max_extent, PLUS + SIZE),
    FLOATS(Body, min_extent, PLUS + SIZE),
    FLOATS(Body, slack, SPAN),
    MOTION(Body, last_force, FINITE),
    MOTION(Body, push, FINITE),
    MOTION(Body, reaction, FINITE),
    MOTION(Body, acceleration, FINITE),
    MOTION(Body, target, PLACE),
    {0},
};
static const Floats pose_floats[] = {MOTION(Pose, now, PLACE), MOTION(Pose, before, PLACE), {0}};
static const Floats piece_floats[] = {
    FLOATS(Piece, max_extent, PLUS + SIZE), FLOATS(Piece, min_extent, PLUS + SIZE), {0}};
static const Floats hull_floats[] = {
    FLOATS(Hull, corners, SIZE), FLOATS(Hull, radius, PLUS + SIZE), {0}};
static const Floats box_floats[] = {{0, LANES, SPAN}, {0}};
static const Floats contact_floats[] = {
    FLOATS(Contact, pose.position, FINITE),   FLOATS(Contact, pose.rotation, FACTOR),
    FLOATS(Contact, normal, FACTOR),          FLOATS(Contact, offset, SPAN),
    FLOATS(Contact, radius, PLUS + SIZE),     FLOATS(Contact, points, SPAN),
    FLOATS(Contact, separation, FINITE),      FLOATS(Contact, size, PLUS + SIZE),
    FLOATS(Contact, max_extent, PLUS + SIZE), FLOATS(Contact, forces, FINITE),
    FLOATS(Contact, friction, PLUS + SIZE),   FLOATS(Contact, restitution, PLUS + UNIT),
    FLOATS(Contact, impulse, FINITE),         {0},
};
static const Floats joint_floats[] = {
    FLOATS(Joint, anchor, PLACE),
    FLOATS(Joint, axis, UNIT),
    FLOATS(Joint, ground, PLACE),
    FLOATS(Joint, length, PLUS + FINITE),
    FLOATS(Joint, ratio, FACTOR),
    FLOATS(Joint, rest_angle, FINITE),
    FLOATS(Joint, angle, FINITE),
    FLOATS(Joint, slip, FINITE),
    FLOATS(Joint, impulses, ZERO),
    FLOATS(Joint, forces, FINITE),
    FLOATS(Joint, reaction, FINITE),
    FLOATS(Joint, torque, FINITE),
    {0},
};

static bool are_in_range(const void *row, const Floats *floats) {
  bool valid = true;
  for (; floats->count; floats++) {
    float most = range_ends[floats->range % PLUS];
    float least = floats->range >= PLUS ? 0.0F : -most;
    for (int32_t i = 0; i < floats->count; i++) {
      valid &= within(((const float *)row)[floats->first + i], least, most);
    }
  }
  return valid;
}

static bool are_same_bits(const void *a, const void *b, size_t bytes) {
  return memcmp(a, b, bytes) == 0;
}

// The first byte is 0, and each is like the next.
bool is_cleared(const void *row, size_t bytes) {
  return *(const char *)row == 0 && are_same_bits(row, (const char *)row + 1, bytes - 1);
}

static bool is_rotation(Vec turn) { return within(dot(turn, turn), 0.99F, 1.01F); }

static bool are_details_valid(const World *world, int32_t index) {
  const BodyDetails *details = &world->details.at[index];
  bool is_character = world->bodies.at[index].flags & BODY_CHARACTER;
  bool valid =
      is_body_given(&details->given) && is_character == (details->character != 0) &&
      details->mass >= 0.0 && details->inertia >= 0.0 &&
      __builtin_fabs(details->center_x) + __builtin_fabs(details->center_y) <= range_ends[SIZE];
  return valid && details->most_mass >= details->mass &&
         details->most_inertia >= details->inertia &&
         details->most_mass + details->most_inertia <= (double)HUGE_FLOAT * HUGE_FLOAT;
}

static bool is_body_valid(const World *world, int32_t index) {
  const Body *body = &world->bodies.at[index];
  return are_in_range(body, body_floats) && are_details_valid(world, index) &&
         are_in_range(&world->poses.at[index], pose_floats) && is_rotation(body->frame.rotation) &&
         within(body->mass, CAROM_MIN_MASS, CAROM_MAX_MASS) &&
         is_below(body->type, CAROM_KINEMATIC + 1) &&
         (body->flags & ~(uint32_t)(BODY_TUMBLING | BODY_REFUSALS | BODY_IN_NET | BODY_CROWDING)) <
             BODY_FLAGS_END &&
         (body->type == CAROM_DYNAMIC ? body->inverse_mass == 1.0F / body->mass
                                      : body->inverse_mass + body->inverse_inertia == 0.0F) &&
         body->age <= world->header.ages && is_below(body->slot, world->awake.count) &&
         is_below(body->next_asleep, world->bodies.count);
}

bool is_kept_surface(const CaromSurface *surface) {
  return is_surface(surface) && vec_bounded(surface->one_way, range_ends[UNIT]) &&
         is_below(surface->sensor, 2) && is_below(surface->detect_sensors, 2);
}

static bool is_shape_valid(const World *world, int32_t index) {
  return is_kept_surface(&world->shapes.at[index].surface);
}

bool is_hull_valid(const Hull *hull) {
  if (hull->count < 1 || hull->count > HULL_CORNERS || !are_in_range(hull, hull_floats)) {
    return false;
  }
  Vec corners[HULL_CORNERS];
  for (int32_t i = 0; i < HULL_CORNERS; i++) {
    corners[i] = hull_corner(hull, i);
  }
  Hull remade = hull_make(corners, hull->count, hull->radius);
  if (hull->count == 2 && (hull->curve | (CURVE_ALL - CURVE_ARC)) == CURVE_ALL) {
    hull_bend(&remade, hull->curve, hull->bend);
  }
  return are_same_bits(&remade, hull, sizeof remade);
}

static bool is_empty(const Box *box) { return all_lanes(*box == box_empty()); }

static bool is_box(const Box *box) {
  return are_in_range(box, box_floats) && box_overlaps(*box, *box);
}

static bool is_proxy_valid(const Proxy *proxy) {
  bool unpaired = is_empty(&proxy->paired);
  if (proxy->tree == TREE_NONE) {
    return is_below(proxy->listed, 2) && is_empty(&proxy->box) && unpaired;
  }
  if (proxy->listed == 1) {
    return is_box(&proxy->box) && (unpaired || is_box(&proxy->paired));
  }
  return proxy->listed == 0 && is_box(&proxy->box) && all_lanes(proxy->paired == proxy->box);
}

static bool is_piece_valid(const World *world, int32_t index) {
  return are_in_range(&world->pieces.at[index], piece_floats) &&
         world->pieces.at[index].age <= world->header.ages &&
         is_hull_valid(&world->hulls.at[index]);
}

static bool is_joint_valid(const World *world, int32_t index) {
  const Joint *joint = &world->joints.at[index];
  return is_below(joint->kind, JOINT_KINDS) && is_below(joint->collide, 2) &&
         pool_live(&world->body_pool, joint->body[1]) && joint->body[0] != joint->body[1] &&
         is_joint_tuning(joint->kind, &joint->tuning) && are_in_range(joint, joint_floats);
}

static bool is_field_valid(const World *world, int32_t index) {
  return is_field_def(&world->fields.at[index].def);
}

static bool is_contact_valid(const World *world, const Contact *contact) {
  for (int32_t side = 0; side < 2; side++) {
    int32_t piece = contact->piece[side];
    if (!pool_live(&world->piece_pool, piece) ||
        world->pieces.at[piece].body != contact->body[side] ||
        world->proxies.at[piece].tree == TREE_NONE) {
      return false;
    }
  }
  return contact->body[0] != contact->body[1] &&
         (contact->flags & ~(uint32_t)(CONTACT_MANIFOLD | CONTACT_COLOR)) < CONTACT_FLAGS_END &&
         are_in_range(contact, contact_floats);
}

typedef bool RowCheck(const World *world, int32_t index);

// Each live row passes the check, and each other is cleared and is in the list of free slots.
static bool is_pool_valid(const World *world, const Pool *pool, const Table *rows, size_t row_bytes,
                          RowCheck *is_row_valid) {
  if (pool->count < 1 || pool->count > SLOT_MASK || rows->count != pool->count ||
      pool->at[0].handle != 0) {
    return false;
  }
  int32_t spare = 0;
  for (int32_t slot = 1; slot < pool->count; slot++) {
    bool live = pool_live(pool, slot);
    spare += !live;
    if ((pool->at[slot].handle & (INT32_MIN | SLOT_MASK)) != slot ||
        !(live ? is_row_valid(world, slot)
               : is_cleared((const char *)rows->at + slot * row_bytes, row_bytes))) {
      return false;
    }
  }
  // A live ticket leads out of range, and a loop uses up the count.
  for (int32_t slot = pool->at[0].next_free; slot; slot = pool->at[slot].next_free) {
    if (!is_below(slot, pool->count) || spare-- == 0) {
      return false;
    }
  }
  return spare == 0;
}

#define IS_POOL_VALID(pool, rows, check)                                                           \
  is_pool_valid(world, &world->pool, &world->rows.raw, sizeof *world->rows.at, check)

// Row 0 of each table is as world_create left it, but that the ground has joints.
static bool are_first_rows_valid(const World *world) {
  Body ground = {.frame.rotation = {1.0F, 0.0F}, .type = CAROM_STATIC, .contacts = NO_END};
  ground.joints = world->bodies.at[0].joints;
  return are_same_bits(&ground, world->bodies.at, sizeof ground) &&
         is_cleared(world->details.at, offsetof(BodyDetails, next_reshaped)) &&
         is_cleared(world->shapes.at, sizeof(Shape)) &&
         is_cleared(world->pieces.at, sizeof(Piece)) &&
         is_cleared(world->joints.at, sizeof(Joint)) && world->awake.at[0] == 0;
}

// The tables that have a row for each slot of another's pool.
static bool are_side_rows_valid(const World *world) {
  bool valid = true;
  for (int32_t i = 0; i < world->poses.count; i++) {
    valid &= pool_live(&world->body_pool, i) || is_cleared(&world->poses.at[i], sizeof(Pose));
  }
  for (int32_t i = 0; i < world->proxies.count; i++) {
    const Proxy *proxy = &world->proxies.at[i];
    valid &= is_proxy_valid(proxy) &&
             (pool_live(&world->piece_pool, i) ||
              (proxy->tree == TREE_NONE && is_cleared(&world->hulls.at[i], sizeof(Hull))));
  }
  return valid;
}

static bool is_header_valid(const World *world) {
  const WorldHeader *header = &world->header;
  return is_world_def(&header->def) && __builtin_fabs(header->time) <= __DBL_MAX__ &&
         within(header->horizon, 0.0F, 2.0F * (float)CAROM_MAX_STEP) &&
         within(header->usual_step, 0.0F, LONGEST_USUAL_STEP) &&
         is_below(header->active_contacts, world->contacts.count + 1) &&
         world->poses.count == world->bodies.count && world->details.count == world->bodies.count &&
         world->hulls.count == world->pieces.count && world->proxies.count == world->pieces.count &&
         world->awake.count > 0;
}

static bool is_liquid_valid(const World *world, int32_t index) {
  return is_liquid_def(&world->liquids.at[index].def);
}

bool are_rows_valid(const World *world) {
  bool valid = is_header_valid(world) && IS_POOL_VALID(body_pool, bodies, is_body_valid) &&
               IS_POOL_VALID(shape_pool, shapes, is_shape_valid) &&
               IS_POOL_VALID(piece_pool, pieces, is_piece_valid) &&
               IS_POOL_VALID(joint_pool, joints, is_joint_valid) && are_first_rows_valid(world) &&
               are_side_rows_valid(world);
  for (int32_t i = 0; valid && i < world->contacts.count; i++) {
    valid = is_contact_valid(world, &world->contacts.at[i]);
  }
  valid = valid && IS_POOL_VALID(field_pool, fields, is_field_valid) &&
          world->header.field_count == pool_live_count(&world->field_pool);
  valid = valid && ((!world->liquid_pool.count && !world->liquids.count) ||
                    IS_POOL_VALID(liquid_pool, liquids, is_liquid_valid));
  for (int32_t i = 0; valid && i < world->areas.count; i++) {
    const AreaPiece *part = &world->areas.at[i];
    valid = pool_live(&world->field_pool, part->field) && is_hull_valid(&part->hull);
  }
  for (int32_t i = 0; valid && i < world->characters.count; i++) {
    const Character *character = &world->characters.at[i];
    valid = pool_live(&world->body_pool, character->body) && is_character_valid(character);
  }
  return valid;
}
