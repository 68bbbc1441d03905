// The page's own controls: its menu, Copy, and Show everything.
(() => {
  const menu = () => document.querySelector(".site-menu[open]");
  // A school's own server is often plain http, where there is no clipboard API.
  function copyCode(button) {
    getSelection().selectAllChildren(button.previousElementSibling);
    const isCopied = document.execCommand("copy");
    if (isCopied) getSelection().removeAllRanges();
    button.textContent = isCopied ? "Copied" : "Selected";
    setTimeout(() => (button.textContent = "Copy"), 2000);
  }
  document.addEventListener("click", ({ target }) => {
    if (target.matches(".site-copy")) copyCode(target);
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
