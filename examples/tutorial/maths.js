import katex from 'katex';
import 'katex/dist/katex.min.css';

const macros = {
  '\\A': '{\\htmlClass{a}{a}}',
  '\\B': '{\\htmlClass{b}{b}}',
  '\\n': '{\\htmlClass{normal}{\\mathbf{n}}}',
  '\\V': '\\mathbf{V}',
  '\\r': '\\mathbf{r}',
};

/**
 * @param {HTMLElement} element A <span> is set in the line, anything else on a line of its own.
 * @param {string} tex
 */
export function typeset(element, tex) {
  katex.render(tex, element, {
    displayMode: !(element instanceof HTMLSpanElement),
    macros,
    strict: false,
    trust: ({ command }) => command === '\\htmlClass',
  });
}
