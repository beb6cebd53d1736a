// A table, as a file that a spreadsheet opens.

import { csvFormatRows } from '../../generated/libraries/element.js';
import { make } from '../dom.js';

/** More digits than single precision holds would only show its rounding. */
const DIGITS = 7;
const KEEP_URL_MS = 60_000;

/** A spreadsheet takes a cell that starts like this for a formula, a number or a date. @param {string} text */
const asText = (text) => (/^\s*[=+\-@\d.＝＋－＠]/.test(text) ? `'${text}` : text);

/** @type {(name: string, headings: string[], rows: number[][]) => void} */
export function saveCsv(name, headings, rows) {
  const cells = rows.map((row) =>
    row.map((value) => (Number.isFinite(value) ? String(Number(value.toPrecision(DIGITS))) : '')),
  );
  // Where the separator is a semicolon, a spreadsheet would start a new cell there.
  const titles = headings.map((heading) => asText(heading.replace(/[;\t\r\n]/g, ' ')));
  // Without the byte order mark, Excel misreads every character outside ASCII.
  const file = new Blob(['\ufeff', csvFormatRows([titles, ...cells]), '\n'], { type: 'text/csv' });
  const href = URL.createObjectURL(file);
  make('a', { href, download: `${name}.csv` }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_URL_MS);
}
