import { javascript } from '@codemirror/lang-javascript';
import { syntaxHighlighting } from '@codemirror/language';
import { EditorView, keymap, lineNumbers } from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';
import { minimalSetup } from 'codemirror';

const theme = EditorView.theme({
  '.cm-scroller': { fontFamily: 'ui-monospace, Menlo, Consolas, monospace' },
  '.cm-gutters': { border: 'none', background: 'none', color: 'var(--muted)' },
  '.cm-cursor': { borderColor: 'var(--ink)' },
  '.cm-selectionBackground': { background: '#4c8df655 !important' },
});

/**
 * An editor for one program, with an undo history of its own.
 * @param {string} doc
 * @param {{ onRun: () => void, onEdit: () => void }} listeners
 */
export function createEditor(doc, { onRun, onEdit }) {
  const run = () => {
    onRun();
    return true;
  };
  return new EditorView({
    doc,
    extensions: [
      keymap.of(['Ctrl-Enter', 'Meta-Enter'].map((key) => ({ key, run }))),
      minimalSetup,
      lineNumbers(),
      javascript(),
      syntaxHighlighting(classHighlighter),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ 'aria-label': 'The program' }),
      EditorView.updateListener.of(({ docChanged }) => docChanged && onEdit()),
      theme,
    ],
  });
}
