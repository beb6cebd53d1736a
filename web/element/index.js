// `carom/element`: importing it defines <carom-scene> and its instruments.

import { CaromEnergy } from './instruments/energy.js';
import { CaromGraph } from './instruments/graph.js';
import { CaromReadout } from './instruments/readout.js';
import { CaromSlider } from './instruments/slider.js';
import { CaromScene } from './scene.js';

export { CaromEnergy, CaromGraph, CaromReadout, CaromScene, CaromSlider };

const ELEMENTS = {
  'carom-scene': CaromScene,
  'carom-slider': CaromSlider,
  'carom-readout': CaromReadout,
  'carom-graph': CaromGraph,
  'carom-energy': CaromEnergy,
};

// A server has no registry, and a page may load two copies of the package.
const registry = globalThis.customElements;
for (const [tag, element] of Object.entries(ELEMENTS)) {
  if (registry && !registry.get(tag)) registry.define(tag, element);
}
