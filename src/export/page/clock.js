// The time spent on the level that is open.
/* exported Clock */

const LONGEST_PAUSE = 300000;

class Clock {
  /** @param {number} ms the level's time so far @param {boolean} runs */
  constructor(ms, runs) {
    this.ms = ms;
    this.runs = runs;
    this.start = performance.now();
  }

  /**
   * The level's time now. It runs until the level is first solved. Time that another tab has
   * counted meanwhile is the same time, and is not added.
   * @param {Progress} progress
   */
  read({ ms, best }) {
    if (best || !this.runs) return ms;
    return Math.max(ms, this.ms + Math.min(performance.now() - this.start, LONGEST_PAUSE));
  }
}
