// Unpacks the inlined wasm. Gzip does badly on the base64 of raw wasm, so the build packs it first,
// in Igor Pavlov's LZMA format. This reads only what the build writes: a .lzma file with the usual
// settings (lc 3, lp 0, pb 2) and a known size.

const HEADER_BYTES = 13;
const CERTAIN = 2048;

// Where each kind of decision keeps its odds. Each has room for its largest context.
const IS_COPY = 0;
const IS_REPEAT = 64;
const IS_OLDER = 128;
const IS_LONG = 192;
const SLOT = 256;
const NEAR = 512;
const LOW_BITS = 640;
const NEW_LENGTH = 1024;
const REPEAT_LENGTH = 1536;
const LITERAL = 2048;
const LITERAL_ROOM = 768;

/** States sum up the last few packets. From this one up, the last was a copy. */
const AFTER_COPY = 7;

/** A range decoder, whose odds for each decision adapt to what it has read. */
class Bits {
  /** @param {Uint8Array} input */
  constructor(input) {
    this.input = input;
    this.next = HEADER_BYTES + 5;
    // Both are unsigned, but are kept as signed, which engines store without allocating.
    this.range = -1;
    this.code = input.subarray(HEADER_BYTES, this.next).reduce((code, byte) => (code << 8) | byte);
    this.odds = new Uint16Array(LITERAL + 8 * LITERAL_ROOM).fill(CERTAIN / 2);
  }

  /**
   * Splits the range, and tells which part the code is in.
   * @param {number} lower
   * @param {number} upper
   */
  choose(lower, upper) {
    const bit = +(this.code >>> 0 >= lower >>> 0);
    this.code = (this.code - (lower & -bit)) | 0;
    this.range = bit ? upper : lower;
    if (this.range >>> 24 === 0) {
      this.range <<= 8;
      this.code = (this.code << 8) | this.input[this.next++];
    }
    return bit;
  }

  /** @param {number} decision */
  bit(decision) {
    const zero = this.odds[decision];
    const lower = Math.imul(this.range >>> 11, zero);
    const bit = this.choose(lower, (this.range - lower) | 0);
    this.odds[decision] = bit ? zero - (zero >> 5) : zero + ((CERTAIN - zero) >> 5);
    return bit;
  }

  /**
   * A number, high bit first, in which each bit's odds depend on those before it.
   * @param {number} tree
   * @param {number} count
   */
  highFirst(tree, count) {
    let node = 1;
    for (let i = 0; i < count; i++) node = 2 * node + this.bit(tree + node);
    return node - (1 << count);
  }

  /**
   * @param {number} tree
   * @param {number} count
   */
  lowFirst(tree, count) {
    const read = this.highFirst(tree, count);
    let value = 0;
    for (let i = 0; i < count; i++) value = 2 * value + ((read >> i) & 1);
    return value;
  }

  /**
   * @param {number} before The byte before this one.
   * @param {number} guess The byte that the last copy would have given next, or -1.
   */
  literal(before, guess) {
    const tree = LITERAL + LITERAL_ROOM * (before >> 5);
    let node = 1;
    for (let shift = 7, trusted = guess >= 0; shift >= 0; shift--) {
      const guessed = (guess >> shift) & 1;
      const bit = this.bit(tree + node + (trusted ? 256 << guessed : 0));
      trusted &&= bit === guessed;
      node = 2 * node + bit;
    }
    return node & 255;
  }

  /**
   * @param {number} kind
   * @param {number} phase
   */
  length(kind, phase) {
    if (!this.bit(kind)) return 2 + this.highFirst(kind + 8 + 8 * phase, 3);
    if (!this.bit(kind + 1)) return 10 + this.highFirst(kind + 40 + 8 * phase, 3);
    return 18 + this.highFirst(kind + 256, 8);
  }

  /**
   * The number of bytes between a new copy and its source.
   * @param {number} length
   */
  gap(length) {
    const slot = this.highFirst(SLOT + 64 * Math.min(length - 2, 3), 6);
    if (slot < 4) return slot;
    const count = (slot >> 1) - 1;
    const least = (2 + (slot & 1)) << count;
    if (slot < 14) return least + this.lowFirst(NEAR + least - slot, count);
    let middle = 0;
    for (let i = 4; i < count; i++)
      middle = 2 * middle + this.choose(this.range >>> 1, this.range >>> 1);
    return least + 16 * middle + this.lowFirst(LOW_BITS, 4);
  }
}

/**
 * @param {Uint8Array} packed
 * @returns {Uint8Array<ArrayBuffer>}
 */
export function unpack(packed) {
  const bytes = new Uint8Array(new DataView(packed.buffer, packed.byteOffset).getUint32(5, true));
  const bits = new Bits(packed);
  const recentGaps = [0, 0, 0, 0];
  let state = 0;
  let at = 0;

  /** Puts the next copy's gap first among the recent ones, and returns its length. */
  function readCopy() {
    const phase = at & 3;
    const before = state;
    const afterCopy = state >= AFTER_COPY;
    let age = 3;
    let length = 1;
    if (!bits.bit(IS_REPEAT + before)) {
      state = afterCopy ? 10 : 7;
      length = bits.length(NEW_LENGTH, phase);
      recentGaps[age] = bits.gap(length);
    } else {
      for (age = 0; age < 3 && bits.bit(IS_OLDER + 4 * before + age); ) age++;
      const long = age > 0 || bits.bit(IS_LONG + 4 * before + phase);
      state = afterCopy ? 11 : long ? 8 : 9;
      if (long) length = bits.length(REPEAT_LENGTH, phase);
    }
    const gap = recentGaps[age];
    for (; age > 0; age--) recentGaps[age] = recentGaps[age - 1];
    recentGaps[0] = gap;
    return length;
  }

  while (at < bytes.length) {
    if (bits.bit(IS_COPY + 4 * state + (at & 3))) {
      for (const end = at + readCopy(); at < end; at++) bytes[at] = bytes[at - 1 - recentGaps[0]];
    } else {
      const guess = state >= AFTER_COPY ? bytes[at - 1 - recentGaps[0]] : -1;
      bytes[at] = bits.literal(at > 0 ? bytes[at - 1] : 0, guess);
      state = Math.max(0, state - (state < 10 ? 3 : 6));
      at++;
    }
  }
  return bytes;
}
