#include "soft/elements.h"

// In thirds.
#define SLOPES(a, b, c, d, e, f)                                                                   \
  { (a) / 3.0F, (b) / 3.0F, (c) / 3.0F, (d) / 3.0F, (e) / 3.0F, (f) / 3.0F }

const float shape_slopes[GAUSS_POINTS][2][ELEMENT_NODES] = {
    {SLOPES(-5, -1, 0, 6, 2, -2), SLOPES(-5, 0, -1, -2, 2, 6)},
    {SLOPES(1, 5, 0, -6, 2, -2), SLOPES(1, 0, -1, -8, 8, 0)},
    {SLOPES(1, -1, 0, 0, 8, -8), SLOPES(1, 0, 5, -2, 2, -6)},
};

void batch_make(ElementBatch *batch, const SoftElement *elements, int32_t count,
                const SoftNode *nodes) {
  assert(count > 0);
  Vec4 rest[ELEMENT_NODES];
  for (int32_t k = 0; k < ELEMENT_NODES; k++) {
    for (int32_t lane = 0; lane < LANES; lane++) {
      batch->nodes[k][lane] = elements[lane < count ? lane : 0].nodes[k];
      set_lane_vec(&rest[k], lane, nodes[batch->nodes[k][lane]].rest);
    }
  }
  Tangents tangents[GAUSS_POINTS];
  tangents_of(rest, tangents);
  for (int32_t i = 0; i < GAUSS_POINTS; i++) {
    Vec4 u = tangents[i].u;
    Vec4 v = tangents[i].v;
    F4 jacobian = max4(cross4(u, v), splat(0.0F));
    F4 half = 0.5F * inverse_or_zero4(jacobian);
    batch->points[i] =
        (GaussPoints){{scale4((Vec4){v.y, -v.x}, half), scale4((Vec4){-u.y, u.x}, half)},
                      keep((I4){0, 1, 2, 3} < count, jacobian / 6.0F)};
  }
}
