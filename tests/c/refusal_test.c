// Every exported function refuses stale handles and bad values, and then has changed nothing.
#include "scene.h"
#include "world_check.h"

#include <math.h>

#define COUNT(array) ((int32_t)(sizeof(array) / sizeof *(array)))
#define REFUSED(error, call) CHECK((call) == (error) && has_image(world, image))
#define BAD_VALUE(call) REFUSED(CAROM_BAD_VALUE, call)

static CaromHandle world, body, shape, joint, character;
static Bytes image;
// Room for whatever a call writes out.
static union {
  CaromWorldInfo world;
  CaromBodyInfo body;
  CaromJointInfo joint;
  CaromCharacterInfo character;
  CaromSurface surface;
  CaromVec point;
  CaromSection sections[CAROM_MAX_SECTIONS];
  float poses[3];
  uint32_t hash[2];
} out;

// Makes one of each kind in the slots that were freed last.
static void add_members(void) {
  CaromBodyDef def = body_at(CAROM_DYNAMIC, 0, 5);
  body = carom_body_create(world, &def, &(CaromShapeDef){plain, ball}, 1, &shape);
  CaromJointDef hinge = joint_between(CAROM_REVOLUTE, 0, body);
  joint = carom_joint_create(world, &hinge);
  character = carom_character_create(world, &walker);
  CHECK(body > 0 && shape > 0 && joint > 0 && character > 0);
}

static void refuse_body(int32_t error, CaromHandle w, CaromHandle b) {
  REFUSED(error, carom_body_destroy(w, b));
  REFUSED(error, carom_body_read(w, b, &out.body));
  REFUSED(error, carom_body_set(w, b, CAROM_BODY_POSITION, 1, 1));
  REFUSED(error, carom_body_push(w, b, CAROM_IMPULSE, 1, 1, 0, 0, 0));
  REFUSED(error, carom_body_move_to(w, b, 1, 1, 0));
  REFUSED(error, carom_body_to_world(w, b, 1, 1, &out.point));
  REFUSED(error, carom_body_to_local(w, b, 1, 1, &out.point));
  REFUSED(error, carom_shape_create(w, b, &(CaromShapeDef){plain, ball}));
  REFUSED(error, carom_joint_create(w, (CaromJointDef[]){joint_between(CAROM_WELD, body, b)}));
  if (b) {
    REFUSED(error, carom_joint_create(w, (CaromJointDef[]){joint_between(CAROM_WELD, b, body)}));
    REFUSED(error, carom_listen(w, b, 1));
    REFUSED(error, carom_query_contacts(w, b, false));
  }
}

static void refuse_character(int32_t error, CaromHandle w, CaromHandle c) {
  REFUSED(error, carom_character_read(w, c, &out.character));
  REFUSED(error, carom_character_set_velocity(w, c, 1, 1));
  REFUSED(error, carom_character_set_up(w, c, 1, 1));
  REFUSED(error, carom_character_drop(w, c));
}

static void refuse_shape_and_joint(int32_t error, CaromHandle w, CaromHandle s, CaromHandle j) {
  REFUSED(error, carom_shape_destroy(w, s));
  REFUSED(error, carom_shape_read(w, s, &out.surface));
  REFUSED(error, carom_shape_write(w, s, &plain));
  REFUSED(error, carom_joint_destroy(w, j));
  REFUSED(error, carom_joint_set_anchor(w, j, 0, 1, 1));
  REFUSED(error, carom_joint_read(w, j, &out.joint));
  REFUSED(error, carom_joint_tune(w, j, &(CaromJointTuning){0}));
}

static void refuse_world(CaromHandle w) {
  const int32_t error = CAROM_BAD_WORLD;
  refuse_body(error, w, body);
  refuse_character(error, w, character);
  refuse_shape_and_joint(error, w, shape, joint);
  REFUSED(error, carom_world_destroy(w));
  REFUSED(error, carom_world_read(w, &out.world));
  REFUSED(error, carom_world_set_gravity(w, 0, 0));
  REFUSED(error, carom_world_time(w));
  REFUSED(error, carom_world_shift(w, 1, 1));
  REFUSED(error, carom_world_read_motion(w, NULL, 0, 1, 1));
  REFUSED(error, carom_world_write_motion(w, out.poses, 0, NULL, 0, 1, 1));
  REFUSED(error, carom_world_set_time(w, 0));
  REFUSED(error, carom_world_step(w, 0.01));
  REFUSED(error, carom_world_read_poses(w, out.poses, 1, 1, 1, 1));
  REFUSED(error, carom_body_create(w, (CaromBodyDef[]){body_at(0, 0, 0)}, NULL, 0, NULL));
  REFUSED(error, carom_character_create(w, &walker));
  REFUSED(error, carom_cast_ray(w, 0, 0, 1, 1, false, NULL));
  REFUSED(error, carom_cast_shape(w, &ball, 0, 0, 1, 1, false, NULL));
  REFUSED(error, carom_query_point(w, 0, 0, NULL));
  REFUSED(error, carom_query_shape(w, &ball, 0, 0, NULL));
  REFUSED(error, carom_blast(w, &(CaromBlast){.radius = 1}));
  REFUSED(error, carom_world_sections(w, out.sections));
  REFUSED(error, carom_world_reopen(w, out.sections, 1));
  REFUSED(error, carom_world_hash(w, out.hash));
  REFUSED(error, carom_world_save(w, NULL, 0));
  REFUSED(error, carom_world_validate(w));
  CHECK(!carom_world_events(w) && !carom_world_results(w));
}

// Runs the statement with each of the `floats` spoilt in turn, as `v`.
#define WITH_EACH_SPOILT(bad, count, statement)                                                    \
  for (int32_t spoilt = 0; spoilt < (count); spoilt++) {                                           \
    float v[] = {1, 1, 1, 1, 1};                                                                   \
    v[spoilt] = bad;                                                                               \
    BAD_VALUE(statement);                                                                          \
  }

static void refuse_arguments(float bad) {
  WITH_EACH_SPOILT(bad, 2, carom_world_shift(world, v[0], v[1]));
  WITH_EACH_SPOILT(bad, 2, carom_world_set_gravity(world, v[0], v[1]));
  WITH_EACH_SPOILT(bad, 3, carom_world_read_poses(world, out.poses, 1, v[0], v[1], v[2]));
  WITH_EACH_SPOILT(bad, 5, carom_body_push(world, body, 3, v[0], v[1], v[2], v[3], v[4]));
  WITH_EACH_SPOILT(bad, 3, carom_body_move_to(world, body, v[0], v[1], v[2]));
  WITH_EACH_SPOILT(bad, 2, carom_body_to_world(world, body, v[0], v[1], &out.point));
  WITH_EACH_SPOILT(bad, 2, carom_body_to_local(world, body, v[0], v[1], &out.point));
  WITH_EACH_SPOILT(bad, 2, carom_body_set(world, body, CAROM_BODY_POSITION, v[0], v[1]));
  WITH_EACH_SPOILT(bad, 2, carom_body_set(world, body, CAROM_BODY_VELOCITY, v[0], v[1]));
  WITH_EACH_SPOILT(bad, 2, carom_character_set_velocity(world, character, v[0], v[1]));
  WITH_EACH_SPOILT(bad, 4, carom_cast_ray(world, v[0], v[1], v[2], v[3], false, NULL));
  WITH_EACH_SPOILT(bad, 4, carom_cast_shape(world, &ball, v[0], v[1], v[2], v[3], false, NULL));
  WITH_EACH_SPOILT(bad, 2, carom_query_point(world, v[0], v[1], NULL));
  WITH_EACH_SPOILT(bad, 2, carom_query_shape(world, &ball, v[0], v[1], NULL));
  WITH_EACH_SPOILT(
      bad, 4,
      carom_blast(world,
                  (CaromBlast[]){{.position = {v[0], v[1]}, .radius = v[2], .impulse = v[3]}}));
  BAD_VALUE(carom_world_step(world, bad));
  for (int32_t property = 0; property < CAROM_BODY_FIXED_ROTATION; property++) {
    BAD_VALUE(carom_body_set(world, body, property, bad, 0));
  }
}

// Runs the statement with each word of a copy, `def`, spoilt in turn, from one field to another.
#define WITH_FIELDS_SPOILT(bad, good, first, last, statement)                                      \
  for (__typeof__((void)0, good) def = (good), *once = &def; once; once = NULL) {                  \
    for (float *word = (float *)&def.first; word < (float *)(&def.last + 1); word++) {             \
      *word = bad;                                                                                 \
      BAD_VALUE(statement);                                                                        \
      def = (good);                                                                                \
    }                                                                                              \
  }

static void refuse_fields(float bad) {
  CaromBodyDef still = body_at(CAROM_DYNAMIC, 0, 0);
  CaromShapeDef box = {plain, crate};
  CaromJointDef hinge = joint_between(CAROM_REVOLUTE, 0, body);
  CaromCollision collision = {.normal = {1, 0}};
  WITH_FIELDS_SPOILT(bad, earth, gravity, substeps, carom_world_create(&def));
  WITH_FIELDS_SPOILT(bad, still, type, gravity_scale,
                     carom_body_create(world, &def, &box, 1, NULL));
  WITH_FIELDS_SPOILT(bad, box, surface, surface.one_way,
                     carom_body_create(world, &still, (CaromShapeDef[]){box, def}, 2, NULL));
  WITH_FIELDS_SPOILT(bad, box, geometry, geometry.radius, carom_shape_create(world, body, &def));
  WITH_FIELDS_SPOILT(bad, box, geometry.offset, geometry.angle,
                     carom_shape_create(world, body, &def));
  WITH_FIELDS_SPOILT(bad, plain, density, one_way, carom_shape_write(world, shape, &def));
  WITH_FIELDS_SPOILT(bad, crate, kind, radius, carom_query_shape(world, &def, 0, 0, NULL));
  WITH_FIELDS_SPOILT(bad, crate, offset, angle, carom_query_shape(world, &def, 0, 0, NULL));
  WITH_FIELDS_SPOILT(bad, crate, kind, radius,
                     carom_cast_shape(world, &def, 0, 0, 1, 1, false, NULL));
  WITH_FIELDS_SPOILT(bad, crate, offset, angle,
                     carom_cast_shape(world, &def, 0, 0, 1, 1, false, NULL));
  WITH_FIELDS_SPOILT(bad, hinge, anchor_a, tuning, carom_joint_create(world, &def));
  WITH_FIELDS_SPOILT(bad, hinge.tuning, parts, break_torque, carom_joint_tune(world, joint, &def));
  CaromJointDef bead = joint_between(CAROM_PATH, 0, body);
  bead.path = (CaromPath){.points = (const Vec[]){{0, 0}, {1, 0}}, .count = 2};
  WITH_FIELDS_SPOILT(bad, bead, anchor_a, tuning, carom_joint_create(world, &def));
  WITH_FIELDS_SPOILT(bad, bead, path.start, path.start, carom_joint_create(world, &def));
  WITH_FIELDS_SPOILT(bad, walker, position, mass, carom_character_create(world, &def));
  WITH_FIELDS_SPOILT(bad, collision, a, b, carom_resolve_collision(&def, &(CaromResolution){0}));
}

static void refuse_null_pointers(void) {
  CaromBodyDef still = body_at(CAROM_DYNAMIC, 0, 0);
  BAD_VALUE(carom_resolve_collision(NULL, &(CaromResolution){0}));
  BAD_VALUE(carom_resolve_collision(&(CaromCollision){.normal = {1, 0}}, NULL));
  BAD_VALUE(carom_world_create(NULL));
  BAD_VALUE(carom_world_read(world, NULL));
  BAD_VALUE(carom_shape_create(world, body, NULL));
  BAD_VALUE(carom_shape_read(world, shape, NULL));
  BAD_VALUE(carom_shape_write(world, shape, NULL));
  BAD_VALUE(carom_body_create(world, NULL, NULL, 0, NULL));
  BAD_VALUE(carom_body_create(world, &still, NULL, 1, NULL));
  BAD_VALUE(carom_body_read(world, body, NULL));
  BAD_VALUE(carom_body_to_world(world, body, 0, 0, NULL));
  BAD_VALUE(carom_body_to_local(world, body, 0, 0, NULL));
  BAD_VALUE(carom_joint_create(world, NULL));
  BAD_VALUE(carom_joint_read(world, joint, NULL));
  BAD_VALUE(carom_joint_tune(world, joint, NULL));
  BAD_VALUE(carom_cast_ray(world, 0, 0, 1, 1, false, &(CaromFilter){.ignore_count = 1}));
  BAD_VALUE(carom_cast_shape(world, NULL, 0, 0, 1, 1, false, NULL));
  BAD_VALUE(carom_query_shape(world, NULL, 0, 0, NULL));
  BAD_VALUE(carom_character_create(world, NULL));
  BAD_VALUE(carom_character_read(world, character, NULL));
  BAD_VALUE(carom_world_sections(world, NULL));
  BAD_VALUE(carom_world_reopen(world, NULL, 1));
  BAD_VALUE(carom_world_hash(world, NULL));
  BAD_VALUE(carom_world_save(world, NULL, INT32_MAX));
  BAD_VALUE(carom_world_load(NULL, 1000));
}

static void refuse_nonsense(void) {
  CaromBodyDef still = body_at(CAROM_DYNAMIC, 0, 0);
  BAD_VALUE(carom_resolve_collision(&(CaromCollision){0}, &(CaromResolution){0}));
  BAD_VALUE(carom_world_step(world, -0.01));
  BAD_VALUE(carom_world_step(world, 0.26));
  BAD_VALUE(carom_world_set_time(world, NAN));
  BAD_VALUE(carom_world_set_time(world, INFINITY));
  BAD_VALUE(carom_body_create(world, &still, &(CaromShapeDef){plain, ball}, -1, NULL));
  BAD_VALUE(carom_body_set(world, body, -1, 0, 0));
  BAD_VALUE(carom_body_set(world, body, CAROM_BODY_CHARGE + 1, 0, 0));
  BAD_VALUE(carom_body_set(world, body, CAROM_BODY_INERTIA, -1, 0));
  BAD_VALUE(carom_field_create(world, &(CaromFieldDef){.kind = CAROM_FIELD_FLUID}, NULL));
  BAD_VALUE(carom_body_set(world, body, CAROM_BODY_TYPE, 3, 0));
  BAD_VALUE(carom_body_set(world, body, CAROM_BODY_MASS, -1, 0));
  BAD_VALUE(carom_body_push(world, body, 4, 0, 0, 0, 0, 0));
  BAD_VALUE(carom_joint_tune(world, joint, &(CaromJointTuning){.min = 1}));
  BAD_VALUE(carom_joint_create(world, (CaromJointDef[]){joint_between(CAROM_WELD, body, body)}));
  BAD_VALUE(carom_blast(world, &(CaromBlast){.radius = -1}));
  BAD_VALUE(carom_world_load(image.at, -1));
}

int main(void) {
  CaromHandle gone = carom_world_create(&earth);
  CHECK(carom_world_destroy(gone) == CAROM_OK);
  world = make_scene(30);
  add_members();
  CaromHandle stale[] = {body, shape, joint, character};
  CHECK(carom_body_destroy(world, character) == CAROM_OK);
  CHECK(carom_body_destroy(world, body) == CAROM_OK);
  add_members();
  CHECK(((body ^ stale[0]) & SLOT_MASK) == 0 && ((world ^ gone) & SLOT_MASK) == 0);
  image = image_of(world);

  refuse_world(gone);
  refuse_body(CAROM_BAD_HANDLE, world, stale[0]);
  refuse_shape_and_joint(CAROM_BAD_HANDLE, world, stale[1], stale[2]);
  refuse_character(CAROM_BAD_HANDLE, world, stale[3]);
  refuse_character(CAROM_BAD_HANDLE, world, body);
  CaromHandle never[] = {0, -1, 1000, SLOT_MASK, INT32_MAX, INT32_MIN, INT32_MIN + 2};
  for (int32_t i = 0; i < COUNT(never); i++) {
    refuse_world(never[i]);
    refuse_body(CAROM_BAD_HANDLE, world, never[i]);
    refuse_shape_and_joint(CAROM_BAD_HANDLE, world, never[i], never[i]);
    refuse_character(CAROM_BAD_HANDLE, world, never[i]);
  }
  float bad[] = {NAN, INFINITY, -INFINITY, 3e38F, -3e38F};
  for (int32_t i = 0; i < COUNT(bad); i++) {
    refuse_arguments(bad[i]);
    refuse_fields(bad[i]);
  }
  refuse_null_pointers();
  refuse_nonsense();
  check_world(world);
  free(image.at);
  return carom_world_destroy(world);
}
