// Unpacks the inlined engine. It is a tiny WebAssembly module of its own, because JavaScript would
// spend longer warming up than this takes in all. The format is Igor Pavlov's LZMA: a .lzma file
// that states its length, with the usual settings (lc = 3, lp = 0, pb = 2). The input is the
// build's own, which unpacks it once to check it, so nothing is checked here.
#include <stdbool.h>
#include <stdint.h>

#define EXPORTED __attribute__((used, visibility("default")))

enum {
  LENGTH_AT = 5,
  HEADER_BYTES = 13,
  STATES = 12,
  AFTER_MATCH = 7, // states under this follow a literal
  PHASES = 4,      // places in the output, modulo this, are modelled apart
  CHANCE_BITS = 11,
  HALF = 1 << (CHANCE_BITS - 1),
  ADAPTATION = 5,
};

/// The chance of a 0 bit, less one half, so that zeroed memory is a fresh model.
typedef int16_t Chance;

typedef struct {
  Chance past_short, past_middle, of_short[PHASES][8], of_middle[PHASES][8], of_long[256];
} LengthModel;

static struct {
  Chance is_match[STATES][PHASES], is_repeat[STATES], is_older[3][STATES], is_long[STATES][PHASES];
  Chance distance_slot[4][64], near_bits[128], low_bits[16];
  Chance literal[8][3][256];
  LengthModel match_length, repeat_length;
} model;

static uint8_t input[1 << 19], output[1 << 21];
static uint32_t range, code, bytes_read;

static void refill(void) {
  range <<= 8;
  code = code << 8 | input[bytes_read++];
}

// Which side of `bound` the code is on. The side above it is `upper` wide.
static inline __attribute__((always_inline)) uint32_t split(uint32_t bound, uint32_t upper) {
  uint32_t bit = code >= bound;
  code -= bound & -bit;
  range = bit ? upper : bound;
  if (range < 1 << 24) {
    refill();
  }
  return bit;
}

static uint32_t read_bit(Chance *chance) {
  int32_t zero = *chance + HALF;
  uint32_t bound = (range >> CHANCE_BITS) * (uint32_t)zero;
  uint32_t bit = split(bound, range - bound);
  *chance = (Chance)(*chance + (bit ? -(zero >> ADAPTATION) : (2 * HALF - zero) >> ADAPTATION));
  return bit;
}

// A number whose every bit is modelled by those above it. `node` is a 1 and the bits read so far.
static uint32_t read_tree(Chance *tree, uint32_t bits, uint32_t node) {
  while (!(node >> bits)) {
    node = 2 * node + read_bit(tree + node);
  }
  return node - (1U << bits);
}

static uint32_t read_reversed(Chance *tree, uint32_t bits) {
  uint32_t forward = read_tree(tree, bits, 1);
  uint32_t value = 0;
  for (uint32_t i = 0; i < bits; i++) {
    value = 2 * value + (forward >> i & 1);
  }
  return value;
}

// After a match, the byte that it would have gone on with guides the bits for as long as they
// agree.
static uint32_t read_literal(Chance trees[3][256], bool guided, uint32_t guide) {
  uint32_t node = 1;
  for (int32_t i = 7; guided && i >= 0; i--) {
    uint32_t expected = guide >> i & 1;
    node = 2 * node + read_bit(&trees[1 + expected][node]);
    guided = (node & 1) == expected;
  }
  return read_tree(trees[0], 8, node);
}

static uint32_t read_length(LengthModel *lengths, uint32_t phase) {
  if (!read_bit(&lengths->past_short)) {
    return 2 + read_tree(lengths->of_short[phase], 3, 1);
  }
  return read_bit(&lengths->past_middle) ? 18 + read_tree(lengths->of_long, 8, 1)
                                         : 10 + read_tree(lengths->of_middle[phase], 3, 1);
}

// One less than the way back to the match.
static uint32_t read_distance(uint32_t length) {
  uint32_t slot = read_tree(model.distance_slot[length < 5 ? length - 2 : 3], 6, 1);
  if (slot < 4) {
    return slot;
  }
  uint32_t bits = slot / 2 - 1;
  uint32_t high = 2 + slot % 2;
  if (slot < 14) {
    return (high << bits) + read_reversed(&model.near_bits[(high << bits) - slot], bits);
  }
  for (uint32_t i = 4; i < bits; i++) {
    high = 2 * high + split(range / 2, range / 2);
  }
  return 16 * high + read_reversed(model.low_bits, 4);
}

// Returns the length, and leaves the distance first among the four most recent.
static uint32_t read_match(uint32_t *state, uint32_t phase, uint32_t recent[4]) {
  bool repeat = read_bit(&model.is_repeat[*state]);
  uint32_t age = repeat ? 0 : 3;
  while (age < 3 && read_bit(&model.is_older[age][*state])) {
    age++;
  }
  uint32_t length = 1;
  if (age || read_bit(&model.is_long[*state][phase])) {
    length = read_length(repeat ? &model.repeat_length : &model.match_length, phase);
  }
  uint32_t distance = repeat ? recent[age] : read_distance(length);
  for (; age; age--) {
    recent[age] = recent[age - 1];
  }
  recent[0] = distance;
  *state = *state < AFTER_MATCH ? 7U + repeat + (length == 1) : 10U + repeat;
  return length;
}

EXPORTED uint8_t *lzma_input(void) { return input; }
EXPORTED uint8_t *lzma_output(void) { return output; }

/// Returns the output's length. Call it once.
EXPORTED uint32_t lzma_unpack(void) {
  uint32_t size = input[LENGTH_AT] | input[LENGTH_AT + 1] << 8 | input[LENGTH_AT + 2] << 16;
  for (bytes_read = HEADER_BYTES; bytes_read < HEADER_BYTES + 5;) {
    refill();
  }
  range = UINT32_MAX;
  uint32_t recent[4] = {0};
  for (uint32_t at = 0, state = 0; at < size;) {
    if (read_bit(&model.is_match[state][at % PHASES])) {
      for (uint32_t end = at + read_match(&state, at % PHASES, recent); at < end; at++) {
        output[at] = output[at - recent[0] - 1];
      }
      continue;
    }
    bool guided = state >= AFTER_MATCH;
    uint32_t guide = guided ? output[at - recent[0] - 1] : 0;
    output[at] = (uint8_t)read_literal(model.literal[at ? output[at - 1] >> 5 : 0], guided, guide);
    at++;
    state = state < 4 ? 0 : state - (state < 10 ? 3 : 6);
  }
  return size;
}
