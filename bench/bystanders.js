// Crowds Carom's worlds with bodies that drift far away and meet nothing. No answer should change.
import { circle, World } from '../web/index.js';

const BYSTANDERS = 1300;

/** @param {World} world */
function crowd(world) {
  for (let i = 0; i < BYSTANDERS; i++) {
    world.addBody({
      position: { x: 5000 + 3 * i, y: 5000 },
      velocity: { x: 0, y: 0.1 },
      shape: circle(0.5),
      mass: 1e-9,
      gravityScale: 0,
      mask: 0,
    });
  }
}

/**
 * From now on, every world of this process gets its bystanders just before its first step.
 * @returns {() => void} Puts an end to that.
 */
export function inviteBystanders() {
  const crowded = new WeakSet();
  const { step } = World.prototype;
  World.prototype.step = function (/** @type {[dt?: number]} */ ...given) {
    if (!crowded.has(this)) {
      crowded.add(this);
      crowd(this);
    }
    return step.apply(this, given);
  };
  return () => {
    World.prototype.step = step;
  };
}
