// Starts Python in a worker, and shows how far it has got.

export const config = JSON.parse(document.getElementById("site-config").textContent);
export const parsed = new Promise((settle) => (document.readyState === "loading" ? addEventListener("DOMContentLoaded", settle) : settle()));

const report = (detail) => dispatchEvent(new CustomEvent("wordgame:trouble", { detail }));

// With no text the sign goes. With no fraction it only shows that work goes on.
export function showLoading(text, fraction) {
  const sign = document.getElementById("loading");
  if (!sign) return;
  sign.toggleAttribute("data-loading", Boolean(text));
  if (text) sign.lastElementChild.textContent = text;
  if (fraction === undefined) sign.firstElementChild.removeAttribute("value");
  else sign.firstElementChild.value = fraction;
}

// Gives a function that calls one of the transport's. Calls wait their turn until Python is ready.
export function startPython(hear) {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.onerror = (event) => report(event.message ? "stopped" : "download");
  worker.onmessage = ({ data: { text, bytes, loading, problem } }) => {
    const message = text ? JSON.parse(text) : { problem };
    if (loading) showLoading(...loading);
    else if (message.problem) report(message.problem);
    else hear(message, bytes);
  };
  worker.postMessage({ ...config, home: new URL(".", location).href });
  return (...call) => worker.postMessage(call);
}
