// Brings the page up to date with new HTML by changing only what differs,
// so that focus, typed text and open folds survive.

const keyOf = (node) => node.id || node.dataset?.key || "";
const alike = (a, b) => a.nodeName === b.nodeName && keyOf(a) === keyOf(b);

// These belong to the person using the page, not to Python.
const isTheirs = (node, name) =>
  name === "open" || name === "data-copied" || (name === "tabindex" && node.parentElement?.matches("[role=toolbar]"));

function morphAttributes(node, target) {
  for (const name of new Set([...node.getAttributeNames(), ...target.getAttributeNames()])) {
    const value = target.getAttribute(name);
    if (node.getAttribute(name) === value || isTheirs(node, name)) continue;
    if (value === null) node.removeAttribute(name);
    else node.setAttribute(name, value);
    if (name === "checked" || name === "selected") node[name] = value !== null;
    // A box that reports its changes shows what is in force, unless someone is typing in it.
    if (name === "value" && node.matches("input[data-change]:not(:focus)")) node.value = value ?? "";
  }
}

function morphNode(node, target) {
  if (node.nodeType !== Node.ELEMENT_NODE) {
    if (node.nodeValue !== target.nodeValue) node.nodeValue = target.nodeValue;
  } else if (node.matches("svg")) {
    if (!node.isEqualNode(target)) node.replaceWith(target);
  } else if (!node.matches("[data-kept]")) {
    morphAttributes(node, target);
    morphChildren(node, target);
  }
}

function morphChildren(parent, target) {
  const wanted = [...target.childNodes];
  let node = parent.firstChild;
  wanted.forEach((want, index) => {
    // A node is never moved, since that would blur it: others are added or dropped around it.
    const isStillWanted = (old) => keyOf(old) && wanted.slice(index).some((w) => alike(old, w));
    let match = node;
    while (match && !alike(match, want) && !isStillWanted(match)) match = match.nextSibling;
    if (!match || !alike(match, want)) {
      parent.insertBefore(want, node);
      return;
    }
    while (node !== match) node = drop(node);
    node = match.nextSibling;
    morphNode(match, want);
  });
  while (node) node = drop(node);
}

function drop(node) {
  const next = node.nextSibling;
  node.remove();
  return next;
}

export function morph(root, html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  morphChildren(root, template.content);
}
