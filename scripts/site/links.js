// Where each file of the repository is on the site.
import { posix } from 'node:path';
import { listFiles } from '../lib/system.js';
import { slugify } from './markdown.js';

/** @type {Record<string, string | undefined>} The pages from outside docs/. */
const OTHER_PAGES = {
  'README.md': 'index',
  'CHANGELOG.md': 'changelog',
  'bench/README.md': 'bench',
};

/** Every Markdown file that becomes a page of the docs. */
export const listDocs = () => [...Object.keys(OTHER_PAGES), ...listFiles('docs', /\.md$/)];

/** @param {string} path One of those. */
export const pageName = (path) => OTHER_PAGES[path] ?? posix.basename(path, '.md');

/**
 * A link's address from the site's root. One to any other file leads to a copy under docs/files/.
 * @param {string} href As it is written.
 * @param {string} page The Markdown file that it is written in.
 */
export function siteAddress(href, page) {
  const [target, anchor] = href.split('#');
  const path = target ? posix.join(posix.dirname(page), target).replace(/\/$/, '') : page;
  const hash = anchor ? `#${anchor}` : '';
  if (listDocs().includes(path)) return `docs/${pageName(path)}.html${hash}`;
  const [top, example, ...rest] = path.split('/');
  if (top !== 'examples') return `docs/files/${path}`;
  const file = rest.join('/');
  if (!example) return 'index.html#examples';
  if (!file || file === 'index.html') return `${example}/index.html${hash}`;
  return `docs/source-${example}.html#${slugify(file)}`;
}

/** @param {string} href */
export const isLocal = (href) => !/^[a-z]+:/.test(href);
