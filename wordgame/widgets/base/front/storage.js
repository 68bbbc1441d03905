// The browser's storage, which may be blocked or full. Play goes on either way.

const storeOf = (key) => (key.startsWith("wordgame.tab.") ? sessionStorage : localStorage);

export function readStored(keys) {
  try {
    return Object.fromEntries(keys.map((key) => [key, storeOf(key).getItem(key)]));
  } catch {
    return {};
  }
}

export function writeStored(entries) {
  try {
    for (const [key, text] of Object.entries(entries)) {
      if (text === null) storeOf(key).removeItem(key);
      else storeOf(key).setItem(key, text);
    }
    return true;
  } catch {
    return false;
  }
}
