// Tells a drag from a click on the pegs' buttons, for mouse, pen and finger alike.

/** A press that strays no further than this many pixels is still a click. */
const CLICK_RADIUS = 8;
/** A drop that misses the board by no more than this many pixels still counts. */
const DROP_MARGIN = 40;

/**
 * @typedef {object} DragActions
 * @property {(peg: number) => void} start The drag began on this peg.
 * @property {(peg: number, pointer: PointerEvent, distance: number) => void} move The drag from this peg has come so far.
 * @property {(peg?: number) => void} drop It ended on this peg, or on none if it was cancelled or left the board.
 */

/** @param {HTMLElement[]} buttons One for each peg, from left to right. @param {DragActions} actions */
export function onDrag(buttons, { start, move, drop }) {
  /** @type {PointerEvent | undefined} */
  let press;
  let isDrag = false;

  /** @param {PointerEvent} pointer */
  function pegUnder({ clientX, clientY }) {
    const boxes = buttons.map((button) => button.getBoundingClientRect());
    const peg = boxes.slice(1).filter((box) => box.left <= clientX).length;
    const { left, right, top, bottom } = boxes[peg];
    const missedBy = Math.max(left - clientX, clientX - right, top - clientY, clientY - bottom);
    return missedBy <= DROP_MARGIN ? peg : undefined;
  }

  /** @param {PointerEvent} pointer @param {number} [peg] */
  function release(pointer, peg) {
    if (pointer.pointerId !== press?.pointerId) return;
    press = undefined;
    if (isDrag) drop(peg);
  }

  buttons.forEach((button, peg) => {
    button.addEventListener("pointerdown", (pointer) => {
      if (pointer.button !== 0 || press) return;
      [press, isDrag] = [pointer, false];
      button.setPointerCapture(pointer.pointerId);
    });
    button.addEventListener("pointermove", (pointer) => {
      if (pointer.pointerId !== press?.pointerId) return;
      const distance = Math.hypot(pointer.clientX - press.clientX, pointer.clientY - press.clientY);
      if (!isDrag && distance > CLICK_RADIUS) {
        isDrag = true;
        start(peg);
      }
      if (isDrag) move(peg, pointer, distance);
    });
    button.addEventListener("pointerup", (pointer) => release(pointer, pegUnder(pointer)));
    button.addEventListener("pointercancel", (pointer) => release(pointer));
    // A mouse ends a drag with a click too, which would choose the peg again.
    button.addEventListener("click", (click) => isDrag && click.detail > 0 && click.stopImmediatePropagation(), true);
  });
}
