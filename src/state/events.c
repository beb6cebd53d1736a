#include "state/events.h"

#include "base/sort.h"
#include "state/contacts.h"
#include "state/links.h"
#include "state/softs.h"

void listen_to(World *world, int32_t body, uint32_t kinds) {
  uint32_t dropped = (body ? world->interests.at[body] : world->listening) & ~kinds;
  if (body) {
    world->interests.at[body] = (uint16_t)kinds;
  } else {
    world->listening = kinds;
  }
  world->listening_anywhere |= kinds;
  // A bit left over from a body costs one look at `interests`, so it is not worth a search.
  if (!body && dropped) {
    world->listening_anywhere = kinds;
    for (int32_t i = 0; i < world->interests.count; i++) {
      world->listening_anywhere |= world->interests.at[i];
    }
  }
}

static void log_whole(World *world, const CaromEvent *event) {
  world->out_of_memory |= !PUSH(world->log, *event);
}

void log_event(World *world, CaromEventKind kind, CaromHandle subject) {
  log_whole(world, &(CaromEvent){.kind = kind, .contact.a = subject});
}

void log_body_event(World *world, CaromEventKind kind, int32_t body) {
  if ((world->listening | world->interests.at[body]) & EVENT_BIT(kind)) {
    log_event(world, kind, body_handle(world, body));
  }
}

static void order_shapes(CaromEvent *event) {
  CaromHandle a = event->contact.a;
  if ((event->contact.b & SLOT_MASK) < (a & SLOT_MASK)) {
    event->contact.a = event->contact.b;
    event->contact.b = a;
    event->contact.normal = neg(event->contact.normal);
    event->relative_velocity = neg(event->relative_velocity);
  }
}

void name_shapes(const World *world, const Contact *contact, CaromEvent *event) {
  event->contact.a = shape_handle(world, world->pieces.at[contact->piece[0]].shape);
  event->contact.b = shape_handle(world, world->pieces.at[contact->piece[1]].shape);
  order_shapes(event);
}

void log_between_shapes(World *world, CaromEvent event) {
  order_shapes(&event);
  log_whole(world, &event);
}

INLINE bool same_shapes(const CaromEvent *a, const CaromEvent *b) {
  return a->contact.a == b->contact.a && a->contact.b == b->contact.b;
}

void log_hit(World *world, const Contact *contact, CaromEvent hit, int32_t since) {
  hit.kind = CAROM_EVENT_HIT;
  name_shapes(world, contact, &hit);
  bool pieces =
      (world->bodies.at[contact->body[0]].flags | world->bodies.at[contact->body[1]].flags) &
      BODY_COMPOUND;
  for (int32_t i = since; pieces && i < world->log.count; i++) {
    CaromEvent *twin = &world->log.at[i];
    if (twin->kind == CAROM_EVENT_HIT && same_shapes(twin, &hit) &&
        dot(twin->contact.normal, hit.contact.normal) > 0.99F) {
      twin->contact.impulse += hit.contact.impulse;
      float share = hit.contact.impulse * inverse_or_zero(twin->contact.impulse);
      twin->contact.point = lerp(twin->contact.point, hit.contact.point, share);
      return;
    }
  }
  log_whole(world, &hit);
}

// Two sensors may each report the other.
static void log_overlap(World *world, const Contact *contact, CaromEventKind kind) {
  for (int32_t side = 0; side < 2; side++) {
    int32_t sensor = contact->piece[side];
    int32_t visitor = contact->piece[!side];
    if (reports(world, sensor, visitor)) {
      CaromContact pair = {.a = shape_handle(world, world->pieces.at[sensor].shape),
                           .b = shape_handle(world, world->pieces.at[visitor].shape)};
      log_whole(world, &(CaromEvent){.kind = kind, .contact = pair});
    }
  }
}

void start_touching(World *world, Contact *contact, const CaromContact *where) {
  if (contact->flags & CONTACT_TOUCHING) {
    return;
  }
  bool sensor = contact->flags & CONTACT_SENSOR;
  contact->flags |= CONTACT_TOUCHING;
  world->header.touching += !sensor;
  if (!is_heard(world, contact, sensor ? SENSOR_EVENTS : TOUCH_EVENTS)) {
    return;
  }
  if (sensor) {
    log_overlap(world, contact, CAROM_EVENT_ENTER);
    return;
  }
  CaromEvent event = {.kind = CAROM_EVENT_BEGIN};
  if (where) {
    event.contact = *where;
  } else {
    Touch touch = contact_touch(world, contact);
    event.contact.point = touch_center(&touch);
    event.contact.normal = touch.normal;
    event.contact.depth = maxf(-touch_separation(&touch), 0.0F);
  }
  name_shapes(world, contact, &event);
  log_whole(world, &event);
}

void stop_touching(World *world, Contact *contact) {
  if (!(contact->flags & CONTACT_TOUCHING)) {
    return;
  }
  bool sensor = contact->flags & CONTACT_SENSOR;
  contact->flags &= ~(uint32_t)CONTACT_TOUCHING;
  world->header.touching -= !sensor;
  if (!is_heard(world, contact, sensor ? SENSOR_EVENTS : TOUCH_EVENTS)) {
    return;
  }
  if (sensor) {
    log_overlap(world, contact, CAROM_EVENT_LEAVE);
  } else {
    CaromEvent event = {.kind = CAROM_EVENT_END};
    name_shapes(world, contact, &event);
    log_whole(world, &event);
  }
}

// Counts the touching pieces of an event's two shapes, and gives it their impulse.
static int32_t count_touching(const World *world, CaromEvent *event, bool sensor) {
  int32_t a = pool_find(&world->shape_pool, event->contact.a);
  int32_t b = pool_find(&world->shape_pool, event->contact.b);
  if (!a || !b) {
    return 0;
  }
  const Body *body = &world->bodies.at[world->shapes.at[a].body];
  const Body *other = &world->bodies.at[world->shapes.at[b].body];
  int32_t count = 0;
  event->contact.impulse = 0.0F;
  if (!sensor && ((body->flags | other->flags) & BODY_SOFT)) {
    return count_soft_touches(world, a, b, &event->contact.impulse);
  }
  body = has_longer_list(world, body, other->contacts, 0) ? other : body;
  EACH_CONTACT(end, world, body) {
    const Contact *contact = &world->contacts.at[end_owner(end)];
    int32_t first = world->pieces.at[contact->piece[0]].shape;
    int32_t second = world->pieces.at[contact->piece[1]].shape;
    if ((first == a && second == b) || (first == b && second == a)) {
      bool alike = sensor ? reports(world, contact->piece[first != a], contact->piece[first == a])
                          : !(contact->flags & CONTACT_SENSOR);
      count += alike && (contact->flags & CONTACT_TOUCHING);
      event->contact.impulse += contact->impulse;
    }
  }
  return count;
}

INLINE bool is_start(int32_t kind) {
  return kind == CAROM_EVENT_BEGIN || kind == CAROM_EVENT_ENTER;
}
INLINE bool is_sensed(int32_t kind) { return EVENT_BIT(kind) & SENSOR_EVENTS; }

// `keys` name the changes logged for one pair of shapes. How many pieces touch now, less the net
// change, is how many touched before: so nothing has to be remembered about pairs of shapes.
static void deliver_pair(World *world, const uint64_t *keys, int32_t count, bool sensor) {
  CaromEvent event = world->log.at[key_low(keys[0])];
  int32_t starts = 0;
  int32_t stops = 0;
  for (int32_t i = 0; i < count; i++) {
    const CaromEvent *change = &world->log.at[key_low(keys[i])];
    if (is_sensed(change->kind) != sensor) {
      continue;
    }
    if (!is_start(change->kind)) {
      stops++;
    } else if (starts++ == 0) {
      event = *change;
    }
  }
  if (starts + stops == 0) {
    return;
  }
  int32_t now = count_touching(world, &event, sensor);
  if (now - starts + stops == 0) {
    APPEND(world->events, event);
  }
  if (now == 0) {
    event.kind = sensor ? CAROM_EVENT_LEAVE : CAROM_EVENT_END;
    APPEND(world->events, event);
  }
}

static void deliver_changes(World *world) {
  uint64_t *keys = world->keys.at;
  int32_t count = world->keys.count;
  const CaromEvent *log = world->log.at;
  sort_keys(keys, count);
  for (int32_t start = 0, end = 0; start < count; start = end) {
    for (int32_t a = key_high(keys[start]); end < count && key_high(keys[end]) == a; end++) {
      keys[end] = make_key((uint32_t)log[key_low(keys[end])].contact.b, (uint32_t)keys[end]);
    }
    sort_keys(keys + start, end - start);
    for (int32_t first = start, last = start; first < end; first = last) {
      while (last < end && key_high(keys[last]) == key_high(keys[first])) {
        last++;
      }
      deliver_pair(world, keys + first, last - first, false);
      deliver_pair(world, keys + first, last - first, true);
    }
  }
}

// Orders the events by kind, and keeps their order within one. The log serves as the spare copy.
static void group_by_kind(World *world) {
  int32_t count = world->events.count;
  for (int32_t i = 0; i < count; i++) {
    world->log.at[i] = world->events.at[i];
    world->keys.at[i] = make_key((uint32_t)world->log.at[i].kind, (uint32_t)i);
  }
  sort_keys(world->keys.at, count);
  for (int32_t i = 0; i < count; i++) {
    world->events.at[i] = world->log.at[key_low(world->keys.at[i])];
  }
}

NOINLINE void deliver_events(World *world) {
  int32_t count = world->log.count;
  // Listening that starts in mid-step can turn one change into two events.
  if (!RESERVE(world->events, 2 * count) || !RESERVE(world->keys, 2 * count) ||
      !RESERVE(world->log, 2 * count)) {
    world->out_of_memory = true;
    return;
  }
  world->keys.count = 0;
  for (int32_t i = 0; i < count; i++) {
    const CaromEvent *event = &world->log.at[i];
    if (EVENT_BIT(event->kind) & (TOUCH_EVENTS | SENSOR_EVENTS)) {
      APPEND(world->keys, make_key((uint32_t)event->contact.a, (uint32_t)i));
    } else {
      APPEND(world->events, *event);
    }
  }
  deliver_changes(world);
  group_by_kind(world);
  world->log.count = 0;
}
