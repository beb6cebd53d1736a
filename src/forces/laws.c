#include "forces/laws.h"

#include "base/sort.h"
#include "base/trig.h"
#include "geometry/overlap.h"
#include "state/links.h"

// So small a power that (r^p - 1) / p is the logarithm to a float's last place.
#define LOGARITHM_POWER 0x1p-26F

// By multiplications and square roots, which every machine rounds alike.
static double raised(double base, float power) {
  double result = 1.0;
  float left = absf(power);
  for (float part = 1.0F; left > 0.0F && base != 1.0; base = __builtin_sqrt(base)) {
    while (left >= part) {
      result *= base;
      left -= part;
    }
    part *= 0.5F;
  }
  return power < 0.0F ? 1.0 / result : result;
}

static Vec place_in(const Field *field, const Body *body, F4 travel) {
  return add(sub(body->frame.position, field->def.position), linear_part(travel));
}

// Null for a part of another field's area, or one that is not near the box.
static const Hull *part_near(const World *world, const FieldView *view, int32_t i, Box box) {
  const AreaPiece *part = &world->areas.at[view->parts ? key_low(view->parts[i]) : i];
  bool near = &world->fields.at[part->field] == view->field && box_overlaps(part->box, box);
  return near ? &part->hull : NULL;
}

float coupling_in(const World *world, const FieldView *view, int32_t index, F4 travel) {
  const Field *field = view->field;
  const Body *body = &world->bodies.at[index];
  Vec place = place_in(field, body, travel);
  if (!field_may_reach(world, field, body, place)) {
    return 0.0F;
  }
  bool inside = !field->has_area;
  for (int32_t i = 0; i < view->count && !inside; i++) {
    const Hull *part = part_near(world, view, i, box_at(place));
    inside = part && hull_holds(part, place);
  }
  bool by_charge = field->def.by_charge || field->def.kind == CAROM_FIELD_MAGNETIC;
  return !inside ? 0.0F : (by_charge ? world->details.at[index].given.charge : body->mass);
}

// About the centre of mass.
static AreaMoments submerged(const World *world, const FieldView *view, const Body *body,
                             F4 travel) {
  const Field *field = view->field;
  AreaMoments sum = {0};
  Vec place = place_in(field, body, travel);
  if (!field_may_reach(world, field, body, place)) {
    return sum;
  }
  Vec rotation = rotate(body->frame.rotation, rotation_of(travel[2]));
  Transform frame = {neg(rotate(rotation, body->local_center)), rotation};
  EACH_PIECE(piece, world, body) {
    const CaromSurface *surface = piece_surface(world, piece);
    const Hull *hull = &world->hulls.at[piece];
    Box box = hull_box(hull, frame) + box_at(place);
    bool displaces = !surface->sensor && (surface->category & field->def.mask);
    for (int32_t i = 0; displaces && i < view->count; i++) {
      const Hull *part = part_near(world, view, i, box);
      if (part) {
        add_overlap(&sum, hull, frame, part, (Transform){neg(place), {1.0F, 0.0F}});
      }
    }
  }
  return sum;
}

// Each part of the displaced fluid is lifted against gravity, and dragged towards the flow.
static void add_fluid(Load *load, const World *world, const CaromFieldDef *def, AreaMoments wet,
                      F4 relative) {
  if (!(wet.area > 0.0F)) {
    return;
  }
  Vec push = add_scaled(world->header.def.gravity, linear_part(relative), def->drag);
  float spin = def->drag * relative[2];
  F4 force = motion_of(add_scaled(scale(push, wet.area), left_of(wet.first), spin),
                       cross(wet.first, push) + spin * wet.polar);
  load->force -= finite_or_zero4(force * def->density);
  load->resistance += (F4){wet.area, wet.area, absf(wet.polar), 0.0F} * (def->density * def->drag);
  load->arm = scale(wet.first, inverse_or_zero(wet.area));
  // A thin layer's spread gives its width, which is the waterline's.
  float spread = absf(wet.polar) * inverse_or_zero(wet.area);
  float width = rootf(12.0F * maxf(spread - dot(load->arm, load->arm), 0.0F));
  load->stiffness += finite_or_zero4((F4){1.0F, 0.0F, spread, 0.0F} *
                                     (width * def->density * length(world->header.def.gravity)));
  load->surfaced |= wet.partial;
}

INLINE double tamed(double value) {
  return value > CAROM_MAX_FORCE ? CAROM_MAX_FORCE
                                 : (value < -CAROM_MAX_FORCE ? -CAROM_MAX_FORCE : value);
}

// A force that does not grow towards the centre needs no core.
static double core_for(const Body *body, float power) {
  return power > 0.0F ? core_radius(body) : CAROM_MIN_SIZE;
}

void add_load_in(Load *load, const World *world, const FieldView *view, int32_t index, F4 travel,
                 F4 velocity) {
  const Field *field = view->field;
  const CaromFieldDef *def = &field->def;
  const Body *body = &world->bodies.at[index];
  F4 relative = velocity - motion_of(def->flow, 0.0F);
  if (def->kind == CAROM_FIELD_FLUID) {
    add_fluid(load, world, def, submerged(world, view, body, travel), relative);
    return;
  }
  double factor = def->kind == CAROM_FIELD_MUTUAL ? 0.0F : coupling_in(world, view, index, travel);
  Vec direction = def->force;
  if (factor == 0.0) {
    return;
  }
  if (def->kind == CAROM_FIELD_MAGNETIC) {
    load->turning += (float)tamed(factor * def->strength);
    return;
  }
  if (def->kind == CAROM_FIELD_POINT) {
    direction = place_in(field, body, travel);
    double distance = maxf(length(direction), (float)core_for(body, def->power));
    factor *= -def->strength * raised(distance, -1.0F - def->power);
  } else if (def->kind == CAROM_FIELD_DRAG) {
    direction = linear_part(relative);
    float quadratic = def->quadratic * length(direction);
    float slope = def->linear + 2.0F * quadratic;
    factor = -(def->linear + quadratic);
    load->resistance += (F4){slope, slope, 0.0F, 0.0F};
  }
  load->force +=
      (F4){(float)tamed(factor * direction.x), (float)tamed(factor * direction.y), 0.0F, 0.0F};
}

void add_load(Load *load, const World *world, const Field *field, int32_t index, F4 travel,
              F4 velocity) {
  FieldView view = whole_field(world, field);
  add_load_in(load, world, &view, index, travel, velocity);
}

Vec field_acceleration(const World *world, const Field *field, Vec point, float core) {
  const CaromFieldDef *def = &field->def;
  Vec place = sub(point, def->position);
  bool acts = def->kind <= CAROM_FIELD_POINT && !def->by_charge &&
              (!field->has_area || box_overlaps(field->box, box_at(place)));
  bool inside = !field->has_area;
  FieldView view = whole_field(world, field);
  for (int32_t i = 0; acts && i < view.count && !inside; i++) {
    const Hull *part = part_near(world, &view, i, box_at(place));
    inside = part && hull_holds(part, place);
  }
  if (!acts || !inside || def->kind == CAROM_FIELD_UNIFORM) {
    return acts && inside ? def->force : vec(0.0F, 0.0F);
  }
  double factor = -def->strength * raised(maxf(length(place), core), -1.0F - def->power);
  return vec((float)tamed(factor * place.x), (float)tamed(factor * place.y));
}

double central_potential(double distance, double core, float power) {
  double outer = distance > core ? distance : core;
  float rise = power == 1.0F ? LOGARITHM_POWER : 1.0F - power;
  double level = raised(outer, rise);
  double share = distance / outer;
  return (level - (power == 1.0F)) / rise - 0.5 * level * (1.0 - share * share);
}

double potential_energy(const World *world, const FieldView *view, int32_t index) {
  const Field *field = view->field;
  const CaromFieldDef *def = &field->def;
  const Body *body = &world->bodies.at[index];
  if (def->kind > CAROM_FIELD_POINT) {
    return 0.0;
  }
  double distance = length(place_in(field, body, splat(0.0F)));
  return coupling_in(world, view, index, splat(0.0F)) *
         (def->kind == CAROM_FIELD_UNIFORM
              ? -dot(def->force, body->frame.position)
              : def->strength *
                    central_potential(distance, core_for(body, def->power), def->power));
}
