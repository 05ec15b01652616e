// One game of the puzzle: where the disks are, what the rules allow, and the way back. It draws nothing.
/** @import {Piles} from "./data.js" */
import { distanceTables } from "./data.js";

/** @typedef {{disk: number, from: number, to: number}} Move Pegs are numbered 0, 1 and 2. */

export const PEGS = [0, 1, 2];

export class Game {
  /** @type {Piles} */
  piles;
  /** @type {Move[]} */
  movesMade = [];

  /**
   * @param {number} disks
   * @param {Move[][]} attempts The moves of each attempt that a restart put aside, and last those of this one.
   */
  constructor(disks, attempts = [[]]) {
    this.disks = disks;
    this.earlierAttempts = attempts.slice(0, -1);
    const tower = Array.from({ length: disks }, (_, level) => disks - level);
    this.piles = [tower, [], []];
    this.fewestMoves = this.movesNeeded;
    for (const { from, to } of attempts.at(-1) ?? []) this.play(from, to);
  }

  get attempts() {
    return [...this.earlierAttempts, this.movesMade];
  }

  /** The fewest moves that finish the game from here. */
  get movesNeeded() {
    return distanceToGoal(this.piles);
  }

  get isSolved() {
    return this.movesNeeded === 0;
  }

  get isOnSparePeg() {
    return this.piles[1].length === this.disks;
  }

  /** @param {number} peg */
  topDisk(peg) {
    return this.piles[peg].at(-1);
  }

  /** The moves that take a top disk to an empty peg, or onto a larger disk. @returns {Move[]} */
  legalMoves() {
    return PEGS.flatMap((from) => {
      const disk = this.topDisk(from);
      if (disk === undefined) return [];
      const targets = PEGS.filter((to) => disk < (this.topDisk(to) ?? Infinity));
      return targets.map((to) => ({ disk, from, to }));
    });
  }

  /** Makes the move and returns it, if it is legal. @param {number} from @param {number} to */
  play(from, to) {
    const move = this.legalMoves().find((legal) => legal.from === from && legal.to === to);
    if (move) {
      this.piles = pilesAfter(this.piles, move);
      this.movesMade.push(move);
    }
    return move;
  }

  /** Takes back the last move and returns it, if there is one. */
  undo() {
    const move = this.movesMade.pop();
    if (move) this.piles = pilesAfter(this.piles, { disk: move.disk, from: move.to, to: move.from });
    return move;
  }

  /** A move that leads nearer to the goal. There is one in every position but the goal. */
  hint() {
    return this.legalMoves().find((move) => distanceToGoal(pilesAfter(this.piles, move)) < this.movesNeeded);
  }
}

/** @param {Piles} piles @param {Move} move */
function pilesAfter(piles, { disk, from, to }) {
  const after = piles.map((pile) => [...pile]);
  after[from].pop();
  after[to].push(disk);
  return after;
}

/**
 * A position's place in its table is a number in base 3, with one digit for each disk's peg.
 * Disk 1 has the lowest digit. `distances.rs` fills the tables in that order.
 * @param {Piles} piles
 */
function distanceToGoal(piles) {
  let index = 0;
  for (const peg of PEGS) {
    for (const disk of piles[peg]) index += peg * 3 ** (disk - 1);
  }
  const disks = piles.flat().length;
  return distanceTables[disks - 1][index];
}
