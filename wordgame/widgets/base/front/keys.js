// Keys: arrows along a toolbar, and the tile board's letters, Backspace, Escape and Enter.

export function rove(button) {
  const toolbar = button.closest("[role=toolbar]");
  for (const other of toolbar?.children ?? []) other.tabIndex = other === button ? 0 : -1;
}

export function keepToolbarsReachable(root) {
  for (const toolbar of root.querySelectorAll("[role=toolbar]")) {
    if (!toolbar.querySelector("[tabindex='0']")) rove(toolbar.firstElementChild);
  }
}

function arrowTarget(event) {
  const toolbar = event.target.closest("[role=toolbar]");
  if (!toolbar) return null;
  const buttons = [...toolbar.children];
  const index = buttons.indexOf(event.target);
  const rows = [...(toolbar.closest("[data-board], [data-rows]")?.querySelectorAll("[role=toolbar]") ?? [])];
  const inRow = (offset) => rows.at((rows.indexOf(toolbar) + offset) % rows.length)?.children[index];
  return {
    ArrowLeft: buttons.at(index - 1),
    ArrowRight: buttons[(index + 1) % buttons.length],
    Home: buttons[0],
    End: buttons.at(-1),
    ArrowUp: inRow(-1),
    ArrowDown: inRow(1),
  }[event.key];
}

export function focusTray(root) {
  root.querySelector("[data-tray] [tabindex='0']")?.focus({ preventScroll: true });
}

function boardKey(event, root) {
  const { key, target } = event;
  const onBoard = target === document.body || target === root || target.closest("[data-board]");
  if (!onBoard || !root.querySelector("[data-board]")) return null;
  if (key === "Escape") return key;
  if (target.matches("input")) return key === "Enter" ? key : null;
  // Enter presses a control, as it does anywhere; on the tiles it checks.
  if (key === "Enter") return target.matches(".wg-button") ? null : key;
  return key === "Backspace" || /^\p{L}$/u.test(key) ? key : null;
}

export function isCommand({ ctrlKey, metaKey, altKey, shiftKey, key }) {
  return ctrlKey || metaKey || altKey || (shiftKey && key === "Enter");
}

export function onKey(event, root, send) {
  const { key } = event;
  if (isCommand(event) || key === "Tab") return;
  // JupyterLab would take a, b, x, d, m and the arrows as commands.
  event.stopPropagation();
  const dismissal = key === "Escape" && event.target.closest("[data-escape]")?.dataset.escape;
  if (dismissal) return send({ do: dismissal });
  const arrowed = arrowTarget(event);
  const played = !arrowed && !event.isComposing && boardKey(event, root);
  if (arrowed || played) event.preventDefault();
  if (arrowed) arrowed.focus();
  if (!played || (event.repeat && key === "Enter")) return;
  // Otherwise the Enter that ends the word would press Hint again.
  if (!event.target.matches("input, [role=toolbar] *")) focusTray(root);
  // The box is emptied now, so that the next word can be typed before the kernel has answered.
  // A refusal puts the text back.
  const box = event.target.matches("input") ? event.target : null;
  send({ do: "key", value: played, cleared: box?.name });
  if (box) box.value = "";
}
