// Runs Python off the page's own thread. It knows nothing of games or panels.

const say = (...loading) => postMessage({ loading });
const fail = (problem) => postMessage({ problem });
const orFail = (promise, problem) => promise.catch((error) => (fail(problem), Promise.reject(error)));

async function ask(address) {
  const reply = await fetch(address);
  if (!reply.ok) throw new Error(`${address} is missing.`);
  return reply;
}

async function download(address, note = () => {}) {
  const reply = await ask(address);
  const counting = new TransformStream({ transform: (chunk, next) => (note(chunk.length), next.enqueue(chunk)) });
  const body = await new Response(reply.body.pipeThrough(counting)).blob();
  return new Response(body.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

// Python is in the middle of an import, and so this one must not return until it is done.
function downloadNow(address) {
  say("Fetching…");
  try {
    const request = new XMLHttpRequest();
    request.open("GET", address, false);
    request.responseType = "arraybuffer";
    request.send();
    if (request.status !== 200) throw new Error(`${address} is missing.`);
    return request.response;
  } finally {
    say("");
  }
}

async function loadPython(python, wasm, stdlib, lockFileContents, [{ loadPyodide }, { default: createPyodideModule }]) {
  // Pyodide would fetch these two for itself, uncompressed, and hang if it could not use them.
  const [plainFetch, instantiate] = [fetch, WebAssembly.instantiateStreaming];
  self.fetch = async (address) => new Response(String(address).endsWith(".wasm") ? wasm : stdlib, { headers: { "Content-Type": "application/wasm" } });
  WebAssembly.instantiateStreaming = (...given) => instantiate(...given).catch((error) => {
    fail(error instanceof WebAssembly.CompileError ? "old" : "stopped");
    throw error;
  });
  try {
    return await loadPyodide({ indexURL: python, packageBaseUrl: python, lockFileContents, createPyodideModule, stderr: console.error });
  } finally {
    [self.fetch, WebAssembly.instantiateStreaming] = [plainFetch, instantiate];
  }
}

async function start({ home, python, assets, size, environment, page, panels, libraries: later }) {
  let received = 0;
  const note = (more) => say("Loading…", (0.8 * (received += more)) / size);
  const large = (name) => download(home + name, note);
  const text = async (name) => (await ask(home + name)).text();
  const all = (...parts) => orFail(Promise.all(parts), "download");
  const scripts = Promise.all(["pyodide.js", "pyodide.asm.js"].map((name) => import(home + python + name)));
  // Python starts while the workbook is still on its way.
  const runtime = all(large(`${python}wasm.bin`), large(`${python}stdlib.bin`), text(`${python}lock.json`), scripts);
  const workbook = all(large(`${assets}app.bin`), text(`${assets}boot.txt`), page && download(`${home}${assets}${page}.bin`));
  const [pyodide, [app, boot, packed]] = await Promise.all([runtime.then((parts) => loadPython(home + python, ...parts)), workbook]);
  say("Starting…", 0.9);
  const libraries = Object.fromEntries(Object.entries(later).map(([name, path]) => [name, home + path]));
  const post = (text, data) => postMessage({ text, bytes: data?.toJs() });
  pyodide.runPython(boot);
  const transport = pyodide.globals.get("start")(app, { environment, libraries }, post, downloadNow);
  if (page) transport.open_page(packed, ...panels);
  say("");
  return transport;
}

let ready;
onmessage = async ({ data }) => {
  try {
    if (!ready) return await (ready = start(data));
    const [name, ...given] = data;
    (await ready)[name](...given);
  } catch (error) {
    console.error(error);
    fail("stopped");
  }
};
