// The browser's storage, which may be blocked or full. Play goes on either way.
//
// A published workbook puts its own path before every key, so two on one host stay apart. Until it
// has written a key, it reads the one with no path. There, an empty text stands for a removed save.

const storeOf = (key) => (key.startsWith("wordgame.tab.") ? sessionStorage : localStorage);

// A clock that has moved on is no change.
const stateOf = (text) => text?.match(/"state": ?"([^"]*)"/)?.[1] ?? text;

function scope() {
  const home = document.body.dataset.workbook;
  return home ? new URL(home, location).pathname : "";
}

function keysFor(key) {
  if (!key.endsWith("*")) return [key];
  const own = scope();
  const keys = Object.keys(storeOf(key)).map((each) => (each.startsWith(own) ? each.slice(own.length) : each));
  return keys.filter((each) => each.startsWith(key.slice(0, -1)));
}

// A key that ends in * stands for all that start so.
export function readStored(keys) {
  const own = scope();
  const read = (key) => (storeOf(key).getItem(own + key) ?? storeOf(key).getItem(key)) || null;
  try {
    return Object.fromEntries(keys.flatMap(keysFor).map((key) => [key, read(key)]));
  } catch {
    return {};
  }
}

// Gives the entries that could not be written. Removals go first, as they make room.
export function writeStored(entries) {
  const own = scope();
  const inOrder = Object.entries(entries).sort(([, a], [, b]) => (a?.length ?? 0) - (b?.length ?? 0));
  const fails = ([key, text]) => {
    try {
      if (text === null && !(own && storeOf(key).getItem(key))) storeOf(key).removeItem(own + key);
      else storeOf(key).setItem(own + key, text ?? "");
      return false;
    } catch {
      return true;
    }
  };
  return Object.fromEntries(inOrder.filter(fails));
}

// What one panel has been told of the storage, and what it has yet to find room for.
export class StorageView {
  reported = {};
  unsaved = {};
  written = {};

  // What others have changed under these keys since this panel last wrote or reported them.
  changes(keys) {
    const prefixes = keys.filter((key) => key.endsWith("*")).map((key) => key.slice(0, -1));
    const known = Object.keys(this.reported).filter((key) => prefixes.some((prefix) => key.startsWith(prefix)));
    const stored = Object.entries(readStored([...keys, ...known]));
    return Object.fromEntries(stored.filter(([key, text]) => !(key in this.reported) || stateOf(text) !== stateOf(this.reported[key])));
  }

  // Tries the earlier failures again too. Gives whether the keys that are unsaved have changed.
  write(entries) {
    const before = Object.keys(this.unsaved).sort().join();
    const waiting = { ...this.unsaved, ...entries };
    this.unsaved = writeStored(waiting);
    for (const key in waiting) if (!(key in this.unsaved)) [this.reported[key], this.written[key]] = [waiting[key], true];
    return before !== Object.keys(this.unsaved).sort().join();
  }
}
