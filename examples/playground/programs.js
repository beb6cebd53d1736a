// The playground's programs: the scenes, the reader's edits to them, and the reader's own drafts.
import { CATALOG } from './catalog.js';

/** @type {Record<string, string | undefined>} */
const sources = import.meta.glob('./scenes/*.js', {
  eager: true,
  query: '?raw',
  import: 'default',
});

/** The name of a program that came in a link. Its first edit makes it a draft. */
export const LINKED = 'link';
const PREFIX = 'carom-playground/';

/** @param {string} name */
export const originalOf = (name) => sources[`./scenes/${name}.js`];

/** @type {Map<string, string>} Edits that the browser would not store. */
const unsaved = new Map();

/** @returns {Map<string, string>} By a program's name. */
export function readEdits() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    const stored = new Map(keys.map((key) => [key.slice(PREFIX.length), localStorage[key]]));
    return new Map([...stored, ...unsaved]);
  } catch {
    return new Map(unsaved); // storage is blocked
  }
}

/**
 * @param {string} name
 * @param {string | undefined} source With none, or the original, the edit is forgotten.
 * @returns {boolean} Whether the browser stored it.
 */
export function keepEdit(name, source) {
  const isEdit = source !== undefined && source !== originalOf(name);
  unsaved.delete(name);
  try {
    if (isEdit) localStorage.setItem(PREFIX + name, source);
    else localStorage.removeItem(PREFIX + name);
    return true;
  } catch {
    if (isEdit) unsaved.set(name, source);
    return !isEdit;
  }
}

export function newDraftName() {
  const edits = readEdits();
  let number = 1;
  while (edits.has(`draft-${number}`)) number++;
  return `draft-${number}`;
}

/** @returns {Record<string, Record<string, string>>} Each group's programs, as names and titles. */
export function listPrograms() {
  const drafts = [...readEdits().keys()]
    .filter((name) => originalOf(name) === undefined)
    .sort((a, b) => a.localeCompare(b, 'en', { numeric: true }))
    .map((name) => [name, name.replace('draft-', 'Draft ')]);
  return { ...CATALOG, ...(drafts.length && { Yours: Object.fromEntries(drafts) }) };
}
