// The broad phase against a look at every box, through random edits.
#include "base/memory.h"
#include "check.h"
#include "persist/validate.h"

#define LEAVES 600

typedef Box Layout(int32_t leaf);

static Box box_about(Vec center, float half) { return box_grow(box_at(center), half); }

static Box spread_out(int32_t leaf) {
  Vec center = vec(random_between(-30, 30), random_between(-30, 30));
  return box_about(center, leaf % 50 ? random_between(0, 2) : 40.0F);
}

static Box heaped(int32_t leaf) { return box_about(vec(1, 1), (float)(leaf % 2)); }

// Splits at the mean then peel off few leaves at a time, which would make a deep tree.
static Box ever_further(int32_t leaf) {
  return box_about(vec(__builtin_ldexpf(1.0F, leaf % 100 - 70), 0), 0.0F);
}

static Box in_a_row(int32_t leaf) { return box_about(vec((float)leaf, 0), 0.6F); }

static void check_find(World *world, uint32_t trees, Box box) {
  bool found[LEAVES] = {0};
  broad_phase_find(&world->broad_phase, trees, box);
  for (int32_t i = 0; i < world->broad_phase.found.count; i++) {
    CHECK(!found[world->broad_phase.found.at[i]]);
    found[world->broad_phase.found.at[i]] = true;
  }
  for (int32_t leaf = 0; leaf < LEAVES; leaf++) {
    const Proxy *proxy = &world->proxies.at[leaf];
    CHECK(found[leaf] == ((trees >> proxy->tree & 1) && box_overlaps(proxy->box, box)));
  }
}

static void check_find_each(World *world, Layout *layout, int32_t count) {
  uint32_t trees[MOST_SEARCHES];
  Box boxes[MOST_SEARCHES];
  for (int32_t i = 0; i < count; i++) {
    trees[i] = random_below(ALL_TREES + 1);
    boxes[i] = layout(random_below(LEAVES));
  }
  bool found[LEAVES * MOST_SEARCHES] = {0};
  CHECK(broad_phase_find_each(&world->broad_phase, trees, boxes, count));
  for (int32_t i = 0; i < world->broad_phase.found.count; i++) {
    CHECK(!found[world->broad_phase.found.at[i]]);
    found[world->broad_phase.found.at[i]] = true;
  }
  for (int32_t leaf = 0; leaf < LEAVES; leaf++) {
    const Proxy *proxy = &world->proxies.at[leaf];
    for (int32_t i = 0; i < count; i++) {
      CHECK(found[leaf << SEARCH_BITS | i] ==
            ((trees[i] >> proxy->tree & 1) && box_overlaps(proxy->box, boxes[i])));
    }
  }
}

static void edit(World *world, int32_t leaf, Box box, bool draining) {
  Proxy *proxy = &world->proxies.at[leaf];
  if (proxy->tree == TREE_NONE) {
    if (!draining) {
      *proxy = (Proxy){.box = box, .tree = random_below(BROAD_PHASE_TREES)};
      broad_phase_insert(&world->broad_phase, proxy->tree, leaf, box);
    }
  } else if (draining || random_below(4) == 0) {
    broad_phase_remove(&world->broad_phase, proxy->tree, leaf);
    proxy->tree = TREE_NONE;
  } else {
    proxy->box = random_below(2) ? box : proxy->box + box_at(vec(0.1F, -0.1F));
    broad_phase_move(&world->broad_phase, proxy->tree, leaf, proxy->box);
  }
}

// The world only lends its proxies, as the record of what the broad phase should hold.
static void check_edits(Layout *layout, int32_t edits_between_finds) {
  World *world = world_create(&(CaromWorldDef){0});
  CHECK(world && world_reserve(world, 0, 0, LEAVES - 1));
  while (world->proxies.count < LEAVES) {
    APPEND(world->proxies, (Proxy){.tree = TREE_NONE});
  }
  memory_set_limit(1);
  for (int32_t i = 0; i < 12000; i++) {
    int32_t leaf = i < LEAVES ? i : random_below(LEAVES);
    edit(world, leaf, layout(leaf), i / 4000 == 1);
    CHECK(i % 10 || is_broad_phase_valid(world));
    if (i % edits_between_finds == 0) {
      check_find(world, 1 + random_below(ALL_TREES), box_grow(layout(leaf), (float)(i % 3)));
    }
    if (i % 211 == 210) {
      memory_set_limit(0);
      check_find_each(world, layout, MOST_SEARCHES - i % 4 * 21);
      memory_set_limit(1);
    }
  }
  memory_set_limit(0);
  world_destroy(world);
}

int main(void) {
  Layout *layouts[] = {spread_out, heaped, ever_further, in_a_row};
  for (int32_t i = 0; i < 4; i++) {
    check_edits(layouts[i], 5);
    check_edits(layouts[i], 100);
    check_edits(layouts[i], 1500);
  }
  CHECK(memory_used() == 0);
  return 0;
}
