// Notes when a press comes too soon after the last for its result to have been seen.

const QUICK = 350;

export class Presses {
  // Something else was done in between, so the next press stands alone.
  forget() {
    this.last = null;
  }

  // `isWaiting` says that the last press has not been answered yet.
  isAgain(event, button, isWaiting) {
    const last = this.last;
    this.last = { button, time: event.timeStamp };
    // A browser counts taps on two neighbours as a double one. Tiles never move under a finger.
    const isAnotherTile = last?.button !== button && [button, last?.button].every((each) => each?.matches(".wg-tile"));
    if (event.detail > 1 && !isAnotherTile) return true;
    // A mouse counts its own clicks. A key or a finger may not.
    const isQuick = event.pointerType !== "mouse" && event.timeStamp - last?.time < QUICK;
    return last?.button === button && (isWaiting || isQuick);
  }
}
