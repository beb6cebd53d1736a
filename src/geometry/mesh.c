#include "geometry/mesh.h"

#include "base/memory.h"
#include "base/sort.h"
#include "geometry/orient.h"

// Flipping can take quadratic time. Stopping early costs only the pieces' plumpness.
#define FLIPS_PER_SIDE 48
// Bounds the walk round a face, most of whose sides may lie in line.
#define MOST_FACE_SIDES 64

bool mesh_add_triangle(Mesh *mesh, const int32_t points[3]) {
  int32_t first = mesh->sides.count;
  if (!RESERVE_MORE(mesh->sides, 3)) {
    return false;
  }
  for (int32_t i = 0; i < 3; i++) {
    APPEND(mesh->sides,
           (MeshSide){points[i], first + (i + 1) % 3, first + (i + 2) % 3, MESH_NONE, false});
  }
  return true;
}

static Vec start_of(const Mesh *mesh, int32_t side) {
  return mesh->points.at[mesh->sides.at[side].point];
}

static void pair_twins(Mesh *mesh, uint64_t *keys) {
  MeshSide *sides = mesh->sides.at;
  for (int32_t i = 0; i < mesh->sides.count; i++) {
    int32_t from = sides[i].point;
    int32_t to = sides[sides[i].next].point;
    keys[i] = make_key((uint32_t)(mini(from, to) * mesh->points.count + maxi(from, to)), i);
  }
  sort_keys(keys, mesh->sides.count);
  for (int32_t i = 1; i < mesh->sides.count; i++) {
    if (key_high(keys[i - 1]) == key_high(keys[i])) {
      sides[key_low(keys[i - 1])].twin = key_low(keys[i]);
      sides[key_low(keys[i])].twin = key_low(keys[i - 1]);
    }
  }
}

static void join(MeshSide *sides, int32_t first, int32_t second) {
  sides[first].next = second;
  sides[second].previous = first;
}

// The two sides keep their own links, which say where the diagonal was.
static void remove_diagonal(MeshSide *sides, int32_t side) {
  int32_t twin = sides[side].twin;
  join(sides, sides[side].previous, sides[twin].next);
  join(sides, sides[twin].previous, sides[side].next);
}

// Puts a removed diagonal between the starts of two sides of one face.
static void insert_diagonal(MeshSide *sides, int32_t side, int32_t from, int32_t to) {
  int32_t twin = sides[side].twin;
  sides[side].point = sides[from].point;
  sides[twin].point = sides[to].point;
  join(sides, sides[from].previous, side);
  join(sides, sides[to].previous, twin);
  join(sides, side, to);
  join(sides, twin, from);
}

static double dot_at(Vec apex, Vec a, Vec b) { return dot(sub(a, apex), sub(b, apex)); }

// Delaunay's test: the angles that face the diagonal add up to more than pi, so that the sine of
// their sum is negative. The margin leaves points on one circle in peace.
static bool wants_flip(const Mesh *mesh, int32_t side) {
  const MeshSide *sides = mesh->sides.at;
  Vec from = start_of(mesh, side);
  Vec to = start_of(mesh, sides[side].twin);
  Vec left = start_of(mesh, sides[side].previous);
  Vec right = start_of(mesh, sides[sides[side].twin].previous);
  double first = doubled_area(left, from, to) * dot_at(right, from, to);
  double second = doubled_area(right, to, from) * dot_at(left, from, to);
  return first + second < -1e-4 * __builtin_fabs(first) && orient(left, from, right) > 0 &&
         orient(right, to, left) > 0;
}

// Stacks a diagonal, by the lesser of its sides, unless it waits already.
static int32_t await_flip(MeshSide *sides, int32_t side, uint64_t *stack, int32_t count) {
  side = mini(side, sides[side].twin);
  if (side != MESH_NONE && !sides[side].marked) {
    sides[side].marked = true;
    stack[count++] = (uint64_t)side;
  }
  return count;
}

static void flip_diagonals(Mesh *mesh, uint64_t *stack) {
  MeshSide *sides = mesh->sides.at;
  int32_t count = 0;
  for (int32_t side = 0; side < mesh->sides.count; side++) {
    count = await_flip(sides, side, stack, count);
  }
  for (int32_t flips_left = FLIPS_PER_SIDE * mesh->sides.count; count > 0;) {
    int32_t side = key_low(stack[--count]);
    int32_t twin = sides[side].twin;
    sides[side].marked = false;
    if (flips_left > 0 && wants_flip(mesh, side)) {
      flips_left--;
      int32_t around[] = {sides[twin].previous, sides[side].previous, sides[twin].next,
                          sides[side].next};
      remove_diagonal(sides, side);
      insert_diagonal(sides, side, around[0], around[1]);
      for (int32_t i = 0; i < 4; i++) {
        count = await_flip(sides, around[i], stack, count);
      }
    }
  }
}

// Lists a face's corners. Returns 0 unless they make a hull.
static int32_t trace_face(const Mesh *mesh, int32_t first, Vec corners[HULL_CORNERS]) {
  int32_t count = 0;
  int32_t side = first;
  for (int32_t walked = 0; walked < MOST_FACE_SIDES; walked++) {
    const MeshSide *here = &mesh->sides.at[side];
    Vec corner = start_of(mesh, side);
    int32_t turn = orient(start_of(mesh, here->previous), corner, start_of(mesh, here->next));
    if (turn < 0 || count + turn > HULL_CORNERS) {
      break;
    }
    if (turn > 0) {
      corners[count++] = corner;
    }
    side = here->next;
    if (side == first) {
      return count;
    }
  }
  return 0;
}

static float triangle_height(const Mesh *mesh, int32_t base) {
  Vec from = start_of(mesh, base);
  Vec to = start_of(mesh, mesh->sides.at[base].next);
  Vec apex = start_of(mesh, mesh->sides.at[base].previous);
  return cross(unit(sub(to, from)), sub(apex, from));
}

// The thinnest triangles join a neighbour first, while it still has corners to spare.
static void remove_spare_diagonals(Mesh *mesh, uint64_t *keys) {
  MeshSide *sides = mesh->sides.at;
  int32_t count = 0;
  for (int32_t side = 0; side < mesh->sides.count; side++) {
    if (sides[side].twin > side) {
      float height = minf(triangle_height(mesh, side), triangle_height(mesh, sides[side].twin));
      keys[count++] = make_key(float_rank(height), side);
    }
  }
  sort_keys(keys, count);
  for (int32_t i = 0; i < count; i++) {
    int32_t side = key_low(keys[i]);
    int32_t twin = sides[side].twin;
    Vec corners[HULL_CORNERS];
    remove_diagonal(sides, side);
    if (trace_face(mesh, sides[side].next, corners) > 0) {
      sides[side].marked = sides[twin].marked = true;
    } else {
      insert_diagonal(sides, side, sides[twin].next, sides[side].next);
    }
  }
}

bool mesh_flip(Mesh *mesh) {
  uint64_t *keys = memory_take(sizeof(uint64_t) * (uint64_t)mesh->sides.count);
  if (!keys) {
    return false;
  }
  for (int32_t i = 0; i < mesh->sides.count; i++) {
    mesh->sides.at[i].twin = MESH_NONE;
  }
  pair_twins(mesh, keys);
  flip_diagonals(mesh, keys);
  memory_give(keys);
  return true;
}

bool mesh_to_hulls(Mesh *mesh, HullSink *sink) {
  uint64_t *keys = memory_take(sizeof(uint64_t) * (uint64_t)mesh->sides.count);
  if (!keys || !mesh_flip(mesh)) {
    memory_give(keys);
    return false;
  }
  remove_spare_diagonals(mesh, keys);
  memory_give(keys);
  MeshSide *sides = mesh->sides.at;
  for (int32_t first = 0; first < mesh->sides.count; first++) {
    if (!sides[first].marked) {
      Vec corners[HULL_CORNERS];
      sink_add(sink, corners, trace_face(mesh, first, corners), 0.0F);
      for (int32_t side = first; !sides[side].marked; side = sides[side].next) {
        sides[side].marked = true;
      }
    }
  }
  return true;
}
