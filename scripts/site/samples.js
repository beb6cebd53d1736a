// Turns the samples of the docs into programs for the playground.
import { toLink } from '../../examples/playground/link.js';

const VIEW = `// The playground adds a view, to draw the sample's world.
import { View } from 'carom/canvas';
const view = new View(world, document.querySelector('canvas'));
view.fit();
`;
const STEP_LOOP = /^(for \(.*\)) (world\.step\(\);)/gm;
const SHOWN_LOOP = `$1 {
  $2
  view.draw();
  await new Promise(requestAnimationFrame);
}`;

/** Draws a sample's world, through its own loops of steps and from then on. @param {string} code */
function withView(code) {
  const firstLoop = code.search(STEP_LOOP);
  const at = firstLoop < 0 ? code.length : firstLoop;
  const rest = code.slice(at).replace(STEP_LOOP, SHOWN_LOOP);
  return `${code.slice(0, at).trimEnd()}\n\n${VIEW}${rest}view.start();\n`;
}

/**
 * @param {string} language
 * @param {string} code
 * @returns {string | undefined} Nothing, if the sample has nothing to show.
 */
function programOf(language, code) {
  if (language === 'html') {
    // A figure that holds its own scene needs no other file.
    const [figure] =
      code.match(/<(h1|carom-scene)[\s\S]*application\/json[\s\S]*<\/carom-\w+>/) ?? [];
    const literal = figure?.replace(/[`\\]|\$\{/g, '\\$&');
    const page = `document.body.style = 'display: block; height: auto; padding: 0 1rem';\ndocument.body.innerHTML = \`\n${literal}\n\`;\n`;
    return figure && `import 'carom/element';\n\n${page}`;
  }
  if (language !== 'js' || /\brequire\(|'node:/.test(code)) return undefined;
  if (/\bnew (View|Phaser\.Game|Application)\(|'carom-scene'/.test(code))
    return code.includes('document.') ? code : undefined;
  // A world with something fixed in it stays in sight.
  const isScene = /^const world = new World\(/m.test(code) && /type: 'static'/.test(code);
  return isScene && !/\bview\b|\.dispose\(/.test(code) ? withView(code) : undefined;
}

/**
 * The address, from the site's root, at which the playground runs a sample.
 * @param {string} language
 * @param {string} code
 */
export function playgroundAddress(language, code) {
  const program = programOf(language, code);
  const link = program && toLink('link', program);
  return link && `playground/index.html${link}`;
}
