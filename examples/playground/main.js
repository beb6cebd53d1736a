import { find, onClick, say, setText } from '../common/dom.js';
import { createEditor } from './editor.js';
import { fromLink, toLink } from './link.js';
import { keepEdit, LINKED, listPrograms, newDraftName, originalOf, readEdits } from './programs.js';
import { Runner } from './runner.js';
import { Transport } from './transport.js';
import { wholePage } from './whole-page.js';

/** Milliseconds after a key until the address follows. Browsers refuse to change it too often. */
const ADDRESS_DELAY = 400;

const chooser = find('#scene', HTMLSelectElement);
const error = find('#error', HTMLElement);

/** The open program's. */
let name = '';
/** @type {import('codemirror').EditorView} */
export let editor;
let addressTimer = 0;
const source = () => editor.state.doc.toString();

/** @type {Runner} */
const runner = new Runner(find('#frame', HTMLElement), {
  error(text) {
    error.textContent ||= text;
  },
  log: (text) => setText('#log', text),
  views: (views) => transport.show(views),
});
const transport = new Transport(runner);

function start(keepCameras = false) {
  for (const selector of ['.status', '#error', '#log', '#gestures']) setText(selector, '');
  transport.expect(source());
  runner.run(source(), transport.settings, keepCameras);
}

function runEdits() {
  transport.change({ paused: false });
  start();
  find('.stage', HTMLElement).scrollIntoView({ block: 'nearest' });
}

function showTitles() {
  const edits = readEdits();
  const groups = { ...listPrograms(), ...(name === LINKED && { Shared: { link: 'From a link' } }) };
  chooser.replaceChildren();
  for (const [label, titles] of Object.entries(groups)) {
    const group = chooser.appendChild(Object.assign(document.createElement('optgroup'), { label }));
    for (const [each, title] of Object.entries(titles))
      group.append(
        new Option(edits.has(each) && originalOf(each) ? `${title} (edited)` : title, each),
      );
  }
  chooser.value = name;
  const title = chooser.selectedOptions[0].text;
  document.title = `${title} · Playground · Carom`;
  setText('#title', title);
  setText(
    '#about',
    source()
      .match(/^(\/\/.*\n)*/)?.[0]
      .replace(/^\/\/ ?/gm, '')
      .trim() ?? '',
  );
  setText('#revert', originalOf(name) ? 'Revert' : 'Delete');
  find('#revert', HTMLButtonElement).disabled = !edits.has(name);
}

/** The open program's address, if it fits in one. */
const linkToShare = () => (source() === originalOf(name) ? `#${name}` : toLink(name, source()));

/** The entry's state marks it as the reader's own, for which the saved edit is the newest. */
function updateAddress() {
  clearTimeout(addressTimer);
  history.replaceState({ name }, '', linkToShare() ?? `#${name}`);
}

function onEdit() {
  const becomesDraft = name === LINKED;
  if (becomesDraft) name = newDraftName();
  if (!keepEdit(name, source())) say('This browser does not keep edits. Keep the link.');
  showTitles();
  clearTimeout(addressTimer);
  if (becomesDraft) updateAddress();
  else addressTimer = window.setTimeout(updateAddress, ADDRESS_DELAY);
}

/**
 * A link's program opens apart from the saved edits, unless it is one of them.
 * @param {{ name: string, source?: string }} link
 * @returns {[name: string, source: string]}
 */
function programAt(link) {
  const edit = readEdits().get(link.name);
  const isOwn = link.source === edit || (edit !== undefined && history.state?.name === link.name);
  if (link.source !== undefined && !isOwn) return [LINKED, link.source];
  const text = edit ?? originalOf(link.name);
  const [first] = Object.keys(Object.values(listPrograms())[0]);
  return text === undefined ? programAt({ name: first }) : [link.name, text];
}

function openAddress() {
  clearTimeout(addressTimer);
  const link = fromLink(location.hash);
  const [found, text] = programAt(link);
  name = found;
  editor?.destroy();
  editor = createEditor(text, { onRun: runEdits, onEdit });
  find('#source', HTMLElement).replaceChildren(editor.dom);
  showTitles();
  if (name !== LINKED && readEdits().has(name) && !link.fault) updateAddress();
  transport.change({ paused: false });
  start();
  error.textContent = link.fault ?? '';
}

/** @param {string} wanted */
function goTo(wanted) {
  history.pushState(null, '', `#${wanted}`);
  openAddress();
}

/** @param {string | Promise<string>} text @param {string} done */
async function copy(text, done) {
  try {
    // Safari lets a page write only during the click, but takes a promise of the text.
    const blob = Promise.resolve(text).then((text) => new Blob([text], { type: 'text/plain' }));
    await navigator.clipboard.write([new ClipboardItem({ 'text/plain': blob })]);
    say(done);
  } catch {
    say('The browser would not copy. Use its address bar, or Download.');
  }
}

addEventListener('hashchange', openAddress);
chooser.addEventListener('change', () => goTo(chooser.value));
onClick('#next', () => goTo(chooser.options[(chooser.selectedIndex + 1) % chooser.length].value));
onClick('#restart', () => start(true));
onClick('#run', runEdits);
onClick('#stop', () => {
  runner.stop();
  transport.show([]);
  say('Stopped');
});
onClick('#revert', () => {
  const original = originalOf(name);
  if (original) {
    editor.dispatch({ changes: { from: 0, to: editor.state.doc.length, insert: original } });
    updateAddress();
    runEdits();
    say('Reverted. Undo in the editor brings the edit back.');
  } else {
    updateAddress();
    keepEdit(name, undefined);
    goTo(chooser.options[0].value);
    say('Deleted. Back brings it back.');
  }
});
onClick('#share', () => {
  if (!linkToShare()) return say('This program is too long for a link. Download it.');
  if (name !== LINKED) updateAddress();
  copy(location.href, 'Link copied');
});
onClick('#copy', () => copy(wholePage(source()), 'Copied. Paste it into an .html file.'));
onClick('#download', async () => {
  const href = URL.createObjectURL(new Blob([await wholePage(source())], { type: 'text/html' }));
  Object.assign(document.createElement('a'), { href, download: `carom-${name}.html` }).click();
});
openAddress();
