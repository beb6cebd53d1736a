#include "continuous/brittle.h"

#include "continuous/candidates.h"
#include "continuous/paths.h"
#include "direct/assembly.h"
#include "dynamics/bodies.h"
#include "dynamics/contact_lanes.h"
#include "dynamics/motion.h"
#include "state/links.h"
#include "state/overruled.h"

// Shapes that would give way within this share of each other do so together.
#define TIE 1.0001F

static void shatter(World *world, const StepContext *context, const Contact *contact,
                    int32_t side) {
  Meeting meeting = meeting_now(world, context, contact);
  note_shattered(world, contact->piece[side], contact->piece[!side], meeting.point,
                 side ? neg(meeting.normal) : meeting.normal);
}

// The share of the round's impulses at which the piece on that side gives way to the other body.
static float breaking_share(const World *world, const StepContext *context, const Contact *contact,
                            int32_t side) {
  const Assembly *assembly = &context->assembly;
  float left = break_impulse_of(world, contact->piece[side]);
  float asked = 0.0F;
  for (int32_t g = 0; g < assembly->groups.count && left < HUGE_FLOAT; g++) {
    const RowGroup *group = &assembly->groups.at[g];
    const Contact *other = group->is_joint ? NULL : &world->contacts.at[group->index];
    int32_t own = other && other->body[1] == contact->body[side];
    if (!other || other->body[!own] != contact->body[!side] ||
        !break_together(world, other->piece[own], contact->piece[side])) {
      continue;
    }
    left -= context->slots.at[group->index].struck ? other->impulse : 0.0F;
    for (int32_t i = group->first; i < group->first + group->count; i++) {
      asked += is_normal_row(group, &assembly->sources.at[i])
                   ? (float)assembly->system.rows.at[i].impulse
                   : 0.0F;
    }
  }
  left = maxf(left, 0.0F);
  return asked > left ? left / asked : 1.0F;
}

float shatter_in_round(World *world, StepContext *context) {
  const Assembly *assembly = &context->assembly;
  float least = 1.0F;
  for (int32_t pass = 0; pass < (least < 1.0F ? 2 : 1); pass++) {
    for (int32_t end = 0; end < 2 * assembly->groups.count; end++) {
      const RowGroup *group = &assembly->groups.at[end_owner(end)];
      if (group->is_joint || !(world->contacts.at[group->index].flags & CONTACT_BRITTLE)) {
        continue;
      }
      const Contact *contact = &world->contacts.at[group->index];
      float share = breaking_share(world, context, contact, end_side(end));
      least = minf(least, share);
      if (pass == 1 && share < 1.0F && share <= TIE * least) {
        shatter(world, context, contact, end_side(end));
      }
    }
  }
  return least;
}

// The lane's impulses would otherwise start every sub-step that is left.
static void withdraw_lane(World *world, StepContext *context, int32_t index) {
  ContactLane lane = lane_in_slot(context, &context->slots.at[index]);
  world->contacts.at[index].impulse += finite_or_zero(LANE(lane.batch->total, lane.lane));
  ContactBatch undoing = *lane.batch;
  F4 sign = keep(~all_but_lane(lane.lane), splat(-1.0F));
  undoing.points[0].impulse *= sign;
  undoing.points[1].impulse *= sign;
  undoing.friction_impulse *= sign;
  Motions motions = context_motions(context);
  contacts_prepare(&undoing, rolling_impulses(context, &undoing) * sign, &motions,
                   &context->params);
  drop_lane(context, index);
}

void release_shattered(World *world, StepContext *context, int32_t first) {
  for (int32_t i = first; i < world->shattered.count; i++) {
    int32_t piece = world->shattered.at[i].piece;
    EACH_CONTACT(end, world, &world->bodies.at[world->pieces.at[piece].body]) {
      int32_t index = end_owner(end);
      Contact *contact = &world->contacts.at[index];
      if (index < context->slots.count && !(contact->flags & CONTACT_PASSIVE) &&
          break_together(world, contact->piece[end_side(end)], piece)) {
        switch_off(world, contact);
        context->slots.at[index].use = USE_NONE;
        if (context->slots.at[index].lane) {
          withdraw_lane(world, context, index);
        }
      }
    }
  }
}

// The fastest that either body, or one that is near either, went when the step began.
static float speed_around(const World *world, const Contact *contact) {
  float speed = 0.0F;
  for (int32_t side = 0; side < 2; side++) {
    const Body *body = &world->bodies.at[contact->body[side]];
    for (End end = body->type == CAROM_DYNAMIC ? body->contacts : NO_END; end != NO_END;
         end = contact_link(world, end)->next) {
      const Contact *near = &world->contacts.at[end_owner(end)];
      for (int32_t i = 0; i < 2 && (near->flags & CONTACT_NEAR); i++) {
        const Body *other = &world->bodies.at[near->body[i]];
        speed = maxf(speed, furthest_move(other->velocity, other->max_extent));
      }
    }
  }
  return speed;
}

// What a constraint gave beyond the limit goes back, but makes nothing faster than the blow was.
static void give_back(World *world, Continuous *continuous, int32_t index, float impulse,
                      float speed) {
  StepContext *context = continuous->context;
  Contact *contact = &world->contacts.at[index];
  Vec normal = meeting_now(world, context, contact).normal;
  const Body *bodies[2] = {&world->bodies.at[contact->body[0]],
                           &world->bodies.at[contact->body[1]]};
  impulse = minf(impulse, speed / (bodies[0]->inverse_mass + bodies[1]->inverse_mass));
  for (int32_t side = 0; side < 2; side++) {
    if (bodies[side]->type == CAROM_DYNAMIC && bodies[side]->slot) {
      float change = (side ? -impulse : impulse) * bodies[side]->inverse_mass;
      deflect(world, continuous, bodies[side], motion_of(scale(normal, change), 0.0F));
      pair_widened_proxies(world, context);
      continuous->round++;
      predict_around(world, continuous, bodies[side]);
    }
  }
}

static void test_constraint(World *world, Continuous *continuous, int32_t index) {
  StepContext *context = continuous->context;
  const Contact *contact = &world->contacts.at[index];
  float load = context->loads.at[index];
  float limits[2];
  for (int32_t side = 0; side < 2; side++) {
    const Body *body = &world->bodies.at[contact->body[side]];
    float weight = body->mass * length(linear_part(applied_acceleration(world, body)));
    load = maxf(load, body->type == CAROM_DYNAMIC ? weight : 0.0F);
    limits[side] = break_impulse_of(world, contact->piece[side]);
  }
  int32_t weaker = limits[1] < limits[0];
  float excess = contact->impulse - load * context->now - limits[weaker];
  if (context->slots.at[index].lane) {
    ContactLane lane = lane_in_slot(context, &context->slots.at[index]);
    excess += LANE(lane.batch->total, lane.lane);
  }
  // Where nothing moves, a load that grows is no blow.
  float speed = excess > 0.0F ? speed_around(world, contact) : 0.0F;
  if (speed > speed_for(context, LEAST_BLOW_SPEED, contact->size)) {
    int32_t first = world->shattered.count;
    shatter(world, context, contact, weaker);
    release_shattered(world, context, first);
    give_back(world, continuous, index, excess, speed);
  }
}

void shatter_under_constraints(World *world, Continuous *continuous) {
  StepContext *context = continuous->context;
  int32_t count = context->slots.count;
  if (!RESERVE(context->loads, count)) {
    world->out_of_memory = true;
    return;
  }
  for (int32_t index = 0; index < count; index++) {
    const Contact *contact = &world->contacts.at[index];
    if (index == context->loads.count) {
      APPEND(context->loads, context->now > 0.0F ? 0.0F : contact->forces[0] + contact->forces[1]);
    }
    if ((contact->flags & (CONTACT_BRITTLE | CONTACT_PASSIVE)) == CONTACT_BRITTLE &&
        context->now > 0.0F && has_constraint(&context->slots.at[index])) {
      test_constraint(world, continuous, index);
    }
  }
}
