// Lists, on the start page, every game that this browser has in progress. Each record says so itself.
import { readStored } from "./storage.js";

// Earlier releases kept a note for each page, which that page's next visit turns into labels.
const NOTES = "wordgame.progress.";

function waysBack() {
  return Object.entries(readStored(["wordgame.*"])).sort().flatMap(([key, text]) => {
    try {
      const record = JSON.parse(text);
      return (key.startsWith(NOTES) ? { ...record, page: key.slice(NOTES.length) } : record.carry) ?? [];
    } catch {
      return [];
    }
  });
}

function list() {
  const section = document.getElementById("carry-on");
  const cards = [...section.querySelector("template").content.children];
  const ways = waysBack();
  const items = cards.flatMap((card) => {
    const name = card.querySelector("a").getAttribute("href").split("/").pop().replace(/\.(html|ipynb)$/, "");
    return ways.filter(({ page }) => page === name).map(({ tail, text }) => {
      const item = card.cloneNode(true);
      const link = item.querySelector("a");
      link.setAttribute("href", link.getAttribute("href") + (/^[?#]/.test(tail) ? tail : ""));
      link.setAttribute("aria-label", `Carry on with ${link.textContent}: ${text}`);
      item.querySelector("p").textContent = text;
      return item;
    });
  });
  section.querySelector("ul").replaceChildren(...items);
  section.hidden = !items.length;
}

list();
addEventListener("pageshow", list);
addEventListener("storage", list);
