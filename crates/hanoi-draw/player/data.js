// What the Rust code worked out and wrote into the page.
import { byId } from "./dom.js";

/**
 * @typedef {number[][]} Piles The disks on each peg, from the bottom up.
 * @typedef {{n: number, pegs: string[], depth: number, parent: number | null, step: number}} Call
 * @typedef {{candidate: string, taken: boolean, reason: string}} Choice
 * @typedef {{move: string, disk: number, piles: Piles}} Moment
 * @typedef {{call: number, frames: string[], binary: string, working: string[], remainders: string,
 *   choices: Choice[]}} State How each solver finds one move.
 * @typedef {{disks: number, labels: string[], featured: string, start: Piles, moments: Moment[],
 *   flaw: string | null, panels: {calls: Call[], states: State[]} | null}} Recording
 */

/** @type {Recording} */
export const recording = JSON.parse(byId("recording").textContent);

/**
 * The fewest moves to the goal: a table for one disk, a table for two, and so on.
 * @type {number[][]}
 */
export const distanceTables = JSON.parse(byId("distances").textContent);
