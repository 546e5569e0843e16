// The box under the messages: chat, and slash commands picked from a list.

import { el } from "./dom.js";

/** `commands` gives those on offer now; `run` takes one of them, and `say` a line of chat. */
export function composer({ commands, run, say }) {
  let matches = [];
  let current = 0;

  const list = el("div", { class: "options", hidden: true });
  const input = el("input", {
    placeholder: "Type / for commands",
    "aria-label": "A message, or / for commands",
    autocomplete: "off",
    autocapitalize: "off",
    maxlength: 2000,
    oninput: () => suggest(0),
    onfocus: () => suggest(0),
    onblur: () => (list.hidden = true),
    onkeydown: steer,
  });
  const slash = el("button", { type: "button", "aria-label": "Commands", onclick: toggle }, "/");
  // The box keeps the focus, or the list would close under the tap.
  list.onmousedown = slash.onmousedown = (event) => event.preventDefault();

  function suggest(at) {
    const typed = input.value.trimEnd().toLowerCase();
    const starts = ({ title }) => title.startsWith(typed) || typed.startsWith(`${title} `);
    const has = (command) => !starts(command) && command.name.includes(typed.slice(1));
    matches = typed.startsWith("/") ? [...commands().filter(starts), ...commands().filter(has)] : [];
    current = (at + matches.length) % matches.length;
    list.replaceChildren(...matches.map(option));
    list.hidden = !matches.length;
    list.children[current]?.scrollIntoView({ block: "nearest" });
  }

  function option(command, at) {
    const selected = at === current && "true";
    return el(
      "button",
      { type: "button", class: "option", "aria-current": selected, onclick: () => pick(command) },
      el("b", {}, command.title),
      el("small", {}, command.note),
    );
  }

  function steer(event) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.key === "Escape") write("");
    if (!step || list.hidden) return;
    event.preventDefault();
    suggest(current + step);
  }

  function toggle() {
    write(list.hidden ? "/" : "");
    input.focus();
  }

  function write(text) {
    input.value = text;
    suggest(0);
  }

  /** Options typed after its name, as in "/play computers:2", are carried into its form. */
  function pick(command) {
    const [, ...parts] = input.value.split(/ (\w+):/);
    const typed = (id) => (parts.includes(id) ? parts[parts.indexOf(id) + 1]?.trim() : "");
    write("");
    run({ ...command, fields: command.fields.map((box) => ({ ...box, value: typed(box.id) })) });
  }

  function onsubmit(event) {
    event.preventDefault();
    const text = input.value.trim();
    if (text.startsWith("/")) return pick(matches[current] ?? { name: text.slice(1), fields: [] });
    write("");
    if (text) say(text);
  }

  return el("form", { class: "composer", onsubmit }, list, slash, input);
}
