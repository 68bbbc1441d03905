// Lists, on the start page, the games that this browser has in progress.
import { progressOf } from "./progress.js";

function list() {
  const section = document.getElementById("carry-on");
  const items = [...document.querySelectorAll(".site-ways li")].flatMap((card) => {
    const progress = progressOf(card.querySelector("a").pathname);
    if (!progress) return [];
    const item = card.cloneNode(true);
    const link = item.querySelector("a");
    link.href += /^[?#]/.test(progress.tail) ? progress.tail : "";
    link.setAttribute("aria-label", `Carry on with ${link.textContent}`);
    item.querySelector("p").textContent = progress.text;
    return [item];
  });
  section.querySelector("ul").replaceChildren(...items);
  section.hidden = !items.length;
}

list();
addEventListener("pageshow", list);
addEventListener("storage", list);
