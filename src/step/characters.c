#include "step/characters.h"

void characters_before_solve(World *world, float dt) { (void)world, (void)dt; }
void characters_after_solve(World *world, float dt) { (void)world, (void)dt; }
