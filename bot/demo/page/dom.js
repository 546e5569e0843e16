// Building elements, and changing those on show as little as possible.

/** Strings among the children become text, never markup. */
export function el(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(properties)) {
    if (name.startsWith("on")) element[name] = value;
    else if (value || value === 0) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...children.flat().filter(Boolean));
  return element;
}

/** Make `shown` look like `wanted` while keeping its nodes, and so their focus and hover. */
export function morph(shown, wanted) {
  const isText = shown.nodeType === Node.TEXT_NODE;
  // A fresh picture is already decoded, and giving its address to the old one would blink.
  const newPicture = shown.nodeName === "IMG" && shown.src !== wanted.src;
  if (shown.nodeName !== wanted.nodeName || newPicture) return shown.replaceWith(wanted);
  if (isText) {
    if (shown.data !== wanted.data) shown.data = wanted.data;
    return;
  }
  for (const name of shown.getAttributeNames()) {
    if (!wanted.hasAttribute(name)) shown.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (shown.getAttribute(name) !== value) shown.setAttribute(name, value);
  }
  shown.onclick = wanted.onclick;
  const [old, fresh] = [[...shown.childNodes], [...wanted.childNodes]];
  fresh.forEach((child, at) => (old[at] ? morph(old[at], child) : shown.append(child)));
  old.slice(fresh.length).forEach((child) => child.remove());
}
