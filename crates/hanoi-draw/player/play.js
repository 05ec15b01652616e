// Play mode: the reader moves the disks. Each peg is a button, so mouse, touch and keyboard work alike.
/** @import {Move} from "./game.js" */
/** @import {Mode} from "./main.js" */
/** @import {Message} from "./messages.js" */
import { Board } from "./board.js";
import { distanceTables, recording } from "./data.js";
import { byId, element, onPress } from "./dom.js";
import { onTapOrDrag } from "./drag.js";
import { Game, PEGS } from "./game.js";
import { say } from "./messages.js";
import { loadGame, saveGame } from "./storage.js";

const MOVE_MILLISECONDS = 200;

const playedBoard = new Board(byId("game-board"));
const diskCount = /** @type {HTMLSelectElement} */ (byId("disk-count"));
const pegButtons = PEGS.map(() => element("button", ""));

let game = loadGame();
/**
 * The peg whose top disk is in the air. The game knows nothing of it until the disk is put down.
 * @type {number | undefined}
 */
let liftedFrom;
/**
 * The move that the last hint named. It stays marked until the position changes.
 * @type {Move | undefined}
 */
let hinted;

const liftedDisk = () => (liftedFrom === undefined ? undefined : game.topDisk(liftedFrom));

/** @param {Message} message */
function showGame({ text, tone }) {
  saveGame(game);
  const lifted = liftedDisk();
  playedBoard.show(game.piles, { marked: lifted ?? hinted?.disk, lifted, milliseconds: MOVE_MILLISECONDS });
  pegButtons.forEach((button, peg) => {
    button.ariaLabel = say.peg(peg, game.piles[peg]);
    button.ariaPressed = String(peg === liftedFrom);
    button.classList.toggle("has-disk", game.piles[peg].length > 0 && !game.isSolved);
    button.classList.toggle("hinted", peg === hinted?.to);
  });
  byId("moves-made").textContent = String(game.movesMade.length);
  byId("moves-needed").textContent = String(game.movesNeeded);
  // A button that is really disabled would drop the keyboard's focus.
  byId("undo").ariaDisabled = String(lifted === undefined && game.attempts.flat().length === 0);
  byId("hint").ariaDisabled = String(game.isSolved);
  byId("game").classList.toggle("solved", game.isSolved);
  Object.assign(byId("message"), { textContent: text, className: tone ?? "" });
}

/** @param {number} peg */
function choosePeg(peg) {
  if (game.isSolved) showGame(say.solved(game));
  else if (liftedFrom === undefined) liftFrom(peg);
  else putOn(peg);
}

/** @param {number} peg */
function liftFrom(peg) {
  const disk = game.topDisk(peg);
  if (disk === undefined) return showGame(say.emptyPeg(peg));
  liftedFrom = peg;
  showGame(say.lifted(disk, peg));
}

/** @param {number | undefined} to */
function putOn(to) {
  const from = liftedFrom;
  if (from === undefined || to === undefined) return;
  liftedFrom = undefined;
  if (to === from) return showGame(say.putBack(game.topDisk(from), from));

  const move = game.play(from, to);
  if (!move) return showGame(say.ontoSmaller(game.topDisk(from), game.topDisk(to)));
  hinted = undefined;
  showGame(game.isSolved ? say.solved(game) : say.moved(move, game));
}

function undo() {
  if (liftedFrom !== undefined) return putOn(liftedFrom);
  hinted = undefined;
  const move = game.undo();
  if (move) showGame(say.undone(move, game));
  else if (game.earlierAttempts.length > 0) switchTo(new Game(game.disks, game.earlierAttempts));
  else showGame(say.nothingToUndo());
}

function giveHint() {
  liftedFrom = undefined;
  hinted = game.hint();
  showGame(hinted ? say.hint(hinted) : say.solved(game));
}

function restart() {
  const putAside = game.attempts.filter((moves) => moves.length > 0);
  switchTo(new Game(game.disks, [...putAside, []]));
}

/** @param {Game} next */
function switchTo(next) {
  game = next;
  liftedFrom = hinted = undefined;
  diskCount.value = String(game.disks);
  playedBoard.setDisks(game.disks);
  if (game.isSolved) showGame(say.solved(game));
  else showGame(game.movesMade.length > 0 ? say.resumed(game) : say.start(game));
}

/** @param {number} direction */
function focusNextPeg(direction) {
  const focused = pegButtons.findIndex((button) => button === document.activeElement);
  const next = focused === -1 ? 0 : (focused + direction + PEGS.length) % PEGS.length;
  pegButtons[next].focus();
}

/** A drag from one peg to another counts as choosing both, whatever disk was in the air before. */
function listenToPegs() {
  onTapOrDrag(pegButtons, {
    tap: choosePeg,
    start(peg) {
      liftedFrom = undefined;
      choosePeg(peg);
    },
    move(pointer) {
      const disk = liftedDisk();
      if (disk !== undefined) playedBoard.drag(disk, pointer);
    },
    drop: (peg) => putOn(peg ?? liftedFrom),
  });
}

/** @returns {Mode} */
export function setUpPlaying() {
  const mainControl = () => pegButtons[0];
  byId("peg-buttons").append(...pegButtons);
  listenToPegs();
  byId("undo").addEventListener("click", undo);
  byId("hint").addEventListener("click", giveHint);
  onPress("restart", restart, mainControl);

  diskCount.append(...distanceTables.map((_, index) => new Option(String(index + 1))));
  diskCount.addEventListener("change", () => switchTo(loadGame(Number(diskCount.value))));
  byId("rules").textContent = say.rules();
  byId("peg-keys").textContent = recording.labels.join(", ");
  switchTo(game);
  // Back can restore this page as it was left, though the game has gone on in another page.
  addEventListener("pageshow", ({ persisted }) => persisted && switchTo(loadGame()));

  /** @type {Mode["keys"]} */
  const keys = {
    arrowleft: () => focusNextPeg(-1),
    arrowright: () => focusNextPeg(1),
    escape: () => putOn(liftedFrom),
    u: undo,
    h: giveHint,
    r: restart,
  };
  // The pegs' own labels come last, so that they win when the pegs are called 0, 1 and 2.
  for (const names of ["123", "abc", recording.labels]) {
    for (const peg of PEGS) keys[names[peg].toLowerCase()] = () => choosePeg(peg);
  }
  return { keys, mainControl };
}
