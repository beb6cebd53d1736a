// The checks on the soft bodies' tables, for a world whose bodies, shapes and pieces are valid.
#include "base/motion.h"
#include "persist/validate.h"
#include "state/softs.h"

// With room for all that a step can work out.
#define FAR (8.0F * CAROM_MAX_COORDINATE)
#define LARGE (8.0F * CAROM_MAX_SIZE)

static bool is_motion(F4 motion) {
  return all_lanes(abs4(motion) <= HUGE_FLOAT) && motion[3] == 0.0F;
}

static bool is_soft_body(const World *world, int32_t body) {
  return pool_live(&world->body_pool, body) && (world->bodies.at[body].flags & BODY_SOFT);
}

static bool is_row_valid(const World *world, const Soft *soft) {
  const Body *body = &world->bodies.at[soft->body];
  const Shape *shape = &world->shapes.at[body->shapes];
  return body->type == CAROM_DYNAMIC && !(body->flags & BODY_CHARACTER) && body->shapes &&
         !shape->next && !shape->tile_map && is_soft_surface(&shape->surface) &&
         world->details.at[soft->body].given.has_center && is_soft_material(&soft->material) &&
         soft->node_count <= CAROM_MAX_SOFT_NODES && soft->outline_count >= ELEMENT_NODES &&
         soft->outline_count <= soft->node_count && soft->outline_count % 2 == 0 &&
         soft->element_count > 0 && soft->element_count <= soft->node_count &&
         soft->grips_made >= 0 && within(soft->rest_area, 1.0F / HUGE_FLOAT, LARGE * LARGE) &&
         within(soft->spacing, 1.0F / HUGE_FLOAT, LARGE) && within(soft->calm_time, 0.0F, 1.0F) &&
         within(soft->shock, 0.0F, CAROM_MAX_FACTOR) && is_below(soft->tangled, UINT8_MAX) &&
         is_below(soft->untangling, UINT8_MAX) &&
         within(soft->factored_weight, 0.0F, CAROM_MAX_FACTOR) &&
         is_below(soft->factored_untangling, 2);
}

// Returns how many nodes are glued, or -1. Each loop of the outline is a run of nodes.
static int32_t check_nodes(const Soft *soft, const SoftNode *nodes) {
  int32_t glued = 0;
  for (int32_t i = 0, loop = 0; i < soft->node_count; i++) {
    const SoftNode *node = &nodes[i];
    bool goes_on = node->next == i + 1 && node->next < soft->outline_count;
    bool closes = node->next == loop && i >= loop + 2;
    if (!(i < soft->outline_count ? goes_on || closes : node->next == 0) ||
        !vec_bounded(node->position, LARGE) || !vec_bounded(node->before, LARGE) ||
        !vec_bounded(node->velocity, HUGE_FLOAT) || !vec_bounded(node->factored_at, HUGE_FLOAT) ||
        !vec_bounded(node->rest, LARGE) || !vec_bounded(node->glued_at, FAR) ||
        !within(node->share, LEAST_NODE_SHARE, 1.0F)) {
      return -1;
    }
    loop = closes ? i + 1 : loop;
    glued += node->grip != 0;
  }
  return glued;
}

// Its shape has a piece for each element, and one more for each side on the outline.
static bool are_elements_valid(const World *world, const Soft *soft) {
  int32_t pieces = soft->element_count;
  for (int32_t i = 0; i < soft->element_count * ELEMENT_NODES; i++) {
    int32_t node = soft_elements(world, soft)[i / ELEMENT_NODES].nodes[i % ELEMENT_NODES];
    if (node >= soft->node_count) {
      return false;
    }
    pieces += i % ELEMENT_NODES >= 3 && node < soft->outline_count;
  }
  return pieces == world->shapes.at[world->bodies.at[soft->body].shapes].pieces;
}

// Each glued node belongs to one glue, and each glue has a node.
static bool are_grips_valid(const World *world, const Soft *soft, int32_t glued) {
  RowRange grips = soft_grips(world, soft->body);
  bool valid = grips.end - grips.first <= CAROM_MAX_GRIPS;
  for (int32_t i = grips.first, last = 0; valid && i < grips.end; i++) {
    const SoftGrip *grip = &world->soft.grips.at[i];
    int32_t members = 0;
    for (int32_t node = 0; node < soft->node_count; node++) {
      members += soft_nodes(world, soft)[node].grip == grip->number;
    }
    int32_t other = pool_find(&world->body_pool, grip->other);
    valid = grip->number > last && grip->number <= soft->grips_made &&
            (grip->kind == CAROM_GRIP_GLUE
                 ? members > 0
                 : grip->kind == CAROM_GRIP_PULL && !members && !grip->other) &&
            (other || !grip->other) && !(world->bodies.at[other].flags & BODY_SOFT) &&
            is_motion(grip->force) && vec_bounded(grip->anchor, FAR) &&
            vec_bounded(grip->offset, LARGE) && is_below(grip->node, soft->node_count) &&
            within(grip->max_force, 0.0F, CAROM_MAX_FORCE);
    last = grip->number;
    glued -= members;
  }
  return valid && glued == 0;
}

static bool are_bodies_valid(const World *world) {
  const SoftTables *tables = &world->soft;
  int32_t flagged = 0;
  for (int32_t i = 0; i < world->bodies.count; i++) {
    flagged += (world->bodies.at[i].flags & BODY_SOFT) != 0;
  }
  for (int32_t i = 0; i < tables->grips.count; i++) {
    const SoftGrip *grip = &tables->grips.at[i];
    if (!is_soft_body(world, grip->body) || (i > 0 && grip->body < grip[-1].body)) {
      return false;
    }
  }
  int32_t nodes = 0;
  int32_t elements = 0;
  for (int32_t i = 0; i < tables->bodies.count; i++) {
    const Soft *soft = &tables->bodies.at[i];
    if (!is_soft_body(world, soft->body) || (i > 0 && soft->body <= soft[-1].body) ||
        !is_row_valid(world, soft) || soft->first_node != nodes ||
        soft->first_element != elements) {
      return false;
    }
    nodes += soft->node_count;
    elements += soft->element_count;
    if (nodes > tables->nodes.count || elements > tables->elements.count ||
        !are_elements_valid(world, soft)) {
      return false;
    }
    int32_t glued = check_nodes(soft, soft_nodes(world, soft));
    if (glued < 0 || !are_grips_valid(world, soft, glued)) {
      return false;
    }
  }
  return flagged == tables->bodies.count && nodes == tables->nodes.count &&
         elements == tables->elements.count;
}

// A contact's point and edge are checked where they are used, since a piece may change under it.
static bool are_pairs_valid(const World *world) {
  const SoftTables *tables = &world->soft;
  int32_t contacts = 0;
  for (int32_t i = 0; i < tables->pairs.count; i++) {
    const SoftPair *pair = &tables->pairs.at[i];
    const CaromContact *contact = &pair->contact;
    bool in_order = i == 0 || pair->body > pair[-1].body ||
                    (pair->body == pair[-1].body && pair->piece > pair[-1].piece);
    if (!is_soft_body(world, pair->body) || !in_order || pair->piece < 0 ||
        contact->a != shape_handle(world, world->bodies.at[pair->body].shapes) ||
        !vec_bounded(contact->point, HUGE_FLOAT) || !vec_bounded(contact->normal, 2.0F) ||
        !within(contact->depth, 0.0F, HUGE_FLOAT) || !within(contact->impulse, 0.0F, HUGE_FLOAT) ||
        !vec_bounded(pair->force, HUGE_FLOAT) || !is_below(pair->touching | pair->slipping, 2) ||
        pair->first_contact != contacts ||
        !is_below(pair->contact_count, tables->contacts.count - contacts + 1)) {
      return false;
    }
    contacts += pair->contact_count;
  }
  bool valid = contacts == tables->contacts.count;
  for (int32_t i = 0; i < tables->contacts.count; i++) {
    const SoftContact *contact = &tables->contacts.at[i];
    valid &= contact->point >= 0 && contact->edge >= 0 &&
             within(contact->normal_force, 0.0F, CAROM_MAX_FORCE) &&
             bounded(contact->friction_force, CAROM_MAX_FORCE);
  }
  return valid;
}

bool are_softs_valid(const World *world) {
  bool valid = are_bodies_valid(world) && are_pairs_valid(world);
  for (int32_t i = 0; valid && i < world->soft.partners.count; i++) {
    const SoftPartner *partner = &world->soft.partners.at[i];
    valid = is_motion(partner->reaction) &&
            (i == 0 || (partner->body & SLOT_MASK) > (partner[-1].body & SLOT_MASK));
  }
  return valid;
}
