/** @import { Vec2 } from 'carom' */
/** @import { View } from 'carom/canvas' */

/**
 * Keeps a part of the world in sight, whatever the size of the canvas.
 * @param {View} view
 * @param {HTMLCanvasElement} canvas
 * @param {{ center?: Vec2, width: number, height: number }} area
 * @returns {() => void} Stops watching the canvas.
 */
export function keepInSight(view, canvas, { center, width, height }) {
  const fit = () => {
    const scale = Math.min(canvas.clientWidth / width, canvas.clientHeight / height);
    if (scale > 0) view.camera = { center: center ?? view.camera.center, scale };
  };
  const observer = new ResizeObserver(fit);
  observer.observe(canvas);
  fit();
  return () => observer.disconnect();
}
