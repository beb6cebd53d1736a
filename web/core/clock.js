// Turns real time into a number of fixed steps, for advance().

/** advance() drops time past an eighth of a second, within these bounds on the steps. */
const CATCH_UP_SECONDS = 0.125;
const LEAST_CATCH_UP = 2;
const MOST_CATCH_UP = 256;
/** A frame as long as the step, but for rounding, runs exactly one. */
const ROUNDING = 1e-9;

export class Clock {
  /** The part of a step that has been given but has not run. */
  lag = 0;

  /**
   * How many steps are due once `elapsed` more seconds have passed. The rest is kept as `lag`.
   * @param {number} elapsed
   * @param {number} timeStep
   */
  takeSteps(elapsed, timeStep) {
    const most = Math.min(Math.max(CATCH_UP_SECONDS / timeStep, LEAST_CATCH_UP), MOST_CATCH_UP);
    const due = this.lag + Math.min(elapsed / timeStep, most);
    const count = Math.floor(due + ROUNDING);
    this.lag = Math.max(due - count, 0);
    return count;
  }
}
