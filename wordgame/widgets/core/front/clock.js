// The stopwatch. It runs here, so that it ticks without the kernel, and rides along with events.
import { readStored, SECONDS, writeStored } from "./storage.js";

function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

export class Stopwatch {
  constructor(root) {
    this.root = root;
    this.saves = {};
    this.timer = setInterval(() => this.tick(), 500);
  }

  // `lap` changes with each new or resumed game; only then does Python's time replace ours.
  follow(clock, saved) {
    if (clock && clock.lap !== this.clock?.lap) this.zero = performance.now() - clock.seconds * 1000;
    this.clock = clock;
    if (clock?.key in saved) this.saves[clock.key] = saved[clock.key];
    this.tick();
  }

  get reading() {
    if (!this.clock) return null;
    const { lap, running, seconds } = this.clock;
    return { lap, seconds: running ? (performance.now() - this.zero) / 1000 : seconds };
  }

  tick() {
    if (!this.clock) return;
    const whole = Math.floor(this.reading.seconds);
    const text = `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
    const face = this.root.querySelector("[data-clock]");
    if (!face || face.textContent === text) return;
    face.textContent = text;
    if (this.clock.running) this.keep(this.reading.seconds);
  }

  keep(seconds) {
    const { key } = this.clock;
    // Another tab may have played on; its save is not ours to touch.
    const text = readStored([key])[key];
    const stored = parsed(text);
    const isOurs = stored && stored.state === parsed(this.saves[key])?.state;
    // Any other change to the text would pass for another tab's move.
    if (isOurs && seconds > stored.seconds) writeStored({ [key]: text.replace(SECONDS, `"seconds": ${seconds}`) });
  }

  stop() {
    clearInterval(this.timer);
  }
}
