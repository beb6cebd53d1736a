// VitePress's settings. The sidebar follows the README's tables.
import { listDocs, pageName } from './links.js';
import { inlineHtml, listExamples, readmeRows, readSection, slugify } from './markdown.js';

/** Links that leave the docs have a target, or VitePress's router would take them for its own pages. */
const OUTSIDE = { target: '_self' };

function sidebar() {
  const rows = readmeRows('docs').filter(({ path }) => listDocs().includes(path));
  const unlisted = listDocs()
    .filter((path) => path !== 'README.md' && !rows.some((row) => row.path === path))
    .map((path) => ({ path, title: readSection(path).title }));
  const pages = [{ path: 'README.md', title: 'Overview' }, ...rows, ...unlisted];
  const sources = [...listExamples(), { name: 'common', title: 'Shared code' }];
  return [
    {
      items: pages.map(({ path, title }) => ({
        text: inlineHtml(title),
        link: `/${pageName(path)}`,
      })),
    },
    {
      text: 'The examples’ source',
      collapsed: true,
      items: sources.map(({ name, title }) => ({
        text: inlineHtml(title),
        link: `/source-${name}`,
      })),
    },
  ];
}

/** @type {import('vitepress').UserConfig<import('vitepress').DefaultTheme.Config>} */
export default {
  title: 'Carom',
  titleTemplate: ':title · Carom',
  description: 'The manual of Carom, a 2D physics engine for the web',
  base: './',
  head: [['link', { rel: 'icon', href: 'icon.svg' }]],
  // As on the rest of the site, the system chooses light or dark.
  appearance: 'force-auto',
  vite: { build: { chunkSizeWarningLimit: 2000 } },
  markdown: {
    // The pages are plain Markdown, in which braces and angle brackets are only text.
    html: false,
    attrs: false,
    emoji: false,
    anchor: { slugify },
    config(markdown) {
      markdown.core.ruler.push('outside-links', ({ tokens }) => {
        for (const token of tokens.flatMap(({ children }) => children ?? [])) {
          const href = token.attrGet('href');
          if (href?.startsWith('../')) token.attrSet('target', OUTSIDE.target);
          if (href?.startsWith('./files/')) token.attrSet('download', '');
        }
      });
    },
  },
  themeConfig: {
    logo: '/icon.svg',
    logoLink: { link: '../index.html', ...OUTSIDE },
    nav: [
      { text: 'Examples', link: '../index.html#examples', noIcon: true, ...OUTSIDE },
      { text: 'Playground', link: '../playground/index.html', noIcon: true, ...OUTSIDE },
      { text: 'Docs', link: '/guide', activeMatch: '.' },
    ],
    sidebar: sidebar(),
    outline: [2, 3],
    search: {
      provider: 'local',
      options: {
        detailedView: true,
        miniSearch: { searchOptions: { combineWith: 'AND', fuzzy: 0.1 } },
      },
    },
  },
};
