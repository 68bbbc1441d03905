// A game's link on a page with no board, as when an author's own page has taken a game page's name.
(() => {
  function check() {
    const holdsGame = /^#game=/i.test(location.hash) || new URLSearchParams(location.search).has("code");
    const notice = document.getElementById("no-game");
    notice.hidden = !holdsGame || Boolean(document.querySelector("[data-main], .site-stock"));
    notice.querySelector("a").hash = location.hash;
    notice.querySelector("a").search = location.search;
  }
  addEventListener("DOMContentLoaded", check);
  addEventListener("hashchange", check);
})();
