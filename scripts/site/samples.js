// Turns the samples of the docs into programs for the playground.
import { toLink } from '../../examples/playground/link.js';

const ADDED_VIEW = `
// The playground adds this, to draw the sample's world.
import { View } from 'carom/canvas';
new View(world, document.querySelector('canvas')).start().fit();
`;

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
  if (/\bnew (View|Phaser\.Game|Application)\(|'carom-scene'/.test(code)) return code;
  // A world with something fixed in it stays in sight.
  const isScene = /^const world = new World\(/m.test(code) && /type: 'static'/.test(code);
  return isScene && !/\.dispose\(/.test(code) ? code + ADDED_VIEW : undefined;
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
