// The front page's bar charts. Their numbers are read from the tables of the docs.
import { marked } from 'marked';
import { listDocs, siteAddress } from './links.js';
import { inlineHtml, isHeading, isTable, readText, slugify } from './markdown.js';

/**
 * @typedef {{ head: string[], rows: string[][], address: string }} Table Its cells are Markdown.
 * @typedef {{ label: string, value: number, text: string, isOurs: boolean }} Bar
 * @typedef {{ title: string, note: string, bars: Bar[], address: string, full?: number }} Chart
 */

/** Every table of the docs, with the address of its section. @returns {Table[]} */
const readTables = () =>
  listDocs()
    .filter((page) => page.startsWith('docs/'))
    .flatMap((page) => {
      let anchor = '';
      return marked.lexer(readText(page)).flatMap((token) => {
        if (isHeading(token)) anchor = slugify(token.text);
        if (!isTable(token)) return [];
        const [head, ...rows] = [token.header, ...token.rows].map((row) =>
          row.map(({ text }) => text),
        );
        return [{ head, rows, address: siteAddress(`#${anchor}`, page) }];
      });
    });

/** The first number in a cell, or NaN. @param {string} cell */
const numberIn = (cell) =>
  Number.parseFloat(`${cell.match(/\d[\d,]*(\.\d+)?/)?.[0]}`.replaceAll(',', ''));

/** @type {(label: string, cell: string, unit: string) => Bar} */
function barOf(label, cell, unit) {
  const value = numberIn(cell);
  return {
    label,
    value,
    text: `${value.toLocaleString('en')}${unit}`,
    isOurs: /^`?carom/i.test(label),
  };
}

/**
 * A bar for each column, from Carom's on, that has a number.
 * @type {(head: string[], row: string[], unit: string) => Bar[]}
 */
const barsOfEngines = (head, row, unit) =>
  head
    .map((label, i) => barOf(label, row[i], unit))
    .slice(head.indexOf('Carom'))
    .filter(({ value }) => Number.isFinite(value));

/** @type {Record<string, (table: Table) => Chart | undefined>} By what each looks for. */
const READERS = {
  'a row "Passed, of N" under a column "Carom"'({ head, rows, address }) {
    const row = rows.find(([first]) => /Passed, of \d/.test(first));
    if (!row || !head.includes('Carom')) return undefined;
    const full = numberIn(row[0]);
    const bars = barsOfEngines(head, row, '').sort((a, b) => b.value - a.value);
    return {
      title: 'Textbook cases passed',
      note: `Of ${full}, on default settings`,
      bars,
      address,
      full,
    };
  },
  'the columns "Suite" and "Mean"'({ head, rows, address }) {
    if (head[0] !== 'Suite' || !head.includes('Mean')) return undefined;
    const bars = [
      ...rows.map((row) =>
        barOf(`Carom: ${row[1].split(', ')[0]}`, row[head.indexOf('Mean')], '×'),
      ),
      barOf('Box2D v3, in each', '1', '×'),
    ];
    return {
      title: 'Speed of a step',
      note: 'As a multiple of Box2D’s',
      bars,
      address,
    };
  },
  'milliseconds by "Page", or by engine, under "Start-up"'({ head, rows, address }) {
    if (!address.includes('performance.html#start-up')) return undefined;
    const title = 'Time to the first step';
    const column = head.findIndex((name) => /first step|time|\bms\b/i.test(name));
    if (head[0] === 'Page' && column > 0) {
      const bars = rows.map((row) => barOf(row[0], row[column], ' ms'));
      return { title, note: 'From a page’s request, on a slow device', bars, address };
    }
    if (!head.includes('Carom')) return undefined;
    const bars = barsOfEngines(head, rows[0], ' ms').sort((a, b) => a.value - b.value);
    return { title, note: 'From the import, in Node', bars, address };
  },
};

/** @param {Chart} chart */
function chartHtml({ title, note, bars, address, full }) {
  const longest = full ?? Math.max(...bars.map(({ value }) => value));
  const rows = bars.map(
    ({ label, value, text, isOurs }) =>
      `<tr${isOurs ? ' class="ours"' : ''}><th scope="row">${inlineHtml(label)}</th>
        <td><span style="--share: ${(value / longest).toFixed(3)}"></span>${text}</td></tr>`,
  );
  const isWordy = bars.some(({ label }) => label.length > 20);
  return `<figure${isWordy ? ' class="wordy"' : ''}>
    <figcaption><strong>${title}</strong> ${note}. <a href="./${address}">Method</a></figcaption>
    <table>${rows.join('\n')}</table>
  </figure>`;
}

export function chartsHtml() {
  const tables = readTables();
  const charts = Object.entries(READERS).map(([wanted, read]) => {
    const chart = tables.map(read).find(Boolean);
    if (!chart) console.warn(`The front page lacks a chart: no table of the docs has ${wanted}.`);
    return chart ? chartHtml(chart) : '';
  });
  return charts.join('\n');
}
