#include "soft/pieces.h"

#include "base/motion.h"
#include "state/proxies.h"

// A triangle that is crushed thinner than this share of the spacing becomes a dot of that radius.
#define LEAST_THICKNESS 1e-3F

// The same bits as hull_make gives, with the three edges side by side.
INLINE void make_triangle(Hull *hull, Vec a, Vec b, Vec c, float spacing) {
  float area = cross(sub(b, a), sub(c, a));
  if (!(absf(area) > LEAST_THICKNESS * spacing * spacing)) {
    *hull = hull_make(&a, 1, LEAST_THICKNESS * spacing);
    return;
  }
  Vec second = area > 0.0F ? b : c;
  Vec third = area > 0.0F ? c : b;
  Vec4 corners = {{a.x, second.x, third.x, a.x}, {a.y, second.y, third.y, a.y}};
  Vec4 normals = {SHUFFLE(corners.y, corners.y, 1, 2, 0, 1) - corners.y,
                  -(SHUFFLE(corners.x, corners.x, 1, 2, 0, 1) - corners.x)};
  F4 largest = max4(abs4(normals.x), abs4(normals.y));
  normals = (Vec4){normals.x / largest, normals.y / largest};
  F4 size = root4(dot4(normals, normals));
  normals = (Vec4){normals.x / size, normals.y / size};
  hull->corners[0] = corners;
  hull->corners[1] = splat_vec(a);
  hull->normals[0] = normals;
  hull->normals[1] = splat_vec(vec(normals.x[0], normals.y[0]));
  Vec sum = add(add(vec(0.0F, 0.0F), sub(second, a)), sub(third, a));
  hull->middle = add_scaled(a, sum, 1.0F / 3.0F);
  hull->radius = 0.0F;
  hull->count = 3;
  hull->curve = 0;
  hull->bend = 0;
}

// The element's polygon, from the middle of a side that is on the outline if it has one. Triangles
// fan out from there, so they fill it even where that side is dented.
INLINE int32_t element_polygon(const Soft *soft, const SoftNode *nodes, const SoftElement *element,
                               Vec center, Vec out[ELEMENT_NODES]) {
  const uint16_t *own = element->nodes;
  int32_t side = own[3] < soft->outline_count ? 0 : (own[4] < soft->outline_count ? 1 : 2);
  int32_t count = 0;
  for (int32_t i = 0; i < 3; i++) {
    if (own[3 + side] < soft->outline_count) {
      out[count++] = add(center, nodes[own[3 + side]].position);
    }
    side = side == 2 ? 0 : side + 1;
    out[count++] = add(center, nodes[own[side]].position);
  }
  return count;
}

int32_t element_hulls(const Soft *soft, const SoftNode *nodes, const SoftElement *element,
                      Vec center, Hull *out) {
  Vec corners[ELEMENT_NODES];
  int32_t count = element_polygon(soft, nodes, element, center, corners) - 2;
  for (int32_t i = 0; i < count; i++) {
    make_triangle(&out[i], corners[0], corners[i + 1], corners[i + 2], soft->spacing);
  }
  return count;
}

void reshape_soft(World *world, const Soft *soft) {
  Body *body = &world->bodies.at[soft->body];
  const SoftNode *nodes = soft_nodes(world, soft);
  world->poses.at[soft->body].now = motion_of(body_origin(body).position, body->angle);
  int32_t piece = world->shapes.at[body->shapes].first_piece;
  body->max_extent = 0.0F;
  for (int32_t i = 0; i < soft->element_count; i++) {
    Vec corners[ELEMENT_NODES];
    int32_t count =
        element_polygon(soft, nodes, &soft_elements(world, soft)[i], body->local_center, corners);
    for (int32_t k = 2; k < count; k++) {
      assert(piece != 0);
      Hull *hull = &world->hulls.at[piece];
      make_triangle(hull, corners[0], corners[k - 1], corners[k], soft->spacing);
      Vec4 arms = sub4(hull->corners[0], splat_vec(body->local_center));
      Piece *row = &world->pieces.at[piece];
      row->max_extent = rootf(greatest4(dot4(arms, arms))[0]);
      body->max_extent = maxf(body->max_extent, row->max_extent);
      piece = row->sibling;
    }
  }
  proxies_fit(world, body);
  geometry_changed(world);
}
