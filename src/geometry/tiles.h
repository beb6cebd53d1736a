// A tile map as one run of memory, and its cutting into convex pieces. Each block of cells is cut
// on its own, so that a change to one cell costs the same on a map of any size.
#ifndef CAROM_GEOMETRY_TILES_H
#define CAROM_GEOMETRY_TILES_H

#include "geometry/sink.h"

// Wide, so that a floor has few seams, and low, so that a block is quick to cut.
#define BLOCK_COLUMNS 32
#define BLOCK_ROWS 8

/// A convex part of a tile.
typedef struct {
  Hull hull;            // in cells, from the cell's centre
  CaromSurface surface; // the map's, with the words in `overrides` replaced
  uint32_t overrides;
} TilePart;

/// The words that `overrides` has a bit for.
#define SURFACE_WORDS (sizeof(CaromSurface) / sizeof(uint32_t))

/// After it come its parts, where each tile's parts start, a word for each block, and the cells.
typedef struct {
  Transform frame; // of the top left corner, in the body's frame
  Vec size;        // of a cell
  int32_t columns, rows;
  int32_t tile_count, part_count;
  int32_t length; // with all that comes after it, in rows of a TileMapTable
  int32_t shape;  // its owner in the world
} TileMap;
static_assert(sizeof(TileMap) % sizeof(F4) == 0 &&
                  sizeof(TilePart) == sizeof(Hull) + sizeof(CaromSurface) + sizeof(uint32_t),
              "the parts are aligned, and hold no hidden padding");

/// Holds maps end to end.
typedef TABLE(F4) TileMapTable;

INLINE int32_t blocks_across(const TileMap *map) {
  return (map->columns + BLOCK_COLUMNS - 1) / BLOCK_COLUMNS;
}
INLINE int32_t block_count(const TileMap *map) {
  return blocks_across(map) * ((map->rows + BLOCK_ROWS - 1) / BLOCK_ROWS);
}
INLINE TilePart *map_parts(const TileMap *map) { return (TilePart *)(map + 1); }
/// Tile t has the parts from starts[t] up to starts[t + 1].
INLINE int32_t *map_starts(const TileMap *map) {
  return (int32_t *)(map_parts(map) + map->part_count);
}
/// The first piece of each block. The world fills these in.
INLINE int32_t *map_blocks(const TileMap *map) { return map_starts(map) + map->tile_count + 1; }
INLINE uint16_t *map_cells(const TileMap *map) {
  return (uint16_t *)(map_blocks(map) + block_count(map));
}

/// What `length` must be, for counts that are within the limits.
int32_t map_length(const TileMap *map);
/// Whether its size and its counts are within the limits, as a CaromError.
int32_t check_map_counts(const TileMap *map);
/// Whether a part stays within the limit on size when it is scaled to a cell.
bool is_part_in_range(const TileMap *map, const Hull *hull);
/// Whether every cell holds a tile that the map has, as a CaromError.
int32_t check_map_cells(const TileMap *map);

/// Equal tiles that fill their cells from side to side become one piece, so that a floor has no
/// seam within a block. Equal runs in the rows below join them if they are as high as a cell.
void cut_block(const TileMap *map, int32_t block, HullSink *sink);
/// Adds the parts of the tile in one cell, joined to no others.
void cut_cell(const TileMap *map, int32_t cell, HullSink *sink);

#endif
