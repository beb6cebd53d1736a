importScripts('node_modules/carom/web/generated/bundle/carom.min.js');
import('./drop.js').then(({ drop }) => postMessage(drop(globalThis.Carom)));
