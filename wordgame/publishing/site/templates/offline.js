// The service worker. It keeps one whole build, so that the site plays offline.
const FILES = {{ files | tojson }};
// These are kept only once they have been asked for.
const LIBRARIES = {{ config.libraries.values() | list | tojson }}.map((name) => registration.scope + name);
// Several copies of the site may share a host, and so its caches.
const OURS = `wordgame ${registration.scope} `;
const CACHE = OURS + {{ build | tojson }};
const PATIENCE = 4000;

// What is in a folder that is named after its contents can never change.
const isFixed = (address) => /^(python|site)-[0-9a-f]{16}\//.test(address.slice(registration.scope.length));
const kept = (address) => caches.match(address, { cacheName: CACHE }).catch(() => undefined);

async function keep(address) {
  const reply = (isFixed(address) && (await caches.match(address))) || (await fetch(address, { cache: isFixed(address) ? "default" : "no-cache" }));
  if (!reply.ok) throw new Error(`${address} is missing.`);
  // A browser will not show a page from a reply that was redirected, so this is a new one.
  const headers = { "Content-Type": reply.headers.get("Content-Type") ?? "" };
  await (await caches.open(CACHE)).put(address, new Response(await reply.blob(), { headers }));
}

async function install() {
  await Promise.all(FILES.map((name) => keep(new URL(name, registration.scope).href)));
  // Whoever could play everything offline still can.
  const earlier = (await caches.keys()).filter((name) => name.startsWith(OURS));
  const held = await Promise.all(earlier.map(async (name) => (await caches.open(name)).keys()));
  const names = held.flat().map(({ url }) => url.split("/").pop());
  await Promise.all(LIBRARIES.filter((address) => names.includes(address.split("/").pop())).map(keep));
  await skipWaiting();
}

async function activate() {
  const earlier = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== CACHE);
  await Promise.all(earlier.map((name) => caches.delete(name)));
  await clients.claim();
}

async function fixed(request) {
  // With storage full it cannot be kept, but it can still be used.
  if (LIBRARIES.includes(request.url) && !(await kept(request.url))) await keep(request.url).catch(() => {});
  return (await kept(request.url)) ?? fetch(request);
}

// The host is asked first, so that a new build shows at once.
async function latest(request, name) {
  const copy = await kept(registration.scope + name);
  const asked = fetch(request, { cache: "no-cache" });
  if (!copy) return asked;
  const late = new Promise((settle) => setTimeout(settle, PATIENCE, copy));
  return Promise.race([asked.then((reply) => (reply.status < 500 ? reply : copy), () => copy), late]);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
// After a hard reload, a page has no service worker until it asks.
addEventListener("message", (event) => event.waitUntil(clients.claim()));
addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(registration.scope)) return;
  // Some hosts take ".html" off a page's address. What else is on the host is left alone.
  const path = request.url.slice(registration.scope.length).split(/[?#]/)[0];
  const name = [path, `${path}.html`, `${path}index.html`].find((each) => FILES.includes(each));
  if (isFixed(request.url)) event.respondWith(fixed(request));
  else if (name) event.respondWith(latest(request, name));
});
