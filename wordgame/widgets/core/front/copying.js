// Copy buttons. A school's own server is often plain http, where there is no clipboard API.

function copyByCommand(text, button) {
  const box = Object.assign(document.createElement("textarea"), { value: text, readOnly: true, className: "wg-unseen" });
  button.after(box);
  box.select();
  const isCopied = document.execCommand("copy");
  box.remove();
  button.focus({ preventScroll: true });
  return isCopied;
}

export async function copy(button) {
  const text = button.dataset.copy;
  const byApi = navigator.clipboard?.writeText(text) ?? Promise.reject();
  const isCopied = await byApi.then(() => true, () => copyByCommand(text, button));
  const root = button.closest(".wg");
  root.querySelector(".wg-said").textContent = isCopied ? "Copied." : "This browser would not copy it.";
  button.dataset.copied = isCopied ? "Copied" : "Not copied";
  setTimeout(() => delete button.dataset.copied, 2000);
}
