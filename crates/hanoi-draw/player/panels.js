// The panels that are lists: Stack, Bits, Greedy, and the moves of a solver that has no panel.
/** @import {Choice} from "./data.js" */
import { clamp } from "./clamp.js";
import { recording } from "./data.js";
import { byId, element } from "./dom.js";

const LATEST_MOVES_SHOWN = 8;
const states = recording.panels?.states ?? [];

/** @param {number} step */
export function showPanels(step) {
  // A solver decides before it moves, so these two panels are one move behind the towers, and say so.
  // At the start no move is behind, and they show how the first is about to be decided.
  const decidedMove = Math.max(step, 1);
  showStack(decidedMove);
  showGreedy(decidedMove);
  showBits(step);
  showLatestMoves(step);
}

/** @param {number} move */
const beforeMove = (move) => (states.length > 0 ? `before move ${move}` : "no move to make");

/** @param {number} move */
function showStack(move) {
  const frames = states[move - 1]?.frames ?? [];
  byId("stack-time").textContent = beforeMove(move);
  fillList("frames", frames, frames.length - 1);
}

/** @param {number} move */
function showGreedy(move) {
  const choices = states[move - 1]?.choices ?? [];
  byId("greedy-time").textContent = beforeMove(move);
  byId("choices").replaceChildren(...choices.map(choiceItem));
  revealChosenRow();
}

/** On a phone the panel outgrows the box that it scrolls in. A reader who has scrolled to it must still see the choice. */
function revealChosenRow() {
  const row = byId("choices").querySelector(".current")?.getBoundingClientRect();
  const box = byId("panels").getBoundingClientRect();
  const isBeingRead = byId("greedy").getBoundingClientRect().top < box.top + box.height / 2;
  if (row && isBeingRead) byId("panels").scrollBy(0, clamp(0, row.bottom - box.bottom, row.top - box.top));
}

/** @param {Choice} choice */
function choiceItem({ candidate, taken, reason }) {
  const item = element("li", "", taken ? "current" : "");
  item.append(element("b", candidate), element("span", reason));
  return item;
}

/** @param {number} step */
function showBits(step) {
  const state = states[step - 1];
  const digits = state?.binary ?? "0".repeat(recording.disks);
  const movedDisk = recording.moments[step - 1]?.disk ?? 0;
  fillList("counter", [...digits], digits.length - movedDisk);
  fillList("working", state?.working ?? ["k is 0: no move has been made"]);
  byId("remainders").textContent = state?.remainders ?? "";
}

/** @param {number} step */
function showLatestMoves(step) {
  const { moments, flaw } = recording;
  const first = Math.max(0, step - LATEST_MOVES_SHOWN);
  const latest = moments.slice(first, step).map((moment, at) => `${first + at + 1}: ${moment.move}`);
  fillList("latest", latest, latest.length - 1);
  byId("flaw").textContent = step === moments.length ? flaw : "";
}

/** @param {string} id @param {string[]} texts @param {number} [current] */
function fillList(id, texts, current) {
  byId(id).replaceChildren(...texts.map((text, at) => element("li", text, at === current ? "current" : "")));
}
