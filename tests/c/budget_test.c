// Heaps that the direct solve finds dear stop at the step's limit, and gain no energy by that.
#include "api/handles.h"
#include "step/scratch.h"

#include "scene.h"

#define ROWS 12
#define STEPS 150

// Boxes in loose columns, and a heavy block above them.
static CaromHandle make_heap(int32_t columns) {
  CaromWorldDef def = earth;
  def.sleep = false;
  CaromHandle world = carom_world_create(&def);
  float half = 0.55F * (float)columns + 0.5F;
  Vec room[] = {{-half, 0}, {half, 0}, {half, 30}, {-half, 30}};
  add_body(world, body_at(CAROM_STATIC, 0, 0), plain,
           (CaromGeometry){.kind = CAROM_CHAIN, .loop = true, .count = 4, .points = room});
  for (int32_t row = 0; row < ROWS; row++) {
    for (int32_t column = 0; column < columns; column++) {
      float x = 1.1F * (float)column - half + 1.05F + random_between(-0.04F, 0.04F);
      drop_body(world, x, 1.0F + 1.1F * (float)row, crate);
    }
  }
  CaromSurface dense = plain;
  dense.density = 15.0F;
  add_body(world, body_at(CAROM_DYNAMIC, 0, 1.1F * ROWS + 3.0F), dense,
           (CaromGeometry){.kind = CAROM_BOX, .width = 4, .height = 4});
  return world;
}

static float energy_of(CaromHandle world) {
  CaromTotals totals;
  CaromStoredEnergy stored;
  CHECK(carom_read_totals(world, 0, &totals) == CAROM_OK);
  CHECK(carom_read_stored_energy(world, &stored) == CAROM_OK);
  return totals.kinetic + stored.potential;
}

// Returns the number of steps that stopped short.
static int32_t settle_heap(int32_t columns) {
  CaromHandle handle = make_heap(columns);
  const World *world = find_world(handle);
  int32_t stops = 0;
  float first = energy_of(handle);
  for (int32_t step = 0; step < STEPS; step++) {
    float before = energy_of(handle);
    CHECK(carom_world_step(handle, 1.0 / 60.0) >= 0);
    const Direct *direct = &world->scratch->context.direct;
    bool stopped = direct->work > direct->most_work;
    stops += stopped;
    // The solve that passes the limit still ends, and the sweeps after it count too.
    CHECK(direct->work < direct->most_work + 4.0F * BUDGET_FLOOR);
    // Undoing the sweeps' sag lifts a heap a little.
    CHECK(energy_of(handle) < (stopped ? 1.005F * before : 1.0001F * first));
  }
  carom_world_destroy(handle);
  return stops;
}

int main(void) {
  int32_t stops = 0;
  // From below FEW_BODIES, where there is no limit, to where the floor fades.
  for (int32_t columns = 6; columns <= 15; columns++) {
    stops += settle_heap(columns);
  }
  CHECK(stops > 0);
  return 0;
}
