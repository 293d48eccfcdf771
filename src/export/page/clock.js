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
   * Returns the time spent on the level, which runs until it is first solved. If another tab has
   * counted the same period, it is not counted twice.
   * @param {Progress} progress
   */
  read({ ms, best }) {
    if (best || !this.runs) return ms;
    return Math.max(ms, this.ms + Math.min(performance.now() - this.start, LONGEST_PAUSE));
  }
}
