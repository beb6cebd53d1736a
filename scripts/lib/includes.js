// Includes point one way: a folder of src/ uses itself, the layers below it, and carom.h.

/** From the bottom up. Folders of one layer do not use each other. */
const LAYERS = [
  ['base'],
  ['geometry', 'spatial', 'solver'],
  ['state'],
  ['persist', 'collide'],
  ['query', 'edit', 'motion'],
  ['contacts', 'soft'],
  ['islands'],
  ['direct', 'trees', 'nets'],
  ['mechanisms'],
  ['impacts', 'character', 'forces'],
  ['liquid'],
  ['step'],
  ['api'],
];

/** @param {string} folder */
const layerOf = (folder) => LAYERS.findIndex((layer) => layer.includes(folder));

/**
 * @param {string} path Such as src/state/world.c
 * @param {string} text
 * @returns {string[]} A message for each include that points the wrong way.
 */
export function includeFaults(path, text) {
  const own = path.split('/')[1];
  if (own !== 'carom.h' && layerOf(own) < 0) return [`${path}: ${own} is in no layer`];
  return text.split('\n').flatMap((line, index) => {
    const [, quote, target] = line.match(/^\s*#\s*include\s*(["<])([^">]+)/) ?? [];
    if (!target || target === 'carom.h') return [];
    const place = `${path}:${index + 1}`;
    const used = target.split('/')[0];
    if (quote === '<' && layerOf(used) < 0) return [];
    if (layerOf(used) < 0 || target.includes('..'))
      return [`${place}: give ${target} by its path from src/`];
    return used === own || layerOf(used) < layerOf(own)
      ? []
      : [`${place}: ${own} may not include ${target}`];
  });
}
