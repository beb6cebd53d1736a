// A first-year mechanics course: each problem against its closed form, on Carom's default settings.
// Errors are relative unless the title gives a unit.
import './course/newton.js';
import './course/statics.js';
import './course/rotation.js';
import './course/tracks.js';
import './course/collisions.js';
import './course/oscillations.js';
import './course/forces.js';
import './course/many-bodies.js';

export { cases, tuning } from './course/kit.js';
