// The same figure in Vue and in React. Each `mount` gives a function that changes its state.
import { createElement } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { createApp, nextTick, reactive } from 'vue/dist/vue.esm-bundler.js';

function vue(parent, first, onLoad) {
  const state = reactive(first);
  const app = createApp({
    setup: () => ({ state, onLoad }),
    template: `
      <carom-scene id="lab" :src="state.src" :autoplay="state.autoplay" :area="state.area" controls @load="onLoad" />
      <carom-slider for="lab" bind="flag.mass" :min="1" :max="9" v-model.number="state.mass" />
      <p>{{ state.mass }}</p>`,
  });
  app.config.compilerOptions.isCustomElement = (tag) => tag.startsWith('carom-');
  app.mount(parent);
  return (change) => nextTick(void Object.assign(state, change));
}

function react(parent, first, onload) {
  const root = createRoot(parent);
  const state = {};
  function update(change) {
    const { mass, ...scene } = Object.assign(state, change);
    const onInput = ({ target }) => update({ mass: target.value });
    flushSync(() =>
      root.render(
        createElement(
          'div',
          null,
          createElement('carom-scene', { id: 'lab', controls: true, onload, ...scene }),
          createElement('carom-slider', {
            for: 'lab',
            bind: 'flag.mass',
            min: 1,
            max: 9,
            value: mass,
            onInput,
          }),
          createElement('p', null, mass),
        ),
      ),
    );
  }
  update(first);
  return update;
}

window.mount = { Vue: vue, React: react };
