// Has the browser keep the site for offline use. It will do so only on https or localhost.
import { config } from "./python.js";

export const EVERYTHING = Object.values(config.libraries);
export const hasEverything = async () => (await Promise.all(EVERYTHING.map((name) => caches.match(name)))).every(Boolean);

// Gives whether it is kept, with these of the libraries. On a home screen it keeps them all.
export async function keepOffline(libraries = []) {
  const wanted = matchMedia("(display-mode: standalone)").matches ? EVERYTHING : libraries;
  const workers = navigator.serviceWorker;
  try {
    const taken = workers.controller || new Promise((settle) => workers.addEventListener("controllerchange", settle));
    await workers.register("offline.js", { updateViaCache: "none" }).catch((error) => workers.controller || Promise.reject(error));
    if (!workers.controller) (await workers.ready).active.postMessage("claim");
    await taken;
    await Promise.all(wanted.map(async (name) => (await fetch(name)).blob()));
    return true;
  } catch {
    return false;
  }
}
