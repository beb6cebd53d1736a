// Reads JSON text. JSON.parse builds the value, but hosts seldom give the line of a syntax error,
// and all pass over a repeated key. So text that a person may have written is checked first.
import { show, tagOf } from '../core/checks.js';
import { MAX_NESTING, MAX_SCENE_LENGTH } from '../core/limits.js';
import {
  getBOMEncoding,
  printParseErrorCode,
  utf8toStringLoose,
  utf16toStringLoose,
  visitJson,
} from '../generated/libraries/engine.js';

/** What would have been right, by the parser's name for the fault. @type {Record<string, string>} */
const EXPECTED = {
  PropertyNameExpected: 'a key in double quotes',
  ValueExpected: 'a value',
  ColonExpected: '":"',
  CloseBraceExpected: '"," or "}"',
  CloseBracketExpected: '"," or "]"',
  EndOfFileExpected: 'the end',
  InvalidSymbol: 'JSON, which has double quotes around keys and text',
  InvalidCommentToken: 'JSON, which has no comments',
  UnexpectedEndOfComment: 'JSON, which has no comments',
  InvalidNumberFormat: 'a number',
  UnexpectedEndOfNumber: 'a number',
};

/**
 * Throws at the first fault, with its line and column.
 * @param {string} text
 */
function checkJson(text) {
  /** @type {(Set<string> | null)[]} The keys of each open object, and null for each open array. */
  const open = [];
  /** @type {(offset: number, fault: string, Kind?: ErrorConstructor) => never} */
  const fail = (offset, fault, Kind = SyntaxError) => {
    const lines = text.slice(0, offset).split(/\r\n?|\n/);
    throw new Kind(`Line ${lines.length}, column ${lines[lines.length - 1].length + 1}: ${fault}`);
  };
  /** @type {(offset: number, keys: Set<string> | null) => void} */
  const begin = (offset, keys) => {
    if (open.push(keys) > MAX_NESTING) fail(offset, 'the nesting is too deep', RangeError);
  };
  visitJson(
    text,
    {
      onObjectBegin: (offset) => begin(offset, new Set()),
      onArrayBegin: (offset) => begin(offset, null),
      onObjectEnd: () => open.pop(),
      onArrayEnd: () => open.pop(),
      onObjectProperty(key, offset) {
        if (open.at(-1)?.has(key)) fail(offset, `the key ${show(key)} is given twice`);
        open.at(-1)?.add(key);
      },
      onError(code, offset) {
        const name = printParseErrorCode(code);
        const wanted =
          name === 'CommaExpected'
            ? `"," or "${open.at(-1) ? '}' : ']'}"`
            : (EXPECTED[name] ?? 'text with a closing quote and valid escapes');
        const [found] = text.slice(offset, offset + 12).split(/(?!^)\s/);
        fail(offset, `expected ${wanted}, but found ${found ? show(found) : 'the end'}`);
      },
    },
    { disallowComments: true },
  );
}

/** The most bytes that UTF-8 takes for one unit of a string's length. */
const BYTES_PER_CHARACTER = 3;

/**
 * By its tag, as a buffer may be of another realm, such as a frame's, or Node's under jsdom.
 * @param {unknown} value
 * @returns {value is ArrayBuffer | ArrayBufferView}
 */
export const isBytes = (value) => ArrayBuffer.isView(value) || tagOf(value) === 'ArrayBuffer';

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
  const encoding = getBOMEncoding(bytes) ?? 'utf-8';
  const text =
    encoding === 'utf-8'
      ? utf8toStringLoose(bytes)
      : utf16toStringLoose(bytes, encoding === 'utf-16le' ? 'uint8-le' : 'uint8-be');
  return text.replace(/^\ufeff/, '');
}

/**
 * The text without a byte order mark, if it is within the limit.
 * @param {string} text
 */
function cleaned(text) {
  if (text.length > MAX_SCENE_LENGTH) {
    throw new RangeError(
      `The text has ${text.length} characters; the limit is ${MAX_SCENE_LENGTH}`,
    );
  }
  // These two are what a UTF-16 file looks like when it is read as UTF-8.
  if (/[\0\ufffd]/.test(text.slice(0, 2))) throw new SyntaxError('Line 1: the text is not UTF-8');
  return text.replace(/^\ufeff+/, '');
}

/**
 * For text that a person may have written.
 * @param {string} given
 * @returns {unknown}
 */
export function parseJson(given) {
  const text = cleaned(given);
  checkJson(text);
  return JSON.parse(text);
}

/** @type {(value: unknown, levels: number) => boolean} */
export const isDeeperThan = (value, levels) =>
  typeof value === 'object' &&
  value !== null &&
  (levels === 0 || Object.values(value).some((part) => isDeeperThan(part, levels - 1)));

/**
 * For text that a program wrote. It is parsed once, unless there is a fault to find.
 * @param {string} given
 * @returns {unknown}
 */
export function parseGeneratedJson(given, levels = MAX_NESTING) {
  const text = cleaned(given);
  let value;
  try {
    value = JSON.parse(text);
  } catch (error) {
    checkJson(text);
    throw error;
  }
  if (isDeeperThan(value, levels))
    throw new RangeError(`The nesting is too deep: the limit is ${levels} levels`);
  return value;
}
