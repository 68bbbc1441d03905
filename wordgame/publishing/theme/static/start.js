// Takes a game's link or file to its page. It never goes to the server, whose log would keep it.
(() => {
  const { pages, folder, suffix } = document.currentScript.dataset;
  const GAME = /(?:#|%23|^\s*)game(?:=|%3D)(\d*\.?([a-z]*)[\w.\s>-]*)/i;
  const DAY = /#day=(\d{4}-\d\d-\d\d(\.[a-z]+)?)/i;
  const embed = "embed" in document.documentElement.dataset ? "?embed" : "";
  const LARGEST_FILE = 300_000;

  function addressOf(kind) {
    const page = new Map(Object.entries(JSON.parse(pages))).get(kind);
    return page && `${folder}${page}${suffix}${embed}`;
  }

  // Only the Backup page can merge one, so the file waits for it in this tab.
  async function handOn(file) {
    try {
      sessionStorage.setItem(`${new URL(document.body.dataset.workbook, location).pathname}wordgame.tab.backup`, await file.text());
      location.assign(addressOf("backup"));
    } catch {
      refuse(`${file.name} is too large to open from here. Open it from the link below.`);
    }
  }

  function refuse(text) {
    Object.assign(document.getElementById("problem"), { textContent: text, hidden: false }).scrollIntoView({ block: "center" });
  }

  function open(text, go) {
    const day = text.match(DAY)?.[1];
    if (day && addressOf("day")) go(`${addressOf("day")}#day=${day}`);
    else if (day) refuse("That link is for the day's games, which this workbook does not have.");
    if (day) return true;
    const [, game, kind] = text.match(GAME) ?? [];
    if (addressOf(kind)) go(`${addressOf(kind)}#game=${game.replace(/[\s>]/g, "")}`);
    else if (game !== undefined) refuse("That link is cut short or damaged. Ask for it again, and copy all of it.");
    return game !== undefined;
  }

  const follow = () => open(location.hash, (address) => location.replace(address));
  const visit = (address) => location.assign(address);
  addEventListener("DOMContentLoaded", follow);
  addEventListener("hashchange", follow);
  addEventListener("submit", (event) => open(event.target.code.value, visit) && event.preventDefault());
  addEventListener("change", async ({ target }) => {
    const [file] = target.files ?? [];
    if (!file) return;
    const text = await file.slice(0, LARGEST_FILE).text();
    target.value = "";
    if (/"kind": ?"(backup|desk file)"/.test(text.slice(0, 200))) handOn(file);
    else if (!open(text, visit)) refuse(`${file.name} has no game in it. Choose the file that you were sent.`);
  });
})();
