// What the site takes from the README and the docs, so that each fact is written once.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { marked } from 'marked';
import { Failure, root } from '../lib/system.js';

/** @import { Token, Tokens } from 'marked' */

/** @param {string} path From the repository's root. */
export const readText = (path) => readFileSync(join(root, path), 'utf8');

/** @param {string} text */
export const escapeHtml = (text) => text.replace(/[&<>"]/g, (char) => `&#${char.charCodeAt(0)};`);

/** A heading's anchor, by GitHub's rule, which the links between the docs follow. @param {string} heading */
export const slugify = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, '')
    .replaceAll(' ', '-');

/** @type {(token: Token) => token is Tokens.Heading} */
export const isHeading = (token) => token.type === 'heading';
/** @type {(token: Token) => token is Tokens.Table} */
export const isTable = (token) => token.type === 'table';

/**
 * A page's heading, and the blocks from there to the next heading.
 * @param {string} path
 * @param {string} [anchor] Without it, the page's title.
 */
export function readSection(path, anchor) {
  const tokens = marked.lexer(readText(path));
  const heading = tokens.filter(isHeading).find(({ text }) => !anchor || slugify(text) === anchor);
  if (!heading) throw new Failure(`The site needs the heading #${anchor} in ${path}.`);
  const rest = tokens.slice(tokens.indexOf(heading) + 1);
  const end = rest.findIndex(isHeading);
  return { title: heading.text, blocks: end < 0 ? rest : rest.slice(0, end) };
}

/**
 * The rows of the README's table of examples, or of docs. A title and a summary are Markdown.
 * @param {'examples' | 'docs'} section
 */
export function readmeRows(section) {
  const tables = readSection('README.md', section).blocks.filter(isTable);
  return tables
    .flatMap(({ rows }) => rows)
    .map(([first, summary]) => {
      const link = first.tokens.find(({ type }) => type === 'link');
      if (!link) throw new Failure(`The README's row "${first.text}" has no link.`);
      const { text, href } = /** @type {Tokens.Link} */ (link);
      return { title: text, path: href, summary: summary.text };
    });
}

/** Each one's `name` is that of its folder. */
export const listExamples = () =>
  readmeRows('examples').map((row) => ({ ...row, name: row.path.split('/')[1] }));

/** @param {string} markdown One line of it. */
export const inlineHtml = (markdown) => marked.parseInline(markdown, { async: false });
