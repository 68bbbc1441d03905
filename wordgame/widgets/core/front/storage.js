// The browser's storage, which may be blocked or full. Play goes on either way.
//
// A published workbook puts its own path before every key, so two on one host stay apart. Until it
// has written a key, it reads the one with no path. There, an empty text stands for a removed save.

const storeOf = (key) => (key.startsWith("wordgame.tab.") ? sessionStorage : localStorage);

// A clock that has moved on is no change.
export const SECONDS = /"seconds": ?[\d.e+-]+/;
const timeless = (text) => text?.replace(SECONDS, "");
const isSame = (text, other) => text === other || timeless(text) === timeless(other);
const WORTH_KEEPING = /^wordgame\.(best|day|friend|pad|result|set|spellings|words)\b/;
let hasAskedToPersist = false;

// A browser may otherwise clear the storage when its disk runs low. Firefox asks the person.
function askToPersist(entries) {
  const isWorthIt = ([key, text]) => text && (WORTH_KEEPING.test(key) || /"carry": ?\{/.test(text));
  if (hasAskedToPersist || !Object.entries(entries).some(isWorthIt)) return;
  hasAskedToPersist = true;
  navigator.storage?.persist?.().catch(() => {});
}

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

  // What others have changed under these keys since this panel last wrote or reported them.
  changes(keys) {
    const prefixes = keys.filter((key) => key.endsWith("*")).map((key) => key.slice(0, -1));
    const known = Object.keys(this.reported).filter((key) => prefixes.some((prefix) => key.startsWith(prefix)));
    const stored = Object.entries(readStored([...keys, ...known]));
    return Object.fromEntries(stored.filter(([key, text]) => !(key in this.reported) || !isSame(text, this.reported[key])));
  }

  // Tries the earlier failures again too. Gives whether Python has something to learn of the storage.
  write(entries) {
    const before = Object.keys(this.unsaved).sort().join();
    const wanted = { ...this.unsaved, ...entries };
    // What another tab has written since this panel last looked is not written over.
    const stored = readStored(Object.keys(wanted));
    const isUnread = ([key, text]) => key in stored && ![text, this.reported[key] ?? null].some((known) => isSame(stored[key], known));
    const waiting = Object.fromEntries(Object.entries(wanted).filter((entry) => !isUnread(entry)));
    this.unsaved = writeStored(waiting);
    for (const key in waiting) if (!(key in this.unsaved)) this.reported[key] = waiting[key];
    askToPersist(entries);
    return before !== Object.keys(this.unsaved).sort().join() || Object.keys(waiting).length < Object.keys(wanted).length;
  }
}
