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

/** A bar for each column from Carom's on that has a number. @type {(head: string[], row: string[], unit: string) => Bar[]} */
const barsOfEngines = (head, row, unit) =>
  head
    .map((label, i) => {
      const value = numberIn(row[i]);
      return {
        label,
        value,
        text: `${value.toLocaleString('en')}${unit}`,
        isOurs: label.startsWith('Carom'),
      };
    })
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
    const bars = rows.map((row) => {
      const value = numberIn(row[head.indexOf('Mean')]);
      const label = `Carom, ${row[0].replaceAll('`', '')}`;
      return { label, value, text: `${value}×`, isOurs: true };
    });
    bars.push({ label: 'Box2D v3', value: 1, text: '1×', isOurs: false });
    return {
      title: 'Speed of a step',
      note: 'By suite of scenes. Longer is faster',
      bars,
      address,
    };
  },
  'a column "Carom" under a heading "Start-up"'({ head, rows, address }) {
    if (!/performance\.html#start-up/.test(address) || !head.includes('Carom')) return undefined;
    const bars = barsOfEngines(head, rows[0], ' ms').sort((a, b) => a.value - b.value);
    return { title: 'Time to the first step', note: 'Shorter is sooner', bars, address };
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
  return `<figure>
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
