// A note of each page's game in progress, for the start page. The game itself is in its save.
import { readStored, writeStored } from "./storage.js";

const PROGRESS = "wordgame.progress.";

// An empty text means that the game is not under way. Other panels have none at all.
export function noteProgress(text) {
  if (typeof text !== "string") return;
  const note = text ? JSON.stringify({ text, tail: location.search + location.hash }) : null;
  writeStored({ [PROGRESS + pageName(location.pathname)]: note });
}

export function progressOf(path) {
  const key = PROGRESS + pageName(path);
  try {
    return JSON.parse(readStored([key])[key]);
  } catch {
    return null;
  }
}

const pageName = (path) => path.split("/").pop().replace(/\.(html|ipynb)$/, "");
