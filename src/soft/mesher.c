#include "soft/mesher.h"

#include "base/memory.h"
#include "geometry/orient.h"
#include "geometry/plane_sweep.h"
#include "soft/boundary.h"
#include "soft/elements.h"

// By default the root of the area is this many spacings, which gives a disc 36 nodes, and the
// thickness is two at least, which is one triangle.
#define SPACINGS_ACROSS 5.0F
// The area of an equilateral triangle whose sides are two spacings, in square spacings.
#define TRIANGLE_AREA 1.732F
// No corner is added once all are smaller than this, so that a strip stays one triangle thick.
#define LARGEST_TRIANGLE 2.4F
#define SMOOTHING_ROUNDS 4
// Where the sides of a coarse mesh cross each other, the spacing is tried this much finer.
#define REFINEMENT 0.7F
#define MOST_REFINEMENTS 12
// A side is straightened if it leaves a corner of its element less than this share of the area.
#define LEAST_JACOBIAN 0.15F

INLINE Vec start_of(const Mesh *mesh, int32_t side) {
  return mesh->points.at[mesh->sides.at[side].point];
}

static float area_at(const Mesh *mesh, int32_t side) {
  const MeshSide *row = &mesh->sides.at[side];
  return 0.5F * (float)doubled_area(start_of(mesh, side), start_of(mesh, row->next),
                                    start_of(mesh, row->previous));
}

// Each triangle is named by the least of its sides.
INLINE bool names_triangle(const Mesh *mesh, int32_t side) {
  return side < mini(mesh->sides.at[side].next, mesh->sides.at[side].previous);
}

// Puts a new corner at the middle of a triangle. Flipping pairs the twins anew.
static bool split_triangle(Mesh *mesh, int32_t side) {
  MeshSide row = mesh->sides.at[side];
  int32_t corners[] = {row.point, mesh->sides.at[row.next].point,
                       mesh->sides.at[row.previous].point};
  Vec middle = lerp(lerp(start_of(mesh, side), start_of(mesh, row.next), 0.5F),
                    start_of(mesh, row.previous), 1.0F / 3.0F);
  int32_t added = mesh->points.count;
  mesh->sides.at[row.previous].point = added;
  return PUSH(mesh->points, middle) &&
         mesh_add_triangle(mesh, (int32_t[]){corners[1], corners[2], added}) &&
         mesh_add_triangle(mesh, (int32_t[]){corners[2], corners[0], added});
}

// Moves each inner corner to the middle of the triangles round it, unless that would flatten one.
static void smooth(Mesh *mesh, int32_t first_inner) {
  const MeshSide *sides = mesh->sides.at;
  for (int32_t point = first_inner; point < mesh->points.count; point++) {
    int32_t first = 0;
    while (sides[first].point != point) {
      first++;
    }
    Vec *at = &mesh->points.at[point];
    Vec old = *at;
    Vec sum = vec(0.0F, 0.0F);
    float area = 0.0F;
    int32_t side = first;
    do {
      Vec far = add(sub(start_of(mesh, sides[side].next), old),
                    sub(start_of(mesh, sides[side].previous), old));
      sum = add_scaled(sum, far, area_at(mesh, side) / 3.0F);
      area += area_at(mesh, side);
      side = sides[sides[side].previous].twin;
    } while (side != first);
    *at = add_scaled(old, sum, inverse_or_zero(area));
    do {
      *at = area_at(mesh, side) > 0.02F * area ? *at : old;
      side = sides[sides[side].previous].twin;
    } while (side != first);
  }
}

static bool refine(Mesh *mesh, float area, float spacing) {
  int32_t first_inner = mesh->points.count;
  float wanted = area / (TRIANGLE_AREA * spacing * spacing);
  bool fits = mesh_flip(mesh);
  // A split adds two triangles, so this ends at the nearest number.
  while (fits && (float)(mesh->sides.count + 3) < 3.0F * wanted) {
    float largest = 0.0F;
    for (int32_t side = 0; side < mesh->sides.count; side++) {
      largest = maxf(largest, area_at(mesh, side));
    }
    if (largest < LARGEST_TRIANGLE * spacing * spacing) {
      break;
    }
    // An eighth more at a time, so that the new corners can spread out.
    int32_t count = mesh->sides.count;
    for (int32_t side = 0, left = 1 + count / 48; fits && side < count && left > 0; side++) {
      if (area_at(mesh, side) >= 0.9F * largest && (float)(mesh->sides.count + 3) < 3.0F * wanted) {
        fits = split_triangle(mesh, side);
        left--;
      }
    }
    fits = fits && mesh_flip(mesh);
    if (fits) {
      smooth(mesh, first_inner);
      fits = mesh_flip(mesh);
    }
  }
  for (int32_t i = 0; fits && i < SMOOTHING_ROUNDS; i++) {
    smooth(mesh, first_inner);
    fits = mesh_flip(mesh);
  }
  return fits;
}

// The nodes of a side: at its start, and at its middle.
typedef struct {
  int32_t corner, middle;
} SideNodes;

static int32_t add_node(SoftMesh *out, Vec rest) {
  APPEND(out->nodes, (SoftNode){.rest = rest});
  return out->nodes.count - 1;
}

// Gives a node to every side that starts at this one's point, turning from it against the clock
// until the boundary or itself. Where two rings touch, each fan of triangles thus has its own.
static void add_corner(const Mesh *mesh, int32_t first, SideNodes *nodes, SoftMesh *out) {
  int32_t node = add_node(out, start_of(mesh, first));
  for (int32_t side = first; side != MESH_NONE && nodes[side].corner < 0;) {
    nodes[side].corner = node;
    side = mesh->sides.at[mesh->sides.at[side].previous].twin;
  }
}

static bool runs_along(const Mesh *mesh, int32_t side, const OutlineEdge *chord) {
  return is_zero(sub(start_of(mesh, side), chord->ends[0])) &&
         is_zero(sub(start_of(mesh, mesh->sides.at[side].next), chord->ends[1]));
}

static void add_loop(const Mesh *mesh, const Sides *sides, int32_t side, SideNodes *nodes,
                     SoftMesh *out) {
  const MeshSide *rows = mesh->sides.at;
  int32_t first = out->nodes.count;
  while (nodes[side].middle < 0) {
    Vec middle = lerp(start_of(mesh, side), start_of(mesh, rows[side].next), 0.5F);
    for (int32_t i = 0; i < sides->chords.count; i++) {
      middle = runs_along(mesh, side, &sides->chords.at[i]) ? sides->middles.at[i] : middle;
    }
    add_corner(mesh, side, nodes, out);
    nodes[side].middle = add_node(out, middle);
    for (side = rows[side].next; rows[side].twin != MESH_NONE;) {
      side = rows[rows[side].twin].next;
    }
  }
  for (int32_t i = first; i < out->nodes.count; i++) {
    out->nodes.at[i].next = i + 1 < out->nodes.count ? i + 1 : first;
  }
}

static void number_nodes(const Mesh *mesh, const Sides *sides, SideNodes *nodes, SoftMesh *out) {
  const MeshSide *rows = mesh->sides.at;
  // The loops come in the order of the shape's rings. The last turn takes any that is left.
  for (int32_t i = 0; i <= sides->chords.count; i++) {
    for (int32_t side = 0; side < mesh->sides.count; side++) {
      if (rows[side].twin == MESH_NONE && nodes[side].middle < 0 &&
          (i == sides->chords.count || runs_along(mesh, side, &sides->chords.at[i]))) {
        add_loop(mesh, sides, side, nodes, out);
      }
    }
  }
  out->outline_count = out->nodes.count;
  for (int32_t side = 0; side < mesh->sides.count; side++) {
    if (nodes[side].corner < 0) {
      add_corner(mesh, side, nodes, out);
    }
    if (nodes[side].middle < 0) {
      Vec middle = lerp(start_of(mesh, side), start_of(mesh, rows[side].next), 0.5F);
      nodes[side].middle = nodes[rows[side].twin].middle = add_node(out, middle);
    }
  }
}

// Straightens the curved sides of an element that they nearly turn inside out. Returns whether it
// had to.
static bool straighten(SoftNode *nodes, const SoftElement *element) {
  Vec at[ELEMENT_NODES];
  for (int32_t k = 0; k < ELEMENT_NODES; k++) {
    at[k] = sub(nodes[element->nodes[k]].rest, nodes[element->nodes[0]].rest);
  }
  bool sound = true;
  for (int32_t k = 0; k < 3; k++) {
    int32_t next = (k + 1) % 3;
    int32_t last = (k + 2) % 3;
    Vec forward = sub(scale(sub(at[3 + k], at[k]), 4.0F), sub(at[next], at[k]));
    Vec backward = sub(scale(sub(at[3 + last], at[k]), 4.0F), sub(at[last], at[k]));
    sound &= cross(forward, backward) > LEAST_JACOBIAN * cross(at[1], at[2]);
  }
  for (int32_t k = 0; k < 3 && !sound; k++) {
    nodes[element->nodes[3 + k]].rest =
        lerp(nodes[element->nodes[k]].rest, nodes[element->nodes[(k + 1) % 3]].rest, 0.5F);
  }
  return !sound;
}

// Each element's mass goes to its nodes as the diagonal of its mass matrix has it, after Hinton,
// Rock and Zienkiewicz: 3 parts in 57 to a corner, and 16 to the middle of a side. False if an
// element has no area.
static bool weigh_nodes(SoftMesh *mesh) {
  SoftNode *nodes = mesh->nodes.at;
  bool sound = true;
  for (int32_t i = 0; i < mesh->elements.count; i++) {
    ElementBatch batch;
    batch_make(&batch, &mesh->elements.at[i], 1, nodes);
    F4 areas = {batch.points[0].area[0], batch.points[1].area[0], batch.points[2].area[0]};
    float area = areas[0] + areas[1] + areas[2];
    sound &= (lane_bits(areas > 0.0F) & 7U) == 7U;
    mesh->area += area;
    for (int32_t k = 0; k < ELEMENT_NODES; k++) {
      nodes[mesh->elements.at[i].nodes[k]].share += area * (k < 3 ? 3.0F : 16.0F) / 57.0F;
    }
  }
  for (int32_t i = 0; sound && i < mesh->nodes.count; i++) {
    nodes[i].share /= mesh->area;
    sound = nodes[i].share >= LEAST_NODE_SHARE;
  }
  for (int32_t i = 0; i < mesh->outline_count; i++) {
    mesh->spacing += length(sub(nodes[nodes[i].next].rest, nodes[i].rest));
  }
  mesh->spacing /= (float)mesh->outline_count;
  return sound;
}

// CAROM_SELF_CROSSING asks for a finer mesh.
static int32_t make_elements(const Mesh *mesh, const Sides *sides, bool may_straighten,
                             SoftMesh *out) {
  int32_t count = mesh->sides.count;
  SideNodes *nodes = memory_take(count * sizeof *nodes);
  if (!nodes || !RESERVE(out->nodes, 2 * count) || !RESERVE(out->elements, count / 3)) {
    memory_give(nodes);
    return CAROM_NO_MEMORY;
  }
  __builtin_memset(nodes, -1, count * sizeof *nodes);
  out->nodes.count = out->elements.count = 0;
  out->area = out->spacing = 0.0F;
  number_nodes(mesh, sides, nodes, out);
  bool straightened = false;
  for (int32_t side = 0; side < count && out->nodes.count <= CAROM_MAX_SOFT_NODES; side++) {
    if (names_triangle(mesh, side)) {
      SoftElement element;
      for (int32_t k = 0, at = side; k < 3; k++, at = mesh->sides.at[at].next) {
        element.nodes[k] = (uint16_t)nodes[at].corner;
        element.nodes[3 + k] = (uint16_t)nodes[at].middle;
      }
      straightened |= straighten(out->nodes.at, &element);
      APPEND(out->elements, element);
    }
  }
  memory_give(nodes);
  if (out->nodes.count > CAROM_MAX_SOFT_NODES) {
    return CAROM_TOO_LARGE;
  }
  return (may_straighten || !straightened) && weigh_nodes(out) ? CAROM_OK : CAROM_SELF_CROSSING;
}

static int32_t try_spacing(const Boundary *boundary, float spacing, bool may_straighten,
                           SoftMesh *out) {
  // A triangle brings two nodes, and a side on the boundary one more.
  float nodes = 2.0F * boundary->area / (TRIANGLE_AREA * spacing * spacing) +
                0.5F * boundary->perimeter / spacing;
  if (!(nodes <= 1.1F * CAROM_MAX_SOFT_NODES)) {
    return CAROM_TOO_LARGE;
  }
  Sides sides = {0};
  Mesh mesh = {0};
  int32_t error = boundary_divide(boundary, spacing, &sides);
  if (!error) {
    error = sides.chords.count < 3
                ? CAROM_SELF_CROSSING
                : sweep_triangulate(&(Outline){sides.chords.at, sides.chords.count}, &mesh);
  }
  if (!error && mesh.sides.count == 0) {
    error = CAROM_SELF_CROSSING;
  }
  if (!error) {
    float area = 0.0F;
    for (int32_t side = 0; side < mesh.sides.count; side += 3) {
      area += area_at(&mesh, side);
    }
    error = refine(&mesh, minf(area, boundary->area), spacing)
                ? make_elements(&mesh, &sides, may_straighten, out)
                : CAROM_NO_MEMORY;
  }
  table_free(&sides.chords.raw);
  table_free(&sides.middles.raw);
  table_free(&mesh.points.raw);
  table_free(&mesh.sides.raw);
  return error;
}

int32_t mesh_soft_body(const CaromGeometry *geometry, float spacing, SoftMesh *mesh) {
  Boundary boundary = {0};
  int32_t error = boundary_make(geometry, &boundary);
  if (!error && spacing == 0.0F) {
    spacing = minf(rootf(boundary.area) / SPACINGS_ACROSS, 0.5F * thickness_of(&boundary));
    // A long thread has three nodes for each two on its outline, and gets longer triangles.
    spacing = maxf(spacing, 2.0F * boundary.perimeter / CAROM_MAX_SOFT_NODES);
  }
  for (int32_t i = 0; !error; i++, spacing *= REFINEMENT) {
    // A finer mesh is tried once for the sake of a curve, and after that only if it must be.
    error = try_spacing(&boundary, spacing, i > 0, mesh);
    if (!error || error == CAROM_NO_MEMORY || error == CAROM_TOO_LARGE || i == MOST_REFINEMENTS) {
      break;
    }
    error = CAROM_OK;
  }
  table_free(&boundary.edges.raw);
  return error;
}
