// Reads JSON text. Hosts word their syntax errors differently and seldom give a line, and all pass
// over a repeated key, so the text is checked here before JSON.parse builds the value.
import { show } from '../core/checks.js';
import { MAX_NESTING, MAX_SCENE_LENGTH } from '../core/limits.js';

const SPACE = /[ \t\r\n]*/y;
const SCALAR = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null/y;
const PLAIN_TEXT = /[ !#-[\]-\uffff]*/y;
const ESCAPE = /\\(?:["\\/bfnrt]|u[\da-fA-F]{4})/y;

class Scanner {
  at = 0;

  /** @param {string} text */
  constructor(text) {
    this.text = text;
  }

  /** @param {RegExp} pattern */
  skip(pattern) {
    pattern.lastIndex = this.at;
    const found = pattern.test(this.text);
    if (found) this.at = pattern.lastIndex;
    return found;
  }

  /** @param {string} mark */
  take(mark) {
    this.skip(SPACE);
    const found = this.text[this.at] === mark;
    if (found) this.at++;
    return found;
  }

  /** @param {string} fault */
  error(fault, Kind = SyntaxError) {
    const lines = this.text.slice(0, this.at).split(/\r\n?|\n/);
    return new Kind(`Line ${lines.length}, column ${lines[lines.length - 1].length + 1}: ${fault}`);
  }

  /** @param {string} wanted */
  expected(wanted) {
    const [found] = this.text.slice(this.at, this.at + 12).split(/(?!^)\s/);
    return this.error(`expected ${wanted}, but found ${found ? show(found) : 'the end'}`);
  }

  string() {
    if (!this.take('"')) return false;
    do this.skip(PLAIN_TEXT);
    while (this.skip(ESCAPE));
    if (this.text[this.at] !== '"') throw this.expected('a closing quote or an escape');
    this.at++;
    return true;
  }

  /** @param {Set<string>} seen */
  key(seen) {
    this.skip(SPACE);
    const start = this.at;
    if (!this.string()) throw this.expected('a key in double quotes');
    const key = JSON.parse(this.text.slice(start, this.at));
    if (seen.has(key)) {
      this.at = start;
      throw this.error(`the key ${show(key)} is given twice`);
    }
    seen.add(key);
    if (!this.take(':')) throw this.expected('":"');
  }

  /** @param {number} levels How many may still open. */
  value(levels) {
    const keys = this.take('{') ? new Set() : null;
    if (!keys && !this.take('[')) {
      if (!this.string() && !this.skip(SCALAR)) throw this.expected('a value');
      return;
    }
    if (!levels) throw this.error('the nesting is too deep', RangeError);
    const close = keys ? '}' : ']';
    if (this.take(close)) return;
    do {
      if (keys) this.key(keys);
      this.value(levels - 1);
    } while (this.take(','));
    if (!this.take(close)) throw this.expected(`"," or "${close}"`);
  }
}

/** The most bytes that UTF-8 takes for one unit of a string's length. */
const BYTES_PER_CHARACTER = 3;

/**
 * A file's text. Some editors save as UTF-16, and say so with a byte order mark.
 * @param {ArrayBuffer | ArrayBufferView} file
 */
export function decodeText(file) {
  if (file.byteLength > BYTES_PER_CHARACTER * MAX_SCENE_LENGTH) {
    throw new RangeError(
      `The file has ${file.byteLength} bytes; the limit is ${MAX_SCENE_LENGTH} characters`,
    );
  }
  const bytes = ArrayBuffer.isView(file)
    ? new Uint8Array(file.buffer, file.byteOffset, file.byteLength)
    : new Uint8Array(file);
  const mark = bytes[0] * 256 + bytes[1];
  const encoding = mark === 0xfffe ? 'utf-16le' : mark === 0xfeff ? 'utf-16be' : 'utf-8';
  return new TextDecoder(encoding).decode(bytes);
}

/**
 * @param {string} text
 * @returns {unknown}
 */
export function parseJson(text, levels = MAX_NESTING) {
  if (text.length > MAX_SCENE_LENGTH) {
    throw new RangeError(
      `The text has ${text.length} characters; the limit is ${MAX_SCENE_LENGTH}`,
    );
  }
  // These two are what a UTF-16 file looks like when it is read as UTF-8.
  if (/[\0\ufffd]/.test(text.slice(0, 2))) throw new SyntaxError('Line 1: the text is not UTF-8');
  const scanner = new Scanner(text.replace(/^\ufeff+/, ''));
  scanner.value(levels);
  scanner.skip(SPACE);
  if (scanner.at < scanner.text.length) throw scanner.expected('the end');
  return JSON.parse(scanner.text);
}
