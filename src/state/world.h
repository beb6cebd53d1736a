// A world is a header and a fixed list of flat tables, linked by indices. Neither a table's
// capacity nor its address ever affects a result.
#ifndef CAROM_STATE_WORLD_H
#define CAROM_STATE_WORLD_H

#include "base/pool.h"
#include "geometry/tiles.h"
#include "geometry/tolerances.h"
#include "spatial/broad_phase.h"
#include "state/character.h"
#include "state/liquid_rows.h"
#include "state/rows.h"
#include "state/soft_rows.h"
#include "state/speeds.h"

// A line has no thickness, so where it needs a size it has this share of its max extent.
#define LINE_SIZE 0.02F

typedef struct {
  double time;
  CaromWorldDef def;
  float horizon;           // the proxies hold for a step this long
  int32_t active_contacts; // these come first; between the rest, nothing is awake
  int32_t touching;        // contacts that touch, sensors aside
  int32_t body_count, joint_count;
  int32_t field_count;
  int32_t movable_count; // bodies that are not static
  float usual_step;      // the longest of the recent steps, which stiffness and speeds refer to
  // Bodies, pieces and joints are numbered as they are made. Whatever needs an order takes it from
  // those ages, and never from slots, which others have used before.
  uint32_t ages;
  int32_t paired_anew;   // some `paired` boxes have changed, so some contacts may have to end
  int32_t has_extras;    // some surface has had a static friction, a kick or a break impulse
  int32_t loads_changed; // since the last step, so its forces no longer tell what the joints bear

  // Since the contacts were last sorted.
  uint32_t new_contacts;
  int32_t steps_unsorted;
} WorldHeader;

/// What has shattered in the step that is running.
typedef struct {
  int32_t piece, cell;
  CaromContact contact;
} Shattered;

typedef struct World {
  WorldHeader header;

  Pool body_pool, shape_pool, piece_pool, joint_pool;
  TABLE(Body) bodies;
  TABLE(Pose) poses;
  TABLE(BodyDetails) details;
  TABLE(Shape) shapes;
  TABLE(Piece) pieces;
  HullTable hulls; // in the bodies' frames
  TileMapTable tile_maps;
  KeyTable ignored; // sorted pairs of bodies that ignore each other, both ways round
  TABLE(Proxy) proxies;
  TABLE(Contact) contacts;
  TABLE(Joint) joints;
  KnotTable knots; // of the path joints
  TABLE(Character) characters;
  SoftTables soft;
  Pool field_pool;
  TABLE(Field) fields;
  TABLE(AreaPiece) areas;
  Pool liquid_pool;
  TABLE(Liquid) liquids;
  TABLE(LiquidSpace) liquid_space;
  TABLE(Particle) particles;
  TABLE(Pond) ponds;
  TABLE(WetBody) wet_bodies;
  IndexTable awake; // bodies, after a 0 in place 0; it has room for all
  IndexTable moved; // pieces whose pairs must be looked for; it has room for all
  BroadPhase broad_phase;
  TABLE(CaromEvent) log; // what has happened since events were last delivered

  // No part of the state.
  uint32_t geometry_stamp, stamps_given; // a new stamp marks each change to a TABLE_RARE table
  uint32_t listening;                    // to the world, as bits 1 << CaromEventKind
  uint32_t listening_anywhere;           // to the world or to any body
  TABLE(uint16_t) interests;             // what is listened to on each body
  bool out_of_memory;                    // something was left undone for want of memory
  bool stepping;                         // so the calls that would change it are refused
  CaromContactHook *hook;
  bool overruled;              // in this step the hook has been asked, or something has shattered
  TABLE(float) surface_speeds; // by contact, for those that the hook was asked about
  TABLE(Shattered) shattered;
  TABLE(CaromEvent) events;
  TABLE(CaromBrokenJoint) broken_joints; // by the last step
  KeyTable keys;                         // scratch for sorting
  HullTable cut;                         // scratch for new shapes and for queries
  LabelTable cut_labels;                 // one for each of a new shape's hulls
  TileMapTable cut_maps;
  IndexTable cut_ends;     // where each new shape's hulls end
  TABLE(uint32_t) results; // of the last query
  struct StepScratch *scratch;
  struct LiquidWork *liquid_work;
  struct SoftScratch *soft_scratch; // null without soft bodies
} World;

typedef enum {
  TABLE_LIVE,    // changes in most steps
  TABLE_RARE,    // changes only with `geometry_stamp`
  TABLE_CACHE,   // in snapshots, but a saved world does without it
  TABLE_SCRATCH, // no part of the state
} TableRole;

typedef struct {
  uint16_t offset; // in World
  uint16_t row_bytes;
  uint16_t hashed_bytes; // from the start of each row
  uint16_t role;
} TableInfo;

extern const TableInfo world_tables[];
extern const int32_t world_table_count;

INLINE Table *world_table(World *world, const TableInfo *info) {
  return (Table *)((char *)world + info->offset);
}

/// Null if memory cannot grow.
World *world_create(const CaromWorldDef *def);
/// The caller frees `scratch` first.
void world_destroy(World *world);
uint64_t world_bytes(World *world);
/// Makes room for more bodies, shapes and pieces, in every table that has a row for each.
bool world_reserve(World *world, int32_t bodies, int32_t shapes, int32_t pieces);

INLINE void geometry_changed(World *world) { world->geometry_stamp = ++world->stamps_given; }

INLINE CaromHandle body_handle(const World *world, int32_t body) {
  return world->body_pool.at[body].handle;
}
INLINE CaromHandle shape_handle(const World *world, int32_t shape) {
  return world->shape_pool.at[shape].handle;
}
/// Null for a body that is no character's.
INLINE Character *character_of(const World *world, int32_t body) {
  int32_t row = world->details.at[body].character;
  return row ? &world->characters.at[row - 1] : NULL;
}
/// For a shape that is a tile map.
INLINE TileMap *shape_map(const World *world, int32_t shape) {
  assert(world->shapes.at[shape].tile_map > 0);
  return (TileMap *)&world->tile_maps.at[world->shapes.at[shape].tile_map - 1];
}
/// A tile may have a surface of its own, so always ask here, and not the piece's shape.
INLINE const CaromSurface *piece_surface(const World *world, int32_t piece) {
  const Piece *row = &world->pieces.at[piece];
  return row->span.part ? &map_parts(shape_map(world, row->shape))[row->span.part].surface
                        : &world->shapes.at[row->shape].surface;
}
/// The friction of a pair that slips.
INLINE float mixed_friction(const World *world, const Contact *contact) {
  return rootf(piece_surface(world, contact->piece[0])->friction *
               piece_surface(world, contact->piece[1])->friction);
}
INLINE float kick_between(const World *world, int32_t a, int32_t b) {
  return maxf(piece_surface(world, a)->kick, piece_surface(world, b)->kick);
}
/// The frame that a body's hulls are given in.
INLINE Transform body_origin(const Body *body) {
  return (Transform){to_world(body->frame, neg(body->local_center)), body->frame.rotation};
}
/// What a piece's tolerances are shares of.
INLINE float piece_size(const Piece *piece) {
  return piece->min_extent > 0.0F ? piece->min_extent : LINE_SIZE * piece->max_extent;
}
/// The same for a body. One with no shapes has no size of its own, and takes a metre.
INLINE float body_size(const Body *body) {
  float size = body->min_extent > 0.0F ? body->min_extent : LINE_SIZE * body->max_extent;
  return body->pieces ? size : 1.0F;
}
/// The size of a body as a link in a chain.
INLINE float body_length(const Body *body) { return body->max_extent + body_size(body); }
/// The change in a body's velocity for each unit of (x, y, angular) impulse.
INLINE F4 body_response(const Body *body) {
  F4 row = *(const F4 *)&body->inverse_mass;
  return keep((I4){-1, -1, -1, 0}, SHUFFLE(row, row, 0, 0, 1, 1));
}

#endif
