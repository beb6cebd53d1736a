import { Graphics } from 'pixi.js';
import { color } from '../common/palette.js';

export const SIZE = 36;

/**
 * Round and square faces, drawn here so that the example needs no image files.
 * @param {import('pixi.js').Renderer} renderer
 */
export function makeFaces(renderer) {
  const half = SIZE / 2;
  return Array.from({ length: 14 }, (_, i) => {
    const round = i % 2 === 0;
    const face = new Graphics()
      .roundRect(-half, -half, SIZE, SIZE, round ? half : 7)
      .fill(color(i));
    for (const x of [-6, 6])
      face.circle(x, -4, 4.5).fill('white').circle(x, -3, 2.2).fill('#1d2430');
    face
      .moveTo(-6, 6)
      .quadraticCurveTo(0, 13, 6, 6)
      .stroke({ width: 2, color: '#1d2430', cap: 'round' });
    return {
      round,
      texture: renderer.generateTexture({ target: face, resolution: 3, antialias: true }),
    };
  });
}
