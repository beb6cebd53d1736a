// Events are logged as they happen, piece by piece, and only where somebody listens. At the end of
// a step the log is boiled down to events between the user's shapes. Nothing here affects motion.
#ifndef CAROM_STATE_EVENTS_H
#define CAROM_STATE_EVENTS_H

#include "state/world.h"

#define EVENT_BIT(kind) (1U << (kind))
// Either half of these pairs can only be told from a log of both.
#define TOUCH_EVENTS (EVENT_BIT(CAROM_EVENT_BEGIN) | EVENT_BIT(CAROM_EVENT_END))
#define SENSOR_EVENTS (EVENT_BIT(CAROM_EVENT_ENTER) | EVENT_BIT(CAROM_EVENT_LEAVE))

void listen_to(World *world, int32_t body, uint32_t kinds);

INLINE bool is_heard(const World *world, const Contact *contact, uint32_t kinds) {
  return (world->listening_anywhere & kinds) &&
         ((world->listening | world->interests.at[contact->body[0]] |
           world->interests.at[contact->body[1]]) &
          kinds);
}

/// Whether the first piece is a sensor that reports the second.
INLINE bool reports(const World *world, int32_t sensor, int32_t visitor) {
  return piece_surface(world, sensor)->sensor &&
         (!piece_surface(world, visitor)->sensor || piece_surface(world, sensor)->detect_sensors);
}

/// Names the shapes in an order that all their pieces agree on: the older slot first.
void name_shapes(const World *world, const Contact *contact, CaromEvent *event);
/// An event about one body or joint.
void log_event(World *world, CaromEventKind kind, CaromHandle subject);
/// An event between the shapes that it names, in either order.
void log_between_shapes(World *world, CaromEvent event);
/// Logs it if somebody listens.
void log_body_event(World *world, CaromEventKind kind, int32_t body);
/// Fills in the shapes. A hit between the same shapes, logged since `since`, takes this one in.
void log_hit(World *world, const Contact *contact, CaromEvent hit, int32_t since);

/// `where` has the point, normal and depth; if null, they are those of the present poses.
void start_touching(World *world, Contact *contact, const CaromContact *where);
void stop_touching(World *world, Contact *contact);

/// Turns the log into `events`.
void deliver_events(World *world);

#endif
