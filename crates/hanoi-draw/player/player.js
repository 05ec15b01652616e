// Plays back what the Rust solvers recorded. Nothing here works out a move.

/**
 * @typedef {{n: number, pegs: string[], depth: number, parent: number | null, step: number}} Call
 * @typedef {{candidate: string, taken: boolean, reason: string}} Choice
 * @typedef {{move: string, disk: number, piles: number[][]}} Moment
 * @typedef {{call: number, frames: string[], binary: string, working: string[], remainders: string,
 *   choices: Choice[]}} State
 * @typedef {{disks: number, labels: string[], featured: string, start: number[][], moments: Moment[],
 *   flaw: string | null, panels: {calls: Call[], states: State[]} | null}} Recording
 */

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {Recording} */
const { disks, labels, featured, start, moments, flaw, panels } = JSON.parse(byId("recording").textContent);
const { calls, states } = panels ?? { calls: [], states: [] };
const slider = /** @type {HTMLInputElement} */ (byId("slider"));
const speed = /** @type {HTMLSelectElement} */ (byId("speed"));
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** Step k is the moment after move k; step 0 is the start. */
let step = 0;
/** @type {number | undefined} */
let timer;

/** @param {string} tag @param {string} text @param {string} [className] */
function element(tag, text, className = "") {
  return Object.assign(document.createElement(tag), { textContent: text, className });
}

/** @param {string} tag @param {Record<string, number>} attributes */
function shape(tag, attributes) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  return made;
}

// The towers

const thickness = Math.min(15, 78 / disks);
/** @param {number} peg */
const pegLeft = (peg) => `${((peg + 0.5) * 100) / labels.length}%`;

const pegElements = labels.map((label, peg) => {
  const pole = element("div", "", "peg");
  pole.dataset.label = label;
  pole.style.left = pegLeft(peg);
  return pole;
});

const diskElements = Array.from({ length: disks }, (_, index) => {
  const disk = element("div", String(index + 1), index % 2 ? "disk" : "disk odd");
  disk.style.width = `${6 + (26 * (index + 1)) / disks}%`;
  disk.style.height = `${thickness}%`;
  return disk;
});

/** @param {Moment | undefined} moment @param {boolean} animated */
function showTowers(moment, animated) {
  const piles = moment?.piles ?? start;
  piles.forEach((pile, peg) =>
    pile.forEach((size, level) => {
      const disk = diskElements[size - 1];
      const before = { left: disk.style.left, bottom: disk.style.bottom };
      Object.assign(disk.style, { left: pegLeft(peg), bottom: `${level * thickness}%` });
      disk.classList.toggle("current", size === moment?.disk);
      for (const animation of disk.getAnimations()) animation.cancel();
      if (animated && before.left !== disk.style.left) lift(disk, before);
    }),
  );
  const described = piles.map((pile, peg) => `${labels[peg]}: ${pile.join(" ") || "empty"}`);
  byId("board").ariaLabel = described.join("; ");
}

/** @param {HTMLElement} disk @param {{left: string, bottom: string}} before */
function lift(disk, before) {
  const { left, bottom } = disk.style;
  const path = [before, { left: before.left, bottom: "85%" }, { left, bottom: "85%" }, { left, bottom }];
  disk.animate(path, { duration: Number(speed.value) * 0.6, easing: "ease-in-out" });
}

// The call tree

/** @type {{node: SVGElement, edge: SVGElement}[]} */
let treeParts = [];

/** Each call stands above its own move, so the slider and the tree run the same way. */
function layOutTree() {
  const { width, height } = byId("tree").getBoundingClientRect();
  const rem = parseFloat(getComputedStyle(document.body).fontSize);
  const [pitch, rowHeight] = [width / (moments.length + 1), height / disks];
  /** @param {Call} call */
  const centre = (call) => ({ x: call.step * pitch, y: (call.depth + 0.5) * rowHeight });

  treeParts = calls.map((call) => {
    const { x, y } = centre(call);
    const above = centre(calls[call.parent ?? 0]);
    const room = (0.92 * width) / 2 ** call.depth;
    const size = Math.min(rem, room / 2.6, rowHeight / 2.2);
    const labelled = size >= 0.6 * rem;
    const dot = Math.min(room, 0.6 * rowHeight, rem);
    const [wide, high] = labelled ? [Math.min(room, 5.2 * size), 1.7 * size] : [dot, Math.max(dot, 4)];
    const node = shape("g", {});
    node.append(shape("rect", { x: x - wide / 2, y: y - high / 2, width: wide, height: high, rx: high / 4 }));
    if (labelled) {
      const label = shape("text", { x, y, "font-size": size });
      label.textContent = room >= 5.2 * size ? `${call.n}: ${call.pegs.join(" ")}` : call.pegs.join("");
      node.append(label);
    }
    node.addEventListener("click", () => pauseAt(call.step));
    return { node, edge: shape("line", { x1: above.x, y1: above.y, x2: x, y2: y }) };
  });
  byId("tree").replaceChildren(...treeParts.map((part) => part.edge), ...treeParts.map((part) => part.node));
  showCalls(states[step - 1]);
}

/** @param {State | undefined} state */
function showCalls(state) {
  const underWay = new Set();
  for (let at = state?.call ?? null; at !== null; at = calls[at].parent) underWay.add(at);
  treeParts.forEach(({ node, edge }, index) => {
    node.classList.toggle("done", calls[index].step < step);
    node.classList.toggle("current", index === state?.call);
    for (const part of [node, edge]) part.classList.toggle("under-way", underWay.has(index));
  });
  const call = calls[state?.call ?? 0];
  const [from, spare, to] = call?.pegs ?? [];
  byId("call").textContent = call ? `hanoi(${call.n}, from=${from}, spare=${spare}, to=${to})` : "";
}

// The other three solvers

/** @param {string} id @param {string[]} texts @param {number} [current] */
function fillList(id, texts, current) {
  byId(id).replaceChildren(...texts.map((text, at) => element("li", text, at === current ? "current" : "")));
}

/** @param {Choice} choice */
function choiceItem({ candidate, taken, reason }) {
  const item = element("li", "", taken ? "current" : "");
  item.append(element("b", candidate), element("span", reason));
  return item;
}

/** @param {Moment | undefined} moment @param {State | undefined} state */
function showPanels(moment, state) {
  const frames = state?.frames ?? [];
  fillList("frames", frames, frames.length - 1);
  fillList("counter", [...(state?.binary ?? "0".repeat(disks))], disks - (moment?.disk ?? 0));
  fillList("working", state?.working ?? []);
  byId("remainders").textContent = state?.remainders ?? "";
  byId("choices").replaceChildren(...(state?.choices ?? []).map(choiceItem));
}

// A solver that has no panel

function showMoves() {
  const first = Math.max(0, step - 8);
  const latest = moments.slice(first, step).map((moment, at) => `${first + at + 1}: ${moment.move}`);
  fillList("latest", latest, latest.length - 1);
  byId("flaw").textContent = step === moments.length ? flaw : "";
}

// The controls

/** @param {number} wanted */
function goTo(wanted) {
  const previous = step;
  step = Math.max(0, Math.min(moments.length, wanted));
  slider.value = String(step);
  const moment = moments[step - 1];
  showTowers(moment, Math.abs(step - previous) === 1 && !reducedMotion.matches);
  showCalls(states[step - 1]);
  showPanels(moment, states[step - 1]);
  showMoves();
  byId("status").textContent = `Move ${step} of ${moments.length}: ${moment?.move ?? "the start"}`;
}

function pause() {
  clearTimeout(timer);
  timer = undefined;
  byId("play").textContent = "Play";
  byId("status").ariaLive = "polite";
}

/** @param {number} wanted */
function pauseAt(wanted) {
  pause();
  goTo(wanted);
}

function play() {
  byId("play").textContent = "Pause";
  byId("status").ariaLive = "off";
  goTo(step < moments.length ? step + 1 : 0);
  if (step < moments.length) timer = setTimeout(play, Number(speed.value));
  else pause();
}

/** @param {number} change */
function changeSpeed(change) {
  speed.selectedIndex = Math.max(0, Math.min(speed.length - 1, speed.selectedIndex + change));
}

/** @type {Record<string, () => void>} */
const keys = {
  " ": () => (timer === undefined ? play() : pause()),
  ArrowLeft: () => pauseAt(step - 1),
  ArrowRight: () => pauseAt(step + 1),
  Home: () => pauseAt(0),
  End: () => pauseAt(moments.length),
  "+": () => changeSpeed(1),
  "-": () => changeSpeed(-1),
};

addEventListener("keydown", (event) => {
  const pressesAControl = event.key === " " && /** @type {Element} */ (event.target).matches("button, select");
  if (pressesAControl || event.ctrlKey || event.altKey || event.metaKey || !keys[event.key]) return;
  event.preventDefault();
  keys[event.key]();
});
byId("play").addEventListener("click", keys[" "]);
byId("back").addEventListener("click", keys.ArrowLeft);
byId("forward").addEventListener("click", keys.ArrowRight);
slider.addEventListener("input", () => pauseAt(slider.valueAsNumber));

slider.max = String(moments.length);
document.body.style.setProperty("--disks", String(disks));
if (panels) byId(featured).classList.add("featured");
else byId("subtitle").textContent = `the moves of ${featured}`;
document.body.classList.toggle("no-panels", !panels);
byId("board").append(...pegElements, ...diskElements);
layOutTree();
new ResizeObserver(layOutTree).observe(byId("recursive"));
goTo(0);
