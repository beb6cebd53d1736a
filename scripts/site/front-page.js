// Fills the front page's placeholders, such as <!-- examples -->, from the README and the docs.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { javascriptLanguage } from '@codemirror/lang-javascript';
import { classHighlighter, highlightCode } from '@lezer/highlight';
import { Marked } from 'marked';
import { Failure, root } from '../lib/system.js';
import { chartsHtml } from './charts.js';
import { isLocal, siteAddress } from './links.js';
import { escapeHtml, inlineHtml, listExamples, readmeRows, readSection } from './markdown.js';
import { playgroundAddress } from './samples.js';

const markdown = new Marked({
  walkTokens(token) {
    if (token.type === 'link' && isLocal(token.href))
      token.href = `./${siteAddress(token.href, 'README.md')}`;
  },
});

/** @param {import('marked').Token[]} blocks Of the README. */
const toHtml = (blocks) => markdown.parse(blocks.map(({ raw }) => raw).join(''), { async: false });

/** The first block under the README's title that starts so. @param {string} start */
function opening(start) {
  const block = readSection('README.md').blocks.find(
    ({ type, raw }) => type !== 'space' && raw.trim().startsWith(start),
  );
  if (!block)
    throw new Failure(`The README needs a block under its title that starts with ${start}`);
  return /** @type {import('marked').Tokens.Code} */ (block);
}

/** @param {string} code */
function highlighted(code) {
  let html = '';
  highlightCode(
    code,
    javascriptLanguage.parser.parse(code),
    classHighlighter,
    (text, classes) => {
      html += classes ? `<span class="${classes}">${escapeHtml(text)}</span>` : escapeHtml(text);
    },
    () => {
      html += '\n';
    },
  );
  return html;
}

function sample() {
  const { text } = opening('```js');
  return `<pre tabindex="0"><code>${highlighted(text)}</code></pre>
    <p><a class="button" href="./${playgroundAddress('js', `${text}\n`)}">Open in the playground</a></p>`;
}

/** @param {ReturnType<typeof listExamples>[number]} example */
function exampleCard({ name, title, summary }) {
  const hasPicture = existsSync(join(root, 'examples', name, 'card.webp'));
  const picture = hasPicture ? `<img src="./${name}/card.webp" alt="">` : '';
  return `<a href="./${name}/index.html">${picture}<strong>${inlineHtml(title)}</strong> ${inlineHtml(summary)}</a>`;
}

/** @param {ReturnType<typeof readmeRows>[number]} page */
const docsCard = ({ path, title, summary }) =>
  `<a href="./${siteAddress(path, 'README.md')}"><strong>${inlineHtml(title)}</strong> ${inlineHtml(summary)}</a>`;

/** @type {Record<string, () => string>} */
const PARTS = {
  introduction: () => toHtml([opening('')]),
  install: () => escapeHtml(opening('npm install').text.trim()),
  sample,
  charts: chartsHtml,
  figures: () => toHtml(readSection('README.md', 'figures').blocks),
  limits: () => toHtml(readSection('README.md', 'limits').blocks),
  examples: () => listExamples().map(exampleCard).join('\n'),
  docs: () => readmeRows('docs').map(docsCard).join('\n'),
};

/** @param {string} html */
export const fillFrontPage = (html) => html.replace(/<!-- (\w+) -->/g, (_, name) => PARTS[name]());
