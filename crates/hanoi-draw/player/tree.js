// The recursive solver's panel: its call tree.
/** @import {Call} from "./data.js" */
import { recording } from "./data.js";
import { byId, shape } from "./dom.js";

const calls = recording.panels?.calls ?? [];

/** @type {{node: SVGElement, edge: SVGElement}[]} */
let treeParts = [];

/**
 * Each call stands above its own move, so the slider and the tree run the same way.
 * @param {(step: number) => void} onChoose Is told the move of a call that is clicked.
 */
export function layOutTree(onChoose) {
  const { width, height } = byId("tree").getBoundingClientRect();
  const rem = parseFloat(getComputedStyle(document.body).fontSize);
  const [pitch, rowHeight] = [width / (recording.moments.length + 1), height / recording.disks];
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
    node.addEventListener("click", () => onChoose(call.step));
    return { node, edge: shape("line", { x1: above.x, y1: above.y, x2: x, y2: y }) };
  });
  byId("tree").replaceChildren(...treeParts.map((part) => part.edge), ...treeParts.map((part) => part.node));
}

/** Lights the call that made move `step`, and the calls that wait for it. @param {number} step */
export function showCalls(step) {
  const current = recording.panels?.states[step - 1]?.call ?? null;
  const underWay = new Set();
  for (let at = current; at !== null; at = calls[at].parent) underWay.add(at);
  treeParts.forEach(({ node, edge }, index) => {
    node.classList.toggle("done", calls[index].step < step);
    node.classList.toggle("current", index === current);
    for (const part of [node, edge]) part.classList.toggle("under-way", underWay.has(index));
  });
  const call = calls[current ?? 0];
  const [from, spare, to] = call?.pegs ?? [];
  byId("call").textContent = call ? `hanoi(${call.n}, from=${from}, spare=${spare}, to=${to})` : "";
}
