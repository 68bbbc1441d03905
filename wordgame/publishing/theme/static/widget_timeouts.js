// ipywidgets and anywidget each give up on a widget after two seconds, which a slow or busy
// device can need. This makes both wait.
(() => {
  // anywidget's limit is this signal, and voila_page.js has already taken the plain one.
  const timeout = AbortSignal.timeout.bind(AbortSignal);
  AbortSignal.timeout = (milliseconds) => timeout(Math.max(milliseconds, 300_000));

  // anywidget needs this too, and Safari has it only from 17.4.
  AbortSignal.any ??= (signals) => {
    const either = new AbortController();
    for (const signal of signals) {
      if (signal.aborted) either.abort(signal.reason);
      signal.addEventListener("abort", () => either.abort(signal.reason), { signal: either.signal });
    }
    return either.signal;
  };

  // ipywidgets leaves an error where the widget should be, although its model has since arrived.
  async function redraw(place, manager) {
    const view = await manager.create_view(await manager.get_model(place.dataset.model));
    place.replaceChildren(view.el);
    view.trigger("displayed");
  }

  setInterval(() => {
    const manager = window.jupyterapp?.widgetManager;
    for (const place of document.querySelectorAll(".site-stock, .site-widget:not(:has(.wg:not(.wg-placeholder)))")) {
      const hasGivenUp = place.textContent.includes("model not found");
      if (hasGivenUp && manager?.has_model(place.dataset.model)) {
        place.replaceChildren();
        redraw(place, manager);
      }
    }
  }, 500);
})();
