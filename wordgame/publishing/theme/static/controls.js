// The page's own controls: its menu, and Show everything.
(() => {
  const menu = () => document.querySelector(".site-menu[open]");
  document.addEventListener("click", ({ target }) => {
    if (!target.closest(".site-menu")) menu()?.removeAttribute("open");
    if (target.id !== "reveal") return;
    document.documentElement.dataset.revealed = "";
    target.setAttribute("aria-pressed", "true");
    dispatchEvent(new Event("wordgame:reveal"));
  });
  document.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape" || !menu()) return;
    menu().firstElementChild.focus();
    menu().removeAttribute("open");
  });
})();
