// Calls a file's `solution` as Programmers does, which looks only at what it returns.

const fs = require("node:fs");
const vm = require("node:vm");

const filename = process.argv[2];
const source = fs.readFileSync(filename, "utf8").replace(/^export (default )?/gm, "");
const body = `${source}\n;return solution;`;
const load = vm.compileFunction(body, ["require", "module", "exports"], { filename });
console.log = console.error;
const solution = load(require, {}, {});
process.stdout.write(`${JSON.stringify(solution(Number(fs.readFileSync(0, "utf8"))))}\n`);
