// Follows the device's light or dark setting, until the visitor chooses. Runs before the first paint.
(() => {
  const KEY = "wordgame.theme";
  const device = matchMedia("(prefers-color-scheme: dark)");
  let chosen = null;
  try {
    chosen = localStorage.getItem(KEY);
  } catch {
    // With storage blocked, a choice lasts for this page.
  }
  const isDark = () => (chosen ? chosen === "dark" : device.matches);
  const apply = () => {
    document.documentElement.dataset.wgTheme = isDark() ? "dark" : "light";
    document.getElementById("theme")?.setAttribute("aria-pressed", isDark());
  };
  apply();
  device.addEventListener("change", apply);
  document.addEventListener("DOMContentLoaded", apply);
  document.addEventListener("click", ({ target }) => {
    if (target.id !== "theme") return;
    chosen = isDark() ? "light" : "dark";
    apply();
    try {
      localStorage.setItem(KEY, chosen);
    } catch {
      // As above.
    }
  });
})();
