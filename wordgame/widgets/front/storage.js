// The browser's storage, which may be blocked or full. Play goes on either way.

export function readStored(keys) {
  try {
    return Object.fromEntries(keys.map((key) => [key, localStorage.getItem(key)]));
  } catch {
    return {};
  }
}

export function writeStored(entries) {
  try {
    for (const [key, text] of Object.entries(entries)) {
      if (text === null) localStorage.removeItem(key);
      else localStorage.setItem(key, text);
    }
    return true;
  } catch {
    return false;
  }
}
