import { javascriptLanguage } from '@codemirror/lang-javascript';

/** @typedef {ReturnType<typeof javascriptLanguage.parser.parse>['topNode']} SyntaxNode */

// It is missing where a function's text is run elsewhere, as in a worker.
const CALL = 'globalThis.checkIn?.()';
const LOOPS = ['ForStatement', 'WhileStatement', 'DoStatement'];

/**
 * The body of a loop or a function.
 * @param {SyntaxNode} node
 */
function bodyOf(node) {
  if (node.name === 'DoStatement') return node.getChild('Statement');
  if (LOOPS.includes(node.name) || node.name === 'ArrowFunction') return node.lastChild;
  return node.getChild('ParamList') && node.getChild('Block');
}

/**
 * Makes each loop and function of a program check in with the sandbox's watchdog. Every line keeps
 * its number.
 * @param {string} source
 */
export function instrument(source) {
  /** @type {{ at: number, text: string }[]} */
  const insertions = [];
  /** @param {SyntaxNode} node */
  function visit(node) {
    const found = bodyOf(node);
    const body = found?.type.isError ? null : found;
    const [open, close] = LOOPS.includes(node.name) ? [`{${CALL};`, '}'] : [`(${CALL},`, ')'];
    const wraps = body && body.name !== 'Block';
    if (body)
      insertions.push(
        wraps ? { at: body.from, text: open } : { at: body.from + 1, text: `${CALL};` },
      );
    for (let child = node.firstChild; child; child = child.nextSibling) visit(child);
    if (wraps) insertions.push({ at: body.to, text: close });
  }
  visit(javascriptLanguage.parser.parse(source).topNode);

  // The sort is stable, so an inner body closes before an outer one that ends at the same place.
  insertions.sort((a, b) => a.at - b.at);
  const pieces = insertions.map(
    ({ at, text }, i) => source.slice(insertions[i - 1]?.at ?? 0, at) + text,
  );
  return pieces.join('') + source.slice(insertions.at(-1)?.at ?? 0);
}
