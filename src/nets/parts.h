// The two ways in which a net's joints are solved, as nets.c calls them.
#ifndef CAROM_NETS_PARTS_H
#define CAROM_NETS_PARTS_H

#include "nets/nets.h"

void add_hinge_batch(World *world, Nets *nets, const ColoredItem *items, int32_t count);
/// Once all are added, and so every link has the inertia that steadies it.
void weigh_hinges(const World *world, Nets *nets);
void store_hinges(World *world, const Nets *nets);

void add_single(const World *world, Nets *nets, int32_t index);
void prepare_singles(Nets *nets);
void solve_singles(World *world, Nets *nets, bool pushing);
void store_singles(World *world, const Nets *nets);

#endif
