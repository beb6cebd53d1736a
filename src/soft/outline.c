#include "soft/outline.h"

// A contact follows its point over at most this many edges in a sub-step.
#define MOST_EDGES_WALKED 4
// Two parts of a loop face each other only if it turns inwards by half a turn between them. This
// bounds the sum of the chords of those turns, with room for a sub-step's motion.
#define LEAST_FOLD 1.5F

static void find_edges(Mover *mover, float h) {
  const SoftModel *model = mover->model;
  const Vec *positions = as_vecs(model->positions);
  const Vec *velocities = as_vecs(model->velocities);
  for (int32_t first = 0; first < model->outline_count; first += LANES) {
    int32_t starts[LANES];
    int32_t ends[LANES];
    for (int32_t lane = 0; lane < LANES; lane++) {
      starts[lane] = mini(first + lane, model->outline_count - 1);
      ends[lane] = model->nodes[starts[lane]].next;
    }
    EdgeBatch *batch = &model->edges[first / LANES];
    Vec4 start = gather_vecs(positions, starts);
    Vec4 end = gather_vecs(positions, ends);
    Quad sides = {splat(HUGE_FLOAT), splat(HUGE_FLOAT), splat(HUGE_FLOAT), splat(HUGE_FLOAT)};
    for (int32_t when = 0; when < 2; when++) {
      if (when) {
        start = add4(start, scale4(gather_vecs(velocities, starts), splat(h)));
        end = add4(end, scale4(gather_vecs(velocities, ends), splat(h)));
      }
      Vec4 span = sub4(end, start);
      batch->start[when] = start;
      batch->length[when] = root4(dot4(span, span));
      batch->direction[when] = scale4(span, inverse_or_zero4(batch->length[when]));
      sides = (Quad){min4(sides.x, min4(start.x, end.x)), min4(sides.y, min4(start.y, end.y)),
                     min4(sides.z, -max4(start.x, end.x)), min4(sides.w, -max4(start.y, end.y))};
    }
    sides = transpose(sides.x, sides.y, sides.z, sides.w);
    batch->box = min4(min4(sides.x, sides.y), min4(sides.z, sides.w));
  }
  mover->has_edges = true;
}

// The least score in each lane so far, and the edge that has it.
typedef struct {
  F4 score;
  I4 edge;
} Choice;

INLINE void consider(Choice *best, I4 allowed, F4 score, I4 edges) {
  I4 better = allowed & (score < best->score);
  best->score = pick(better, score, best->score);
  best->edge = (better & edges) | (~better & best->edge);
}

INLINE int32_t chosen_edge(const Choice *best, int32_t count) {
  uint32_t lanes = lane_bits(best->score == least4(best->score));
  return lanes ? mini(((const int32_t *)&best->edge)[first_lane(lanes)], count - 1) : NO_EDGE;
}

INLINE I4 faces(const EdgeBatch *batch, Vec outward) {
  return cross4(splat_vec(outward), batch->direction[0]) <= 0.0F;
}

// By the number of edges that a ray to the right crosses.
bool holds_point(Mover *mover, Vec point, float h) {
  if (!box_contains(mover->box, box_at(point))) {
    return false;
  }
  if (!mover->has_edges) {
    find_edges(mover, h);
  }
  const SoftModel *model = mover->model;
  uint32_t crossings = 0;
  const Vec *at = as_vecs(model->positions);
  for (int32_t first = 0; first < model->outline_count; first += LANES) {
    Box box = model->edges[first / LANES].box;
    if (point.y < box[1] || point.y > -box[3] || point.x > -box[2]) {
      continue;
    }
    for (int32_t i = first; i < mini(first + LANES, model->outline_count); i++) {
      Vec start = sub(at[i], point);
      Vec end = sub(at[model->nodes[i].next], point);
      crossings +=
          ((start.y > 0.0F) != (end.y > 0.0F)) & ((cross(start, end) > 0.0F) == (end.y > 0.0F));
    }
  }
  return crossings % 2;
}

static NOINLINE int32_t way_out(const SoftModel *model, const PathOfPoint *path) {
  Choice best = {splat(HUGE_FLOAT), {NO_EDGE, NO_EDGE, NO_EDGE, NO_EDGE}};
  for (int32_t first = 0; first < model->outline_count; first += LANES) {
    const EdgeBatch *batch = &model->edges[first / LANES];
    Vec4 arm = sub4(splat_vec(path->from), batch->start[0]);
    Vec4 normals = {batch->direction[0].y, -batch->direction[0].x};
    F4 height = dot4(arm, normals);
    F4 along = dot4(arm, batch->direction[0]);
    F4 beyond = along - clamp4(along, splat(0.0F), batch->length[0]);
    consider(&best, lead_out(path, normals) & (height <= 0.0F), height * height + beyond * beyond,
             first + (I4){0, 1, 2, 3});
  }
  return chosen_edge(&best, model->outline_count);
}

// The best of the edges that the point is no more than `depth` behind.
static int32_t best_edge(const SoftModel *model, const PathOfPoint *path, Box swept, float depth) {
  float reach = path->margin + path->radius;
  int32_t before = path->own_node == NO_NODE ? NO_NODE : model->nodes[path->own_node].previous;
  Choice best = {splat(reach * reach), {NO_EDGE, NO_EDGE, NO_EDGE, NO_EDGE}};
  for (int32_t first = 0; first < model->outline_count; first += LANES) {
    const EdgeBatch *batch = &model->edges[first / LANES];
    if (!box_overlaps(swept, batch->box)) {
      continue;
    }
    I4 edges = first + (I4){0, 1, 2, 3};
    Vec4 arms[] = {sub4(splat_vec(path->from), batch->start[0]),
                   sub4(splat_vec(path->to), batch->start[1])};
    F4 heights[] = {cross4(arms[0], batch->direction[0]), cross4(arms[1], batch->direction[1])};
    F4 alongs[] = {dot4(arms[0], batch->direction[0]), dot4(arms[1], batch->direction[1])};
    I4 valid = (heights[0] >= -depth) & (edges < model->outline_count) & (edges != path->own_node) &
               (edges != before);
    I4 facing = faces(batch, path->outward);

    F4 clear = max4(heights[0] - path->radius, splat(0.0F));
    F4 sunk = path->radius - heights[1];
    F4 time = clear / max4(clear + sunk, splat(1.0F / HUGE_FLOAT));
    F4 along = alongs[0] + time * (alongs[1] - alongs[0]);
    F4 length = batch->length[0] + time * (batch->length[1] - batch->length[0]);
    I4 crosses = (sunk > 0.0F) & (facing | (heights[0] > 0.0F)) &
                 (abs4(2.0F * along - length) <= (1.0F + 2.0F * path->overhang) * length);

    F4 beyond = alongs[1] - clamp4(alongs[1], splat(0.0F), batch->length[1]);
    F4 distance = heights[1] * heights[1] + beyond * beyond;
    consider(&best, valid & (crosses | facing), pick(crosses, time - 2.0F, distance), edges);
  }
  return chosen_edge(&best, model->outline_count);
}

INLINE bool is_behind(const SoftModel *model, int32_t edge, Vec point) {
  const Vec *at = as_vecs(model->positions);
  return cross(sub(at[model->nodes[edge].next], at[edge]), sub(point, at[edge])) > 0.0F;
}

int32_t find_edge(Mover *mover, const PathOfPoint *path, float h) {
  const SoftModel *model = mover->model;
  Box swept =
      box_grow(box_union(box_at(path->from), box_at(path->to)), path->margin + path->radius);
  if (!box_overlaps(swept, mover->box)) {
    return NO_EDGE;
  }
  if (!mover->has_edges) {
    find_edges(mover, h);
  }
  int32_t edge = best_edge(model, path, swept, path->depth);
  if (edge == NO_EDGE) {
    return path->recovers && holds_point(mover, path->from, h) ? way_out(model, path) : NO_EDGE;
  }
  // Beside a sharp tip, a point is outside and yet just behind the edge on the far side.
  return is_behind(model, edge, path->from) && !holds_point(mover, path->from, h)
             ? best_edge(model, path, swept, 0.0F)
             : edge;
}

INLINE float share_along(const SoftModel *model, int32_t edge, Vec point) {
  const Vec *at = as_vecs(model->positions);
  Vec span = sub(at[model->nodes[edge].next], at[edge]);
  return dot(sub(point, at[edge]), span) / (dot(span, span) + 1.0F / HUGE_FLOAT);
}

bool place_on_edge(Mover *mover, const PathOfPoint *path, PointContact *contact, float h) {
  const SoftModel *model = mover->model;
  int32_t edge = contact->edge;
  float along = share_along(model, edge, path->from);
  // One that has yet to touch was chosen for where it is going.
  for (int32_t i = 0; i < MOST_EDGES_WALKED && contact->normal_impulse > 0.0F; i++) {
    if (within(along, 0.0F, 1.0F)) {
      break;
    }
    int32_t onward = along < 0.0F ? model->nodes[edge].previous : model->nodes[edge].next;
    float there = share_along(model, onward, path->from);
    if ((along < 0.0F ? there >= 1.0F : there <= 0.0F) || onward == path->own_node ||
        model->nodes[onward].next == path->own_node) {
      break;
    }
    edge = onward;
    along = there;
  }
  const Vec *at = as_vecs(model->positions);
  int32_t next = model->nodes[edge].next;
  Vec span = sub(at[next], at[edge]);
  contact->edge = contact->nodes[1] = edge;
  contact->nodes[2] = next;
  contact->along = clampf(along, 0.0F, 1.0F);
  contact->normal = scale(right_of(span), 1.0F / rootf(dot(span, span) + 1.0F / HUGE_FLOAT));
  Vec apart = sub(path->from, add_scaled(at[edge], span, contact->along));
  float height = dot(apart, contact->normal);
  contact->gap = height - path->radius;
  // An edge that has turned away from the point would push the two bodies through each other.
  if (height < 0.0F && dot(contact->normal, path->outward) > 0.0F && is_zero(path->escape)) {
    return false;
  }
  if (along == contact->along || contact->normal_impulse == 0.0F) {
    return true;
  }
  // Beyond an end. A rigid corner leaves that to the node there, which meets the corner's faces.
  float distance = length(apart);
  if (height > 0.0F && path->overhang >= 0.0F) {
    contact->normal = scale(apart, 1.0F / distance);
    contact->gap = distance - path->radius;
    return true;
  }
  return height <= 0.0F && distance < path->margin - 2.0F * height &&
         holds_point(mover, path->from, h);
}

bool may_meet_itself(const SoftModel *model) {
  const Vec *at = as_vecs(model->positions);
  float folds = 0.0F;
  for (int32_t i = 0; i < model->outline_count; i++) {
    Vec before = sub(at[i], at[model->nodes[i].previous]);
    Vec after = sub(at[model->nodes[i].next], at[i]);
    if (cross(before, after) < 0.0F) {
      folds += length(sub(unit(after), unit(before)));
    }
  }
  return folds > LEAST_FOLD;
}
