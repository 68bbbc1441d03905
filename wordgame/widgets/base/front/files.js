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

export function download({ name, type }, buffers) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob(buffers, { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
