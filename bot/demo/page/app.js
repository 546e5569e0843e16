// Keeps the page in step with the simulated Discord, and sends what the guest does.

import { learnNames, tick } from "./markdown.js";
import { Pane } from "./pane.js";

const LOOK_EVERY = 200;
const STOPPED = "The demo has stopped. Start it again with: homegame demo";
const NEXT_HINT = "Play in either place. Between games, pick the next.";

const hint = document.getElementById("hint");
const notice = document.getElementById("notice");
const tabs = [...document.querySelectorAll("nav button")];
const panes = ["channel", "dm"].map((place) => new Pane(place, { send, act, follow }));

let edition = "";
let queue = Promise.resolve();
let waiting = 0;
let pressedUntil = 0;
let noticeTimer;

/** One request at a time, in the order of the taps, so that none overtakes another. */
function inTurn(job) {
  const done = queue.then(job);
  queue = done.catch(console.error);
  return done;
}

async function post(deed, details) {
  try {
    const response = await fetch(`api/${deed}`, { method: "POST", body: JSON.stringify(details) });
    return response.ok ? await response.json() : { refusal: await response.text() };
  } catch {
    return { refusal: STOPPED };
  }
}

async function look() {
  if (pressed()) return;
  const { refusal, now, places, names, edition: latest } = await post("look", { seen: edition });
  if (refusal) return tell(refusal);
  tick(now);
  if (!places) return;
  await Promise.all(panes.map((pane) => pane.prepare(places[pane.place])));
  if (pressed()) return;
  edition = latest;
  learnNames(names);
  panes.forEach((pane, at) => {
    const news = pane.show(places[pane.place]);
    if (news && !pane.section.offsetParent) tabs[at].classList.add("unread");
  });
  if (places.dm.messages.length) hint.textContent = NEXT_HINT;
}

/** Nothing moves between a press and its release, or the tap would land on something else. */
function pressed() {
  return performance.now() < pressedUntil;
}

function send(deed, details) {
  document.body.ariaBusy = ++waiting > 0;
  return inTurn(async () => {
    try {
      const answer = await post(deed, details);
      await look();
      return answer;
    } finally {
      document.body.ariaBusy = --waiting > 0;
    }
  });
}

async function act(deed, details) {
  const answer = await send(deed, details);
  if (answer.refusal) tell(answer.refusal);
  return answer;
}

/** No link leaves the page: the real Discord has never heard of this server. */
function follow(url) {
  if (!url.startsWith("https://discord.com/channels/")) return tell(`On Discord, this opens ${url}`);
  turnTo("channel");
  panes[0].toBottom();
  panes[0].section.animate({ backgroundColor: ["#454a7a", "transparent"] }, 700);
}

function turnTo(place) {
  document.body.dataset.place = place;
  for (const tab of tabs) {
    tab.ariaCurrent = tab.dataset.place === place;
    if (tab.dataset.place === place) tab.classList.remove("unread");
  }
}

function tell(text) {
  notice.textContent = text;
  notice.hidden = false;
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => (notice.hidden = true), 4000);
}

async function keepLooking() {
  await inTurn(look).catch(console.error);
  setTimeout(keepLooking, LOOK_EVERY);
}

// A release can go unheard, as under a context menu, so a press holds the page only so long.
addEventListener("pointerdown", () => (pressedUntil = performance.now() + 3000));
for (const release of ["click", "pointercancel"]) {
  addEventListener(release, () => (pressedUntil = 0), { capture: true });
}
for (const tab of tabs) tab.onclick = () => turnTo(tab.dataset.place);
turnTo("channel");
keepLooking();
