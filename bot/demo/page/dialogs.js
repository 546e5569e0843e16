// Menus, forms and enlarged pictures. They lie over the messages, so no move disturbs them.

import { el } from "./dom.js";

/** In a menu of `many`, a tap adds an option to those chosen, or takes it away. */
export function openMenu(menu, choose) {
  const toggled = (value) =>
    menu.options.filter((o) => (o.value === value) !== Boolean(o.default)).map((o) => o.value);
  const option = ({ label, value, description, default: chosen }) => {
    const onclick = () => {
      dialog.close();
      choose(menu.many ? toggled(value) : [value]);
    };
    return el(
      "button",
      { class: "option", "aria-current": chosen && "true", autofocus: chosen, onclick },
      el("b", {}, label, chosen && " ✓"),
      description && el("small", {}, description),
    );
  };
  const options = el("div", { class: "options" }, menu.options.map(option));
  const dialog = open("sheet", el("h3", {}, menu.placeholder || "Pick one"), options);
}

/** `submit` resolves to a refusal, which keeps the form open, or to nothing. */
export function openForm({ title, note, fields }, submit) {
  const problem = el("p", { class: "problem", role: "alert" });
  const send = el("button", { class: "primary" }, "Send");
  const cancel = el("button", { type: "button", onclick: () => dialog.close() }, "Cancel");
  const onsubmit = async (event) => {
    event.preventDefault();
    send.disabled = true;
    const refusal = await submit(Object.fromEntries(new FormData(event.target)));
    send.disabled = false;
    if (refusal) problem.textContent = refusal;
    else dialog.close();
  };
  const row = el("div", { class: "buttons" }, cancel, send);
  const form = el("form", { onsubmit }, note && el("p", {}, note), fields.map(field), problem, row);
  const dialog = open("sheet", el("h3", {}, title), form);
  // Enter sends a form from a text box, but not from a list.
  const first = form.querySelector("[required]") ?? form.elements[0];
  (first.required || first.matches("input") ? first : send).focus();
}

export function openPicture({ url, alt }) {
  const dialog = open("enlarged", el("img", { src: url, alt, onclick: () => dialog.close() }));
}

function field({ id, label, note, hint, value, required, longest, numeric, choices = [] }) {
  const choice = (text) =>
    el("option", { selected: text.toLowerCase() === value?.toLowerCase() }, text);
  const box = choices.length
    ? el("select", { name: id, required }, new Option(hint, ""), choices.map(choice))
    : el("input", {
        name: id,
        required,
        value,
        placeholder: hint,
        maxlength: longest,
        inputmode: numeric && "numeric",
        autocomplete: "off",
      });
  return el("label", {}, el("b", {}, label), note && el("small", {}, note), box);
}

function open(kind, ...children) {
  const dialog = el("dialog", { class: kind }, el("div", {}, children));
  dialog.onclose = () => dialog.remove();
  // Only the backdrop is the dialog itself. A drag out of a text box must not close it.
  let onBackdrop = false;
  dialog.onpointerdown = (event) => void (onBackdrop = event.target === dialog);
  dialog.onclick = () => void (onBackdrop && dialog.close());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
