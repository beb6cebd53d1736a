// `carom/element`: importing it defines <carom-scene>.

import { CaromScene } from './scene.js';

export { CaromScene };

// A server has no registry, and a page may load two copies of the package.
const registry = globalThis.customElements;
if (registry && !registry.get('carom-scene')) registry.define('carom-scene', CaromScene);
