// A lane finds a great load only bit by bit, from sub-step to sub-step, and sheds it as slowly. So
// light bodies under a heavy blow act as a spring, and would throw it back. That is an echo.
//
// It is damped by a line search: all the lanes of the island keep only the share of their impulses
// that leaves it with the least kinetic energy. For a load that is borne at rest, that is all.
#ifndef CAROM_ISLANDS_ECHOES_H
#define CAROM_ISLANDS_ECHOES_H

#include "contacts/contacts.h"
#include "islands/search.h"

typedef struct {
  int32_t first, count; // in Search.members
  float share;
} Echo;

typedef TABLE(Echo) Echoes;

/// Judges the islands of Contacts.jolted, once the joints agree with the bodies' velocities.
void find_echoes(World *world, Contacts *contacts, Search *search, Echoes *echoes);
/// After the lanes' last pass of the sub-step, and before the search is used again.
void damp_echoes(const World *world, Contacts *contacts, const Search *search, Echoes *echoes);

#endif
