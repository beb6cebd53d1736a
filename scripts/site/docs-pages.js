// The files from which VitePress builds the docs: the repository's Markdown with its links pointed
// at the site, and a page of source for each example.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { extname, join, posix } from 'node:path';
import { marked } from 'marked';
import { listFiles, root } from '../lib/system.js';
import { isLocal, listDocs, pageName, siteAddress } from './links.js';
import { listExamples, readText } from './markdown.js';
import { playgroundAddress } from './samples.js';

/** @typedef {Map<string, string | Buffer>} Files By path. */

/** Inline code, which is left as it is, or a link. */
const CODE_OR_LINK = /(`+).*?\1|(!?)\[((?:`[^`]*`|[^\]`])*)\]\(([^)\s]+)\)/gs;

/** @param {string} prose @param {string} page @param {Files} files Gains the files that are linked to. */
function pointLinks(prose, page, files) {
  return prose.replace(CODE_OR_LINK, (whole, isCode, isImage, text, href) => {
    if (isCode || !isLocal(href)) return whole;
    const address = posix.relative('docs', siteAddress(href, page));
    if (address.startsWith('files/')) {
      const path = join(root, address.slice('files/'.length));
      if (!existsSync(path) || statSync(path).isDirectory()) return text;
      // The bundler takes pictures from beside the page, and copies public/ as it is.
      files.set(isImage ? address : `public/${address}`, readFileSync(path));
    }
    return `${isImage}[${text}](${address.startsWith('.') ? '' : './'}${address})`;
  });
}

/** @param {string} language @param {string} code */
const fence = (language, code) => `\`\`\`\`${language}\n${code.trimEnd()}\n\`\`\`\`\n\n`;

/** @param {string} page @param {Files} files */
function docsPage(page, files) {
  const blocks = marked.lexer(readText(page)).map((block) => {
    if (block.type !== 'code') return pointLinks(block.raw, page, files);
    // An indented block is a command.
    const language = block.codeBlockStyle === 'indented' ? 'sh' : block.lang || 'text';
    const address = playgroundAddress(language, `${block.text}\n`);
    return (
      fence(language, block.text) + (address ? `[Open in the playground](../${address})\n\n` : '')
    );
  });
  return blocks.join('');
}

/** @param {string} name A folder of examples/. @param {string} title @param {string} introduction */
function sourcePage(name, title, introduction) {
  const folder = `examples/${name}/`;
  /** @param {string} path */
  const rank = (path) => ['index.html', 'main.js'].indexOf(path.slice(folder.length));
  const sections = listFiles(folder, /\.(js|html|css|json)$/)
    .sort((a, b) => rank(b) - rank(a))
    .map(
      (path) =>
        `## ${path.slice(folder.length)}\n\n${fence(extname(path).slice(1), readText(path))}`,
    );
  return `---\nsearch: false\n---\n\n# ${title}\n\n${introduction}\n\n${sections.join('')}`;
}

export function docsFiles() {
  /** @type {Files} */
  const files = new Map();
  for (const page of listDocs()) files.set(`${pageName(page)}.md`, docsPage(page, files));
  for (const { name, title, summary } of listExamples()) {
    const introduction = `${summary}. [Run it](../${name}/index.html). These are the files of \`examples/${name}\`, and what they import from \`../common\` is [shared code](./source-common.html).`;
    files.set(`source-${name}.md`, sourcePage(name, `${title}: source`, introduction));
  }
  files.set(
    'source-common.md',
    sourcePage('common', 'Shared code', 'The files of `examples/common`.'),
  );
  return files.set('public/icon.svg', readText('examples/icon.svg'));
}
