// Finds and starts the browsers that the tests and the benchmark drive.
import puppeteer from 'puppeteer-core';
import { createServer } from 'vite';
import { root, which } from './system.js';

/** @typedef {'chromium' | 'firefox'} BrowserName */

const PROGRAM_FILES = process.env.ProgramFiles ?? 'C:/Program Files';
const PLACES = {
  chromium: [
    'chromium',
    'chromium-browser',
    'google-chrome',
    'google-chrome-stable',
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    `${PROGRAM_FILES}/Google/Chrome/Application/chrome`,
  ],
  firefox: [
    'firefox-esr',
    'firefox',
    '/Applications/Firefox.app/Contents/MacOS/firefox',
    `${PROGRAM_FILES}/Mozilla Firefox/firefox`,
  ],
};

const CHROMIUM_FLAGS = [
  '--disable-quic',
  '--disable-component-update',
  '--enable-unsafe-swiftshader', // WebGL with no graphics card
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []), // as root it does not start otherwise
];

/**
 * The program that CAROM_CHROMIUM or CAROM_FIREFOX names, or else one in a usual place.
 * @param {BrowserName} name
 */
export function findBrowser(name) {
  return process.env[`CAROM_${name.toUpperCase()}`] || which(...PLACES[name]);
}

/** @param {BrowserName} name */
export const missingBrowser = (name) =>
  `no ${name} found: install it, or set CAROM_${name.toUpperCase()} to its path`;

/**
 * @param {BrowserName} name
 * @param {import('puppeteer-core').LaunchOptions} [options]
 */
export function launchBrowser(name, options) {
  return puppeteer.launch({
    browser: name === 'firefox' ? 'firefox' : 'chrome',
    executablePath: findBrowser(name),
    args: name === 'firefox' ? [] : CHROMIUM_FLAGS,
    timeout: 120_000,
    ...options,
  });
}

/**
 * Serves the repository on a free loopback port. Pages do not reload when files change.
 * @param {import('vite').InlineConfig} [config]
 */
export async function serve(config) {
  const server = await createServer({
    root,
    logLevel: 'error',
    configLoader: 'native',
    ...config,
    server: { host: '127.0.0.1', port: 0, hmr: false, watch: null, ...config?.server },
  });
  await server.listen();
  return {
    origin: new URL(server.resolvedUrls?.local[0] ?? '').origin,
    close: () => server.close(),
  };
}
