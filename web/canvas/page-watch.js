// Tells views that are standing still when the page may have changed its colours or pixel ratio.

/** @type {Set<WeakRef<() => void>>} Weak, so that a view that was never disposed can be freed. */
const watchers = new Set();
let listening = false;

function notify() {
  for (const watcher of watchers) {
    const callback = watcher.deref();
    if (callback) callback();
    else watchers.delete(watcher);
  }
}

function listen() {
  listening = true;
  addEventListener('resize', notify);
  addEventListener('transitionend', notify);
  matchMedia('(prefers-color-scheme: dark)').addEventListener('change', notify);
  // A page's own switch between light and dark sets a class or the like on one of these.
  const observer = new MutationObserver(notify);
  for (const root of [document.documentElement, document.body]) {
    if (root) observer.observe(root, { attributes: true });
  }
}

/**
 * @param {() => void} callback The caller keeps it alive.
 * @returns {() => void} Ends the watch.
 */
export function watchPage(callback) {
  if (!listening) listen();
  const watcher = new WeakRef(callback);
  watchers.add(watcher);
  return () => watchers.delete(watcher);
}
