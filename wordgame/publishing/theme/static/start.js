// Takes a game's link or file to its page. It never goes to the server, whose log would keep it.
(() => {
  const { pages, folder, suffix } = document.currentScript.dataset;
  const GAME = /(?:#|%23|^\s*)game(?:=|%3D)(\d*\.?([a-z]*)[\w.\s>-]*)/i;
  const embed = "embed" in document.documentElement.dataset ? "?embed" : "";
  const LARGEST_FILE = 300_000;

  function refuse(text) {
    Object.assign(document.getElementById("problem"), { textContent: text, hidden: false }).scrollIntoView({ block: "center" });
  }

  function open(text, go) {
    const [, game, kind] = text.match(GAME) ?? [];
    const page = new Map(Object.entries(JSON.parse(pages))).get(kind);
    if (page) go(`${folder}${page}${suffix}${embed}#game=${game.replace(/[\s>]/g, "")}`);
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
    if (!open(text, visit)) refuse(`${file.name} has no game in it. Choose the file that you were sent.`);
  });
})();
