// Gives every page of examples/ its head, the site's navigation, and links to its source and docs.
import { basename, dirname, join } from 'node:path';
import { root } from '../lib/system.js';
import { fillFrontPage } from './front-page.js';
import { inlineHtml, readSection } from './markdown.js';

const HELP_LINK = /<link rel="help" href="\.\.\/\.\.\/(docs\/[\w-]+\.md)(?:#([\w-]+))?">\s*/g;

/** @param {string} home The way to the front page's folder. */
const head = (home) => `
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <link rel="icon" href="${home}/icon.svg">
    <link rel="stylesheet" href="${home}/style.css">`;

/** @param {string} home */
const navigation = (home) => `
    <nav class="site" aria-label="Site">
      <a href="${home}/index.html"><img src="${home}/icon.svg" alt="">Carom</a>
      <a href="${home}/index.html#examples">Examples</a>
      <a href="${home}/playground/index.html">Playground</a>
      <a href="${home}/docs/guide.html">Docs</a>
    </nav>`;

/** @param {string} name The example's folder. @param {string} html */
function footer(name, html) {
  const docs = [...html.matchAll(HELP_LINK)].map(([, path, anchor]) => {
    const href = `../${path.replace(/md$/, 'html')}${anchor ? `#${anchor}` : ''}`;
    return `<a href="${href}">${inlineHtml(readSection(path, anchor).title)}</a>`;
  });
  return `<footer>
      <a href="../docs/source-${name}.html">Read the source</a>
      ${docs.length ? `<span>In the docs: ${docs.join(' · ')}</span>` : ''}
    </footer>`;
}

/** @param {string} html @param {string} file */
function dress(html, file) {
  const folder = join(dirname(file));
  const isFront = folder === join(root, 'examples');
  if (!isFront && dirname(folder) !== join(root, 'examples')) return html;
  const home = isFront ? '.' : '..';
  const page = isFront
    ? fillFrontPage(html)
    : html.replace('</body>', (end) => footer(basename(folder), html) + end);
  return page
    .replace(HELP_LINK, '')
    .replace('<head>', (start) => start + head(home))
    .replace('<body>', (start) => start + navigation(home));
}

/** @type {import('vite').Plugin} */
export const pageShell = {
  name: 'page-shell',
  transformIndexHtml: { order: 'pre', handler: (html, { filename }) => dress(html, filename) },
};
