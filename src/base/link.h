// The links of the doubly linked lists that join a body to its contacts and to its joints.
#ifndef CAROM_BASE_LINK_H
#define CAROM_BASE_LINK_H

#include <stdint.h>

/// One end of a contact or joint, in the list of the body at that end: 2 index + side.
typedef int32_t End;
#define NO_END (-1)

typedef struct {
  End next, previous;
} Link;

#endif
