// Serves the repository for `npm start` and the browser tests. `carom` resolves to the source.
import { defineConfig } from 'vite';

/** @type {import('vite').Plugin} */
const frontDoor = {
  name: 'front-door',
  configureServer({ middlewares }) {
    middlewares.use((request, response, next) => {
      if (request.url === '/') response.writeHead(302, { location: '/examples/' }).end();
      else if (request.url === '/favicon.ico') response.writeHead(204).end();
      else next();
    });
  },
};

export default defineConfig({
  root: import.meta.dirname,
  appType: 'mpa',
  plugins: [frontDoor],
  server: { host: '127.0.0.1', watch: { ignored: ['**/build/**', '**/site/**'] } },
  // With nothing to pre-bundle, servers that run side by side share no cache and never reload.
  optimizeDeps: { noDiscovery: true },
  resolve: {
    alias: [
      {
        find: /^pixi\.js$/,
        replacement: `${import.meta.dirname}/node_modules/pixi.js/dist/pixi.mjs`,
      },
    ],
  },
});
