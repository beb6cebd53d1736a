// Serves the repository for `npm start` and the browser tests. `carom` resolves to the source.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { defineConfig } from 'vite';
import { docsOnDemand } from './scripts/site/docs.js';
import { playgroundModules } from './scripts/site/modules.js';
import { pageShell } from './scripts/site/shell.js';

/** A page's relative links work only from an address that ends in a slash. @param {string} path */
const lacksSlash = (path) =>
  path === '/examples/docs' ||
  (/^\/examples(\/[^/]+)*$/.test(path) &&
    existsSync(join(import.meta.dirname, path, 'index.html')));

/** @type {import('vite').Plugin} */
const frontDoor = {
  name: 'front-door',
  configureServer({ middlewares }) {
    middlewares.use((request, response, next) => {
      const { pathname, search } = new URL(request.url ?? '/', 'http://localhost');
      /** @param {string} path */
      const redirect = (path) => response.writeHead(302, { location: path + search }).end();
      if (pathname === '/') redirect('/examples/');
      else if (pathname === '/favicon.ico') response.writeHead(204).end();
      else if (lacksSlash(pathname)) redirect(`${pathname}/`);
      else next();
    });
  },
};

export default defineConfig({
  root: import.meta.dirname,
  appType: 'mpa',
  plugins: [frontDoor, pageShell, playgroundModules, docsOnDemand],
  server: {
    host: '127.0.0.1',
    watch: { ignored: ['**/build/**', `${import.meta.dirname}/site/**`] },
  },
  // With nothing to pre-bundle, servers that run side by side share no cache and never reload.
  optimizeDeps: { noDiscovery: true },
  resolve: {
    alias: [
      {
        find: /^pixi\.js$/,
        replacement: `${import.meta.dirname}/node_modules/pixi.js/dist/pixi.mjs`,
      },
      // The server takes seconds over the 8 MB of the unminified one.
      {
        find: /^phaser$/,
        replacement: `${import.meta.dirname}/node_modules/phaser/dist/phaser.esm.min.js`,
      },
    ],
  },
});
