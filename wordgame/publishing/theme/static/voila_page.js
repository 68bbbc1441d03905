// Puts outputs in their places as they come. Tells the visitor when their kernel has gone, and offers to resume.
(() => {
  const CHECK_EVERY = 5000;
  const baseUrl = document.currentScript.dataset.home;
  let kernelId = document.currentScript.dataset.kernel;
  const trouble = { socket: false, server: false, ended: origin === "null" };
  const show = () => {
    const banner = document.getElementById("lost");
    if (banner) banner.hidden = !Object.values(trouble).some(Boolean);
  };

  // anywidget needs this, and Safari has it only from 17.4.
  AbortSignal.any ??= (signals) => {
    const either = new AbortController();
    for (const signal of signals) {
      if (signal.aborted) either.abort(signal.reason);
      signal.addEventListener("abort", () => either.abort(signal.reason), { signal: either.signal });
    }
    return either.signal;
  };

  // Voilà calls this while a cell is slow, so that no proxy gives up on the page.
  window.voila_heartbeat = () => {};

  addEventListener("wordgame:cell", () => {
    const sent = document.querySelector("body > template[data-cell]");
    const place = document.getElementById(`cell${sent.dataset.cell}`);
    sent.remove();
    place.classList.remove("site-awaited");
    place.replaceChildren(sent.content);
  });

  addEventListener("wordgame:opened", () => {
    ({ kernelId } = JSON.parse(document.getElementById("jupyter-config-data").textContent));
    for (const unreached of document.querySelectorAll(".site-awaited")) unreached.remove();
  });

  addEventListener("wordgame:unopened", () => {
    document.querySelector("#lost span").textContent = "This page could not be made. Your saved games are safe.";
    trouble.ended = true;
    show();
  });

  addEventListener("wordgame:kernel", ({ detail }) => {
    trouble.socket = detail.lost;
    trouble.ended ||= detail.ended;
    show();
  });

  // A kernel that was shut down leaves its socket open and silent, so the server is asked too.
  // Asking also tells the server that a page which is slow to connect is still here.
  async function check() {
    if (trouble.ended || !kernelId) return;
    const options = { cache: "no-store", signal: AbortSignal.timeout(4 * CHECK_EVERY) };
    const reply = await fetch(`${baseUrl}api/kernels/${kernelId}`, options).catch(() => null);
    trouble.server = !reply?.ok;
    trouble.ended ||= reply?.status === 404;
    show();
  }
  setInterval(check, CHECK_EVERY);
  addEventListener("visibilitychange", check);

  // Reloading while the server is down would trade this page for the browser's error page.
  async function resume(button) {
    const reply = await fetch(baseUrl, { cache: "no-store" }).catch(() => null);
    if (reply?.ok) location.reload();
    else button.previousElementSibling.textContent = "The server is not answering yet. Try again in a moment.";
  }
  document.addEventListener("click", ({ target }) => target.id === "resume" && resume(target));

  // A page that comes back from the browser's history has already given up its kernel.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
})();
