// Queries against brute force over each shape's hulls, in a world that keeps changing.
#include "geometry/cut.h"
#include "hull_check.h"

#define BODIES 40
#define UNSURE 2e-3 // nearer than this to a border, either answer is right

typedef struct {
  CaromHandle body, shape;
  Transform frame;
  HullTable hulls;
} Thing;

static CaromHandle world;
static Thing things[BODIES];
static const Hull point_hull = {.count = 1};

static CaromGeometry random_geometry(void) {
  static Vec points[12];
  static uint16_t cells[12];
  static CaromTileMap map = {.columns = 4, .rows = 3, .cells = cells};
  static const int32_t count = 12;
  for (int32_t i = 0; i < count; i++) {
    points[i] = scale(rotation_of(2.0F * PI * (float)i / (float)count), random_between(0.3F, 1.5F));
    cells[i] = random_below(3) > 0;
  }
  CaromGeometry geometry = {
      .count = count, .ring_count = 1, .points = points, .ring_sizes = &count, .tiles = &map};
  geometry.kind = random_below(CAROM_TILES + 1);
  geometry.width = random_between(0.6F, 1.0F);
  geometry.height = random_between(0.6F, 2.0F);
  geometry.length = geometry.height;
  geometry.loop = geometry.kind == CAROM_ARC;
  geometry.kind = geometry.loop ? CAROM_CHAIN : geometry.kind;
  map.cell_size = vec(geometry.width, geometry.width);
  geometry.radius = geometry.kind == CAROM_BOX && random_below(2) ? 0 : random_between(0.1F, 0.3F);
  geometry.offset = random_vec(0.5F);
  return geometry;
}

static void replace(Thing *thing) {
  CHECK(!thing->body || carom_body_destroy(world, thing->body) == CAROM_OK);
  CaromBodyDef def = {.type = random_below(3), .position = random_vec(10.0F), .enabled = true};
  def.angle = random_between(-3.0F, 3.0F);
  def.awake = random_below(2);
  CaromShapeDef shape = {CAROM_DEFAULT_SURFACE(), random_geometry()};
  thing->body = carom_body_create(world, &def, &shape, 1, &thing->shape);
  thing->frame = (Transform){def.position, rotation_of(def.angle)};
  thing->hulls.count = 0;
  CHECK(thing->body > 0 && cut_geometry(&shape.geometry, &thing->hulls) == CAROM_OK);
}

static double separation_to(const Thing *thing, const Hull *hulls, int32_t count, Transform frame) {
  double separation = HUGE_FLOAT;
  for (int32_t i = 0; i < thing->hulls.count * count; i++) {
    separation =
        __builtin_fmin(separation, true_separation(&thing->hulls.at[i / count], thing->frame,
                                                   &hulls[i % count], frame));
  }
  return separation;
}

static double separation_at(const Thing *thing, Vec point) {
  return separation_to(thing, &point_hull, 1, (Transform){point, {1.0F, 0.0F}});
}

static double separation_to_segment(const Thing *thing, Vec from, Vec to) {
  Hull segment = hull_make((Vec[]){from, to}, 2, 0.0F);
  return separation_to(thing, &segment, 1, (Transform){{0.0F, 0.0F}, {1.0F, 0.0F}});
}

static void check_ray_hit(const Thing *thing, const CaromCastHit *hit, Vec from, Vec to) {
  Vec direction = unit(sub(to, from));
  CHECK_NEAR(length(sub(lerp(from, to, hit->fraction), hit->point)), 0.0, 1e-4);
  CHECK_NEAR(separation_at(thing, hit->point), 0.0, 1e-4);
  // A ray that starts inside passes over that solid, and may meet the shape again.
  Vec before = add_scaled(hit->point, direction, -UNSURE);
  CHECK((separation_at(thing, from) > 0.0 ? separation_to_segment(thing, from, before)
                                          : separation_at(thing, before)) > -1e-5);
  CHECK(dot(hit->normal, direction) <= 0.0F);
  CHECK_NEAR(length(hit->normal), 1.0, 1e-4);
  CHECK(separation_at(thing, add_scaled(hit->point, hit->normal, 2e-4F)) > 0.0);
}

static int32_t check_ray(Vec from, Vec to) {
  int32_t nearest_count = carom_cast_ray(world, from.x, from.y, to.x, to.y, false, NULL);
  const CaromCastHit *hits = carom_world_results(world);
  CaromHandle nearest = nearest_count > 0 ? hits[0].shape : 0;
  int32_t count = carom_cast_ray(world, from.x, from.y, to.x, to.y, true, NULL);
  hits = carom_world_results(world);
  CHECK(nearest == (count > 0 ? hits[0].shape : 0));
  for (const Thing *thing = things; thing < things + BODIES; thing++) {
    int32_t found = 0;
    for (int32_t i = 0; i < count; i++) {
      CHECK(i == 0 || hits[i - 1].fraction <= hits[i].fraction);
      if (hits[i].shape == thing->shape) {
        found++;
        check_ray_hit(thing, &hits[i], from, to);
      }
    }
    CHECK(found == 1 || (found == 0 && (separation_at(thing, from) < UNSURE ||
                                        separation_to_segment(thing, from, to) > -UNSURE)));
  }
  return count;
}

static void check_overlaps(int32_t count, const Hull *hulls, int32_t hull_count, Vec at) {
  const CaromHandle *shapes = carom_world_results(world);
  for (const Thing *thing = things; thing < things + BODIES; thing++) {
    int32_t found = 0;
    for (int32_t i = 0; i < count; i++) {
      found += shapes[i] == thing->shape;
    }
    double separation = separation_to(thing, hulls, hull_count, (Transform){at, {1.0F, 0.0F}});
    CHECK(found == (separation < 0.0) || (found <= 1 && __builtin_fabs(separation) < UNSURE));
  }
}

static void check_shape_cast(const CaromGeometry *geometry, const HullTable *hulls, Vec from,
                             Vec to) {
  int32_t count = carom_cast_shape(world, geometry, from.x, from.y, to.x, to.y, false, NULL);
  const CaromCastHit *hit = carom_world_results(world);
  float end = count > 0 ? hit->fraction : 1.0F;
  for (const Thing *thing = things; thing < things + BODIES; thing++) {
    bool struck = count > 0 && hit->shape == thing->shape;
    for (int32_t i = 1; i <= 8 && separation_to_segment(thing, from, to) < 5.0; i++) {
      Transform frame = {lerp(from, to, end * (float)i / 8), {1.0F, 0.0F}};
      double separation = separation_to(thing, hulls->at, hulls->count, frame);
      CHECK(end == 0.0F || separation > -UNSURE);
      CHECK(!struck || i < 8 || separation < UNSURE);
    }
  }
}

static void check_contacts(void) {
  int32_t count = carom_query_contacts(world, 0, false);
  const CaromContact *contacts = carom_world_results(world);
  for (int32_t pair = 0; pair < BODIES * BODIES; pair++) {
    const Thing *a = &things[pair / BODIES];
    const Thing *b = &things[pair % BODIES];
    CaromBodyInfo info;
    if (a == b || carom_body_read(world, a->body, &info) < 0 || info.def.type != CAROM_DYNAMIC) {
      continue;
    }
    int32_t found = 0;
    for (int32_t i = 0; i < count; i++) {
      found += (contacts[i].a == a->shape && contacts[i].b == b->shape) ||
               (contacts[i].a == b->shape && contacts[i].b == a->shape);
    }
    double separation = separation_to(a, b->hulls.at, b->hulls.count, b->frame);
    CHECK(found == (separation < 0.0) || (found <= 1 && __builtin_fabs(separation) < UNSURE));
  }
}

int main(void) {
  world = carom_world_create(&(CaromWorldDef){.substeps = 4, .sleep = true});
  for (int32_t i = 0; i < BODIES; i++) {
    replace(&things[i]);
  }
  int32_t hits = 0;
  HullTable hulls = {0};
  for (int32_t round = 0; round < 1500; round++) {
    replace(&things[random_below(BODIES)]);
    Vec from = random_vec(12.0F);
    Vec to = random_vec(12.0F);
    to.x = round % 7 == 0 ? from.x : to.x;
    hits += check_ray(from, to);
    check_overlaps(carom_query_point(world, to.x, to.y, NULL), &point_hull, 1, to);
    if (round % 10 == 0) {
      CaromGeometry geometry = random_geometry();
      hulls.count = 0;
      CHECK(cut_geometry(&geometry, &hulls) == CAROM_OK);
      check_overlaps(carom_query_shape(world, &geometry, to.x, to.y, NULL), hulls.at, hulls.count,
                     to);
      check_shape_cast(&geometry, &hulls, from, to);
    }
    if (round % 150 == 0) {
      check_contacts();
    }
  }
  CHECK(hits > 1000);
  table_free(&hulls.raw);
  return carom_world_destroy(world);
}
