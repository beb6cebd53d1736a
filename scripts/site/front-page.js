// Fills the front page's placeholders, such as <!-- examples -->, from the README.
import { inlineHtml, listExamples } from './markdown.js';

const cards = () =>
  listExamples()
    .map(
      ({ name, title, summary }) =>
        `<a href="./${name}/index.html"><strong>${inlineHtml(title)}</strong> ${inlineHtml(summary)}</a>`,
    )
    .join('\n');

/** @param {string} html */
export const fillFrontPage = (html) => html.replace('<!-- examples -->', cards);
