// Packs and unpacks the inlined wasm, as a small wasm of its own. General codecs know nothing of
// instructions and leave the package a fifth larger. This follows them as they are read, and mixes
// several predictions of each bit for an arithmetic coder, as in Matt Mahoney's PAQ.
// Time goes by the bit, so each byte is first given a Huffman code, which halves their number.
#include <stdbool.h>
#include <stdint.h>

#define EXPORT __attribute__((used, visibility("default")))
#define MOST_BYTES (1 << 20)
#define CONTEXTS 6
#define INPUTS (CONTEXTS + 1) // the last is the longest match
#define SLOT_BITS 18
#define LEARNING_RATE 0.003F
#define SURE 0.02F      // a smaller miss teaches too little to be worth its time
#define LOGIT_STEPS 200 // in each unit
#define LEVELS 4096
#define LONGEST_CODE 15

typedef enum { UNPACK, PACK, COUNT } Job;
typedef enum {
  OPCODE,
  OTHER,
  SIMD,
  GET,
  SET,
  TEE,
  CONSTANT,
  ALIGN,
  OFFSET,
  RAW,
  LENGTH,
  ROLES
} Role;

// A probability in the high 12 bits, signed so that 0 is a half, and a count in the low 4.
typedef int16_t Counter;

// How far the instructions have been read. Other sections are read as if they were code.
typedef struct {
  uint32_t opcode, numbers, raw; // what is left of this instruction, as LEB128 and as bytes
  uint32_t hash, before[2];      // of this instruction so far, and of the last two
  uint32_t opcodes, locals, last_set, last_offset;
  uint64_t stack;      // the opcodes that made the operands
  uint8_t makers[256]; // the same for the locals
} Reader;

// pack.js and web/packing/unpack.js know this layout.
static struct {
  uint8_t packed[MOST_BYTES], plain[MOST_BYTES];
  int32_t counts[LENGTH][256];
  uint8_t lengths[LENGTH][256]; // of the Huffman codes, which are packed first
} buffers;
static uint16_t codes[ROLES][256];                // after a leading 1, and padded to the longest
static uint16_t leaves[ROLES][2 << LONGEST_CODE]; // 256 more than the byte, by its unpadded code
static _Alignas(64) Counter slots[1 << SLOT_BITS][16]; // a check, and the tree of four bits
static Counter matches[64];
static int32_t recent[1 << 16];
static float logits[LEVELS], chances[LEVELS];
static float by_state[ROLES * 9][INPUTS], by_count[ROLES * 16][INPUTS];
static Reader reader;
static uint32_t low, high = UINT32_MAX, window, history;
static int32_t next, match, match_length;
static bool packing;

static uint32_t mix(uint32_t a, uint32_t b) {
  a = (a + b + 1) * 0x2F0B4C47U;
  return a ^ a >> 15;
}

static bool among(uint32_t value, uint32_t first, uint32_t last) {
  return value - first <= last - first;
}

// Roughly: a wrong guess only costs a few bits.
static uint32_t operands_of(uint32_t op, uint32_t simd) {
  if (op == 0xFD) {
    bool one = simd <= 10 || among(simd, 15, 22) || simd == 27 || simd == 31 || simd == 92 ||
               among(simd, 224, 227);
    return simd == 12 ? 0 : (simd == 82 ? 3 : 2 - one);
  }
  bool one = among(op, 0x21, 0x35) || op == 0x45 || among(op, 0x8B, 0x91) || op >= 0xA7;
  return op == 0x20 || op == 0x23 || among(op, 0x41, 0x44) ? 0 : (op == 0x1B ? 3 : 2 - one);
}

static void end_instruction(uint32_t last) {
  uint32_t op = reader.opcode;
  uint32_t maker = reader.opcodes & 255;
  bool stores = among(op, 0x36, 0x3E) || (op == 0xFD && maker == (11 ^ 128));
  if (among(op, 0x20, 0x22)) {
    reader.locals = reader.locals << 8 | last;
    if (op > 0x20) {
      reader.last_set = last;
      reader.makers[last] = (uint8_t)reader.stack;
    }
    maker = reader.makers[last];
  }
  reader.last_offset = among(op, 0x28, 0x3E) ? last : reader.last_offset;
  reader.stack >>= 8 * operands_of(op, maker ^ 128);
  reader.stack = op < 0x1B ? 0 : (stores || op == 0x21 ? reader.stack : reader.stack << 8 | maker);
  reader.before[1] = reader.before[0];
  reader.before[0] = reader.hash;
  reader.hash = 0;
}

static void follow(uint32_t byte, Role role) {
  if (role == RAW) {
    reader.raw--;
  } else if (role == OPCODE) {
    reader.opcode = byte;
    reader.opcodes = reader.opcodes << 8 | byte;
    reader.raw = among(byte, 0x43, 0x44) ? 4 * (byte - 0x42) : 0;
    bool one = byte >= 0xFC || among(byte, 2, 4) || among(byte, 12, 16) ||
               among(byte, 0x20, 0x24) || among(byte, 0x41, 0x42);
    reader.numbers = among(byte, 0x28, 0x3E) ? 2 : one && byte != 15;
  } else {
    reader.numbers -= byte < 128;
    if (role == SIMD) {
      reader.opcodes ^= 0xFD ^ byte ^ 128;
      reader.numbers +=
          2 * (byte < 12 || among(byte, 84, 93)) + among(byte, 21, 34) + among(byte, 84, 91);
      reader.raw = among(byte, 12, 13) ? 16 : 0;
    }
  }
  reader.hash = mix(reader.hash, byte);
  if (reader.numbers + reader.raw == 0) {
    end_instruction(byte);
  }
}

static void follow_match(uint32_t byte, int32_t at) {
  match_length =
      match_length && buffers.plain[match++] == byte ? match_length + (match_length < 15) : 0;
  history = history << 8 | byte;
  int32_t *seen = &recent[history * 0x9E3779B1U >> 16];
  if (!match_length && *seen) {
    match = *seen;
    match_length = 1;
  }
  *seen = at + 1;
}

static Role next_role(void) {
  uint32_t op = reader.opcode;
  if (!reader.numbers) {
    return reader.raw ? RAW : OPCODE;
  }
  if (among(op, 0x20, 0x22)) {
    return (Role)(GET + op - 0x20);
  }
  if (op == 0xFD && reader.hash == mix(0, 0xFD)) {
    return SIMD;
  }
  if (op == 0xFD || among(op, 0x28, 0x3E)) {
    return reader.numbers > 1 ? ALIGN : OFFSET;
  }
  return op == 0x41 ? CONSTANT : OTHER;
}

// Of two slots, a new context takes the less used.
static __attribute__((noinline)) Counter *find_slot(uint32_t hash) {
  Counter check = (Counter)(hash | 1);
  Counter *slot = slots[hash >> (32 - SLOT_BITS)];
  Counter *other = slots[hash >> (32 - SLOT_BITS) ^ 1];
  if (*slot != check && (*other == check || (other[1] & 15) < (slot[1] & 15))) {
    slot = other;
  }
  if (*slot != check) {
    ((uint64_t *)slot)[0] = (uint16_t)check;
    ((uint64_t *)slot)[1] = ((volatile uint64_t *)slot)[2] = ((uint64_t *)slot)[3] = 0;
  }
  return slot;
}

static uint32_t code_bit(uint32_t bit, float chance) {
  uint32_t middle = low + (uint32_t)((uint64_t)(high - low) * (uint32_t)(chance * 65536.0F) >> 16);
  bit = packing ? bit : window <= middle;
  high = bit ? middle : high;
  low = bit ? low : middle + 1;
  for (; (low ^ high) >> 24 == 0; next++, low <<= 8, high = high << 8 | 255) {
    window = window << 8 | buffers.packed[next + 4];
    buffers.packed[next] = (uint8_t)(low >> 24);
  }
  return bit;
}

static uint32_t predict_bit(uint32_t bit, Counter *const counters[INPUTS], Role role,
                            float *weights) {
  static const int32_t rates[] = {682, 409, 292, 235, 200, 175, 160, 145}; // in 1024ths, by count
  float inputs[INPUTS];
  float *own[INPUTS];
  float sum = 0.0F;
#pragma unroll
  for (int32_t i = 0; i < INPUTS; i++) {
    inputs[i] = logits[(*counters[i] >> 4) + LEVELS / 2];
    own[i] = &by_count[16 * role + (*counters[i] & 15)][i];
    sum += (0.25F + weights[i] + *own[i]) * inputs[i];
  }
  int32_t level = (int32_t)(sum * LOGIT_STEPS) + LEVELS / 2;
  float chance = chances[level < 0 ? 0 : (level < LEVELS ? level : LEVELS - 1)];
  bit = code_bit(bit, chance);
  float miss = (float)bit - chance;
  if (miss * miss < SURE * SURE) {
    return bit;
  }
  float error = LEARNING_RATE * miss;
  int32_t goal = bit ? LEVELS / 2 - 1 : -LEVELS / 2;
#pragma unroll
  for (int32_t i = 0; i < INPUTS; i++) {
    weights[i] += error * inputs[i];
    *own[i] += error * inputs[i];
    int32_t count = *counters[i] & 15;
    int32_t now = *counters[i] >> 4;
    *counters[i] =
        (Counter)(16 * (now + ((goal - now) * rates[count] >> 10)) + count + (count < 7));
  }
  return bit;
}

// A call for each byte lets the host swap in optimised code early.
static __attribute__((noinline)) uint32_t code_byte(uint32_t byte, Role role) {
  uint32_t code = codes[role][byte];
  bool local = among(role, GET, TEE);
  uint32_t stack = role ? 0 : (uint32_t)reader.stack;
  uint32_t opcodes = reader.opcodes & 0xFFFFFF;
  uint32_t contexts[CONTEXTS] = {
      stack & 255,
      reader.before[0],
      mix(mix(reader.before[0], reader.before[1]), stack & 0xFFFF),
      local ? reader.last_set : (role ? reader.last_offset : opcodes),
      local ? reader.locals & 0xFF00 : (role ? opcodes : stack << 8 | (opcodes & 255)),
      role ? mix(opcodes & 0xFFFF, (uint32_t)reader.stack & 0xFFFF) : mix(reader.opcodes, stack)};
  uint32_t expected = match_length ? codes[role][buffers.plain[match]] : 0;
  uint32_t node = 1;
  for (int32_t shift = LONGEST_CODE - 1;;) {
    Counter *trees[CONTEXTS];
    uint32_t hashes[CONTEXTS];
    for (uint32_t i = 0; i < CONTEXTS; i++) {
      hashes[i] = mix(mix(reader.hash + reader.numbers, contexts[i]), 8 * node + i) * 0x9E3779B1U;
      (void)*(volatile Counter *)slots[hashes[i] >> (32 - SLOT_BITS)]; // the misses overlap
    }
    for (uint32_t i = 0; i < CONTEXTS; i++) {
      trees[i] = find_slot(hashes[i]);
    }
    for (uint32_t branch = 1; branch < 16; shift--) {
      int32_t length = expected >> (shift + 1) == node ? match_length : 0;
      Counter *counters[INPUTS];
#pragma unroll
      for (int32_t i = 0; i < CONTEXTS; i++) {
        counters[i] = &trees[i][branch];
      }
      counters[CONTEXTS] =
          &matches[4 * length + 2 * (expected >> shift & (length > 0)) + (role > 0)];
      int32_t state =
          3 * (3 * role + !!*counters[4] + !!*counters[2]) + (length > 0) + (length > 3);
      uint32_t bit = predict_bit(code >> shift & 1, counters, role, by_state[state]);
      node = 2 * node + bit;
      branch = 2 * branch + bit;
      if (leaves[role][node]) {
        return leaves[role][node] & 255;
      }
    }
  }
}

static __attribute__((noinline)) void assign_codes(Role role, const uint8_t *lengths) {
  uint32_t code = 1;
  for (int32_t length = 1; length <= LONGEST_CODE; length++) {
    code *= 2;
    for (uint32_t byte = 0; byte < 256; byte++) {
      if (lengths[byte] == length) {
        codes[role][byte] = (uint16_t)(code << (LONGEST_CODE - length));
        leaves[role][code++] = (uint16_t)(256 + byte);
      }
    }
  }
}

// Lengths take four bits each, and a role of their own.
static void code_lengths(void) {
  for (uint32_t length = 0; length <= LONGEST_CODE; length++) {
    codes[LENGTH][length] = (uint16_t)((16 + length) << (LONGEST_CODE - 4));
    leaves[LENGTH][16 + length] = (uint16_t)(256 + length);
  }
  for (Role role = OPCODE; role < LENGTH; role++) {
    for (uint32_t byte = 0; byte < 256; byte++) {
      uint8_t *length = &buffers.lengths[role][byte];
      *length = (uint8_t)code_byte(*length, LENGTH);
      reader.before[1] = reader.before[0];
      reader.before[0] = *length;
      reader.last_offset = role > OPCODE ? length[-256] : 0;
    }
    assign_codes(role, buffers.lengths[role]);
  }
}

static void fill_tables(void) {
  float odds = 3.57e-5F; // e to the power of the first logit
  for (int32_t level = 0, known = 0; level < LEVELS; level++) {
    chances[level] = odds / (1.0F + odds);
    odds *= 1.0050125F;
    for (; (float)known + 0.5F < chances[level] * LEVELS; known++) {
      logits[known] = ((float)level - 0.5F * LEVELS) / LOGIT_STEPS;
    }
  }
}

EXPORT void *carom_buffers(void) { return &buffers; }

/// Does one job in an instance's life. Returns the packed length.
EXPORT int32_t carom_code(int32_t length, Job job) {
  packing = job == PACK;
  fill_tables();
  window = __builtin_bswap32(*(uint32_t *)buffers.packed);
  if (job != COUNT) {
    code_lengths();
  }
  for (int32_t at = 0; at < length; at++) {
    Role role = next_role();
    uint32_t byte = buffers.plain[at];
    byte = buffers.plain[at] = (uint8_t)(job == COUNT ? byte : code_byte(byte, role));
    buffers.counts[role][byte]++;
    follow(byte, role);
    follow_match(byte, at);
  }
  // The ends differ in their first byte, and zeros follow.
  buffers.packed[next] = (uint8_t)(high >> 24);
  return next + 1;
}
