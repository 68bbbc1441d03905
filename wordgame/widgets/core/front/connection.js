// Says so when the kernel has gone, instead of letting clicks do nothing.

export function watchKernel(model, root, signal) {
  const kernel = model.widget_manager?.kernel;
  if (!kernel?.statusChanged) return;
  let ended = false;
  const report = () => {
    ended ||= ["dead", "restarting", "autorestarting"].includes(kernel.status);
    const lost = ended || kernel.connectionStatus !== "connected";
    // The published page has one banner for this. In JupyterLab each panel speaks for itself.
    window.dispatchEvent(new CustomEvent("wordgame:kernel", { detail: { lost, ended } }));
    root.querySelector(".wg-lost").hidden = !lost || "voila" in document.body.dataset;
  };
  for (const change of [kernel.statusChanged, kernel.connectionStatusChanged]) {
    change.connect(report);
    signal.addEventListener("abort", () => change.disconnect(report));
  }
}

// Voilà hangs up as a page starts to unload, and the page's timers run on until it has gone.
export const hasHungUp = (model) => model.widget_manager?.kernel?.isDisposed;
