import { preview } from 'vite';

/** Serves a folder's files as they are, with no bundler's help, on a free loopback port. */
export async function serveFolder(folder, headers = {}) {
  const server = await preview({
    root: folder,
    configFile: false,
    appType: 'mpa',
    logLevel: 'error',
    plugins: [
      {
        name: 'no-icon',
        configurePreviewServer: ({ middlewares }) =>
          void middlewares.use('/favicon.ico', (_, response) => response.end()),
      },
    ],
    build: { outDir: folder },
    preview: { host: '127.0.0.1', port: 0, headers },
  });
  return { origin: new URL(server.resolvedUrls.local[0]).origin, close: () => server.close() };
}
