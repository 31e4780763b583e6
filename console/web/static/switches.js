// Keys, mouse buttons and touch controls, all of which are held down and let go.

/** One that is let go before the cart has read it still counts once. */
export class Switches {
  /** @type {Set<number>} */
  held = new Set();
  /** @type {Set<number>} */
  unread = new Set();

  /**
   * @param {number} which
   * @param {boolean} isDown
   */
  set(which, isDown) {
    if (isDown && !this.held.has(which)) this.unread.add(which);
    if (isDown) this.held.add(which);
    else this.held.delete(which);
  }

  read() {
    const seen = new Set([...this.held, ...this.unread]);
    this.unread.clear();
    return [...seen].sort((one, other) => one - other);
  }
}
