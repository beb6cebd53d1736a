// A host reads and writes the structs of carom.h as words of four bytes. Programs written against a
// release have these sizes built in, so a struct is never extended: a new one is added instead.
#include "base/vec.h"

// Pointers are one word wide only in WebAssembly.
#define HAS_WORDS(Type, words)                                                                     \
  static_assert(sizeof(void *) != 4 || sizeof(Type) == sizeof(int32_t[words]), #Type)

HAS_WORDS(CaromSurfaceExtras, 3);
HAS_WORDS(CaromPendingContact, 13);
HAS_WORDS(CaromTileShape, 29);
HAS_WORDS(CaromTileMap, 3);
HAS_WORDS(CaromBodyDef, 14);
HAS_WORDS(CaromBodyInfo, 21);
HAS_WORDS(CaromCastHit, 6);
HAS_WORDS(CaromCharacterDef, 9);
HAS_WORDS(CaromCharacterInfo, 15);
HAS_WORDS(CaromCollider, 4);
HAS_WORDS(CaromCollision, 11);
HAS_WORDS(CaromContact, 8);
HAS_WORDS(CaromEvent, 13);
HAS_WORDS(CaromFieldDef, 15);
HAS_WORDS(CaromTotals, 6);
HAS_WORDS(CaromStoredEnergy, 2);
HAS_WORDS(CaromForce, 7);
HAS_WORDS(CaromFilter, 4);
HAS_WORDS(CaromGeometry, 13);
HAS_WORDS(CaromJointDef, 28);
HAS_WORDS(CaromJointInfo, 39);
HAS_WORDS(CaromJointTuning, 11);
HAS_WORDS(CaromResolution, 13);
HAS_WORDS(CaromCharacterForm, 5);
HAS_WORDS(CaromCharacterTouches, 7);
HAS_WORDS(CaromBlast, 7);
HAS_WORDS(CaromBlastHit, 3);
HAS_WORDS(CaromSection, 3);
HAS_WORDS(CaromShapeDef, 24);
HAS_WORDS(CaromSurface, 11);
HAS_WORDS(CaromVec, 2);
HAS_WORDS(CaromWorldDef, 5);
HAS_WORDS(CaromWorldInfo, 12);
