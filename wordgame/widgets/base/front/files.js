// Files in and out.

export async function upload(input, send) {
  const [file] = input.files;
  if (!file) return;
  const event = { do: input.dataset.upload, value: file.name, size: file.size };
  // A message past the socket's limit would vanish without a word, so only its size goes.
  const fits = file.size <= Number(input.dataset.limit);
  const buffers = fits ? [await file.arrayBuffer()] : [];
  input.value = "";
  send(event, buffers);
}

// The frame runs no script, and stays until the next one, as a print dialog may outlast this call.
function print(buffers) {
  document.querySelector(".wg-printing")?.remove();
  const frame = Object.assign(document.createElement("iframe"), { className: "wg-printing", ariaHidden: "true", tabIndex: -1 });
  frame.sandbox = "allow-same-origin allow-modals";
  frame.style = "position: fixed; left: -100vw; width: 1000px; visibility: hidden";
  frame.srcdoc = new TextDecoder().decode(buffers[0]);
  frame.onload = () => frame.contentWindow.print();
  document.body.append(frame);
}

export function download({ name, type, use }, buffers) {
  if (use === "print") return print(buffers);
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob(buffers, { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
