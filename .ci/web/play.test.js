// Drives the play mode of the page that `hanoi show --html` writes.
import assert from "node:assert/strict";
import { test } from "node:test";
import { fingerOn, swipe } from "./browser.js";
import { open, SCREENS } from "./player-page.js";

const THREE_DISK_SOLUTION = "ac ab cb ac ba bc ac";

const openGame = (options) => open(4, { hash: "#play", reducedMotion: "reduce", ...options });
const peg = (page, name) => page.getByRole("button", { name: `peg ${name}:` });
const piles = (page) => page.getAttribute("#game-board", "aria-label");
const score = async (page) => (await page.locator("#score b").allTextContents()).map(Number);
/** Found by its role, so that this is also what a screen reader is told. */
const message = (page) => page.getByRole("status").textContent();
const type = (page, keys) => page.keyboard.type(keys.replaceAll(" ", ""));

test("#play opens on three disks, whatever was recorded", async () => {
  for (const disks of [0, 10]) {
    const page = await open(disks, { hash: "#play" });
    assert.equal(await piles(page), "A: 3 2 1; B: empty; C: empty");
    assert.deepEqual(await score(page), [0, 7]);
    assert.deepEqual(await page.locator("#disk-count option").allTextContents(), [..."1234567"]);
    assert.equal(await page.isVisible("#slider"), false);
  }
});

for (const [way, choose] of [
  ["click", (page, name) => peg(page, name).click()],
  ["touch", (page, name) => peg(page, name).tap()],
  ["letter keys", (page, name) => page.keyboard.press(name)],
  ["number keys", (page, name) => page.keyboard.press(String("abc".indexOf(name) + 1))],
]) {
  test(`the puzzle can be solved by ${way}`, async () => {
    const page = await openGame({ hasTouch: true });
    for (const name of THREE_DISK_SOLUTION.replaceAll(" ", "")) await choose(page, name);
    assert.equal(await piles(page), "A: empty; B: empty; C: 3 2 1");
    assert.equal(await message(page), "Solved in 7 moves, the fewest possible! Now try 4 disks.");
    assert.deepEqual(await score(page), [7, 0]);
  });
}

test("the arrows, Space and Enter move a disk, and Escape puts one back", async () => {
  const page = await openGame();
  for (const key of ["ArrowRight", "Space"]) await page.keyboard.press(key);
  assert.equal(await peg(page, "A").getAttribute("aria-pressed"), "true");
  for (const key of ["ArrowLeft", "Enter"]) await page.keyboard.press(key);
  assert.equal(await message(page), "You moved disk 1 from peg A to peg C. 6 moves to go.");
  for (const key of ["Enter", "Escape"]) await page.keyboard.press(key);
  assert.equal(await message(page), "Disk 1 is back on peg C.");
  assert.deepEqual(await score(page), [1, 6]);
});

test("a disk can be dragged by mouse or by finger", async () => {
  const page = await openGame({ hasTouch: true });
  await peg(page, "A").dragTo(peg(page, "C"));
  assert.equal(await piles(page), "A: 3 2; B: empty; C: 1");

  const { x, y, width } = await peg(page, "A").boundingBox();
  await swipe(page, [0.5, 0.8, 1.2, 1.5].map((pegs) => ({ x: x + pegs * width, y: y + 50 })));
  assert.equal(await message(page), "You moved disk 2 from peg A to peg B. 5 moves to go.");
});

test("a dragged disk follows the mouse and the finger, upward too", async () => {
  const page = await openGame({ hasTouch: true });
  const mouse = {
    press: ({ x, y }) => page.mouse.move(x, y).then(() => page.mouse.down()),
    move: ({ x, y }) => page.mouse.move(x, y),
    release: () => page.mouse.up(),
  };
  const finger = await fingerOn(page);
  const board = await page.locator("#game-board").boundingBox();
  const at = (across, down) => ({ x: board.x + across * board.width, y: board.y + down * board.height });

  for (const pointer of [mouse, finger]) {
    await pointer.press(at(0.17, 0.8));
    for (const point of [at(0.17, 0.5), at(0.17, 0.2), at(0.6, 0.3), at(0.8, 0.5)]) {
      await pointer.move(point);
      await page.waitForFunction(({ x, y }) => {
        const disk = document.querySelector("#game-board .disk").getBoundingClientRect();
        return Math.hypot(disk.x + disk.width / 2 - x, disk.y + disk.height / 2 - y) < 3;
      }, point);
    }
    await pointer.release();
    assert.equal(await message(page), "You moved disk 1 from peg A to peg C. 6 moves to go.");
    await type(page, "u");
  }
});

/** Drags by mouse from the middle of a peg, through each offset from there. */
async function drag(page, name, ...offsets) {
  const { x, y, width, height } = await peg(page, name).boundingBox();
  await peg(page, name).hover();
  await page.mouse.down();
  for (const [right, down] of offsets) await page.mouse.move(x + width / 2 + right, y + height / 2 + down, { steps: 5 });
  await page.mouse.up();
}

test("a drag moves the dragged disk and not a lifted one, but a click that slips puts the lifted one down", async () => {
  const page = await openGame();
  await type(page, "ac c");
  await peg(page, "A").dragTo(peg(page, "B"));
  assert.equal(await piles(page), "A: 3; B: 2; C: 1");
  await type(page, "c");
  await drag(page, "B", [0, -100], [0, 0]);
  assert.equal(await message(page), "Disk 2 is back on peg B.");
  await type(page, "c");
  await drag(page, "B", [15, 0]);
  assert.equal(await piles(page), "A: 3; B: 2 1; C: empty");
});

test("a tap or a click that slips still lifts a disk, and still puts it down", async () => {
  for (const slip of [[12, 0], [0, -12], [20, 0], [0, 20]]) {
    const page = await openGame({ hasTouch: true });
    async function tap(name) {
      const { x, y } = await peg(page, name).boundingBox();
      await swipe(page, [{ x: x + 50, y: y + 50 }, { x: x + 50 + slip[0], y: y + 50 + slip[1] }]);
    }
    for (const name of "AC") await tap(name);
    assert.equal(await piles(page), "A: 3 2; B: empty; C: 1", `a finger that slips by ${slip}`);
    for (const name of "AB") await drag(page, name, slip);
    assert.equal(await piles(page), "A: 3; B: 2; C: 1", `a mouse that slips by ${slip}`);
  }
});

test("a disk that is dropped far outside the board goes back, and a near miss counts", async () => {
  const page = await openGame();
  const { width, height } = await peg(page, "A").boundingBox();
  for (const offset of [[width, -height / 2 - 60], [width, height / 2 + 60], [2.5 * width + 60, 0]]) {
    await drag(page, "A", offset);
    assert.equal(await message(page), "Disk 1 is back on peg A.");
  }
  await drag(page, "A", [width, height / 2 + 20]);
  assert.equal(await piles(page), "A: 3 2; B: 1; C: empty");
});

test("a swipe over an empty peg does not put a lifted disk there", async () => {
  const page = await openGame({ hasTouch: true });
  await type(page, "a");
  const { x, y } = await peg(page, "B").boundingBox();
  await swipe(page, [200, 190, 170, 100].map((down) => ({ x: x + 50, y: y + down })));
  assert.deepEqual(await score(page), [0, 7]);
});

test("Undo takes back every restart, also after a reload or another number of disks", async () => {
  const page = await openGame();
  const changeDisks = () => page.selectOption("#disk-count", "5").then(() => page.selectOption("#disk-count", "3"));
  await type(page, "ac ab");
  for (const interrupt of [() => page.reload(), changeDisks, () => type(page, "ab r uu")]) {
    await type(page, "r");
    await interrupt();
    assert.equal(await page.getAttribute("#undo", "aria-disabled"), "false");
    await type(page, "u");
    assert.equal(await piles(page), "A: 3; B: 2; C: 1");
  }
});

test("a game outlasts a reload, and leaving the page", async () => {
  const page = await openGame();
  await page.selectOption("#disk-count", "4");
  await type(page, "ab ac");
  for (const leave of [() => page.reload(), () => page.goto("about:blank").then(() => page.goBack())]) {
    await leave();
    assert.equal(await piles(page), "A: 4 3; B: 1; C: 2");
    assert.equal(await page.inputValue("#disk-count"), "4");
    assert.deepEqual(await score(page), [2, 13]);
  }
});

test("the puzzle works where the browser refuses storage", async () => {
  const refuse = '<script>Object.defineProperty(window, "sessionStorage", { get() { throw new Error(); } })</script>';
  const page = await openGame({ edit: (html) => html.replace("<body>", `<body>${refuse}`) });
  await type(page, "ac");
  assert.deepEqual(await score(page), [1, 6]);
});

test("neither another number of disks nor a restart loses a game", async () => {
  const page = await openGame();
  await type(page, "ac ab");
  await page.press("#disk-count", "ArrowUp");
  assert.equal(await piles(page), "A: 2 1; B: empty; C: empty");
  await page.press("#disk-count", "ArrowDown");
  assert.equal(await message(page), "Your game with 3 disks is as you left it. 5 moves to go.");
  await type(page, "rru");
  assert.equal(await piles(page), "A: 3; B: 2; C: 1");
});

test("a tower on the spare peg is said to be on the wrong one", async () => {
  const page = await openGame();
  await type(page, "ab ac bc ab ca cb ab");
  assert.equal(await message(page), "That is the wrong peg: the tower is on peg B, and it must go to peg C.");
});

test("an illegal move names its rule, and changes nothing", async () => {
  const page = await openGame();
  await type(page, "b");
  assert.equal(await message(page), "A move takes the top disk of a peg, and peg B has no disk.");
  await type(page, "ac ac");
  assert.equal(await message(page), "Never put a disk on a smaller one: disk 2 cannot lie on disk 1.");
  assert.equal(await piles(page), "A: 3 2; B: empty; C: 1");
  assert.deepEqual(await score(page), [1, 6]);
});

test("with a disk in hand, undo only puts it down", async () => {
  const page = await openGame();
  await type(page, "a");
  await page.click("#undo");
  assert.equal(await message(page), "Disk 1 is back on peg A.");
  await type(page, "ac ab c u");
  assert.equal(await message(page), "Disk 1 is back on peg C.");
  assert.deepEqual(await score(page), [2, 5]);
});

test("undo goes back to the start and no further, and restart goes there at once", async () => {
  const page = await openGame();
  await type(page, "ac ab");
  await page.click("#undo");
  assert.equal(await message(page), "Undone: disk 2 is back on peg A. 6 moves to go.");
  await type(page, "uu");
  assert.equal(await message(page), "There is no move to undo.");
  await type(page, "ac ab");
  await page.click("#restart");
  assert.equal(await piles(page), "A: 3 2 1; B: empty; C: empty");
  assert.deepEqual(await score(page), [0, 7]);
});

test("a long way round ends with the fewest moves, and the finished tower stays put", async () => {
  const page = await openGame();
  await type(page, `ab ba ${THREE_DISK_SOLUTION} ca`);
  assert.equal(await message(page), "Solved in 9 moves! It can be done in 7. Restart to try again.");
  assert.deepEqual(await score(page), [9, 0]);
});

test("after a wrong start, hints finish every size in exactly the moves still needed", async () => {
  const page = await openGame();
  for (let disks = 1; disks <= 7; disks++) {
    await page.selectOption("#disk-count", String(disks));
    assert.deepEqual(await score(page), [0, 2 ** disks - 1]);
    await type(page, disks % 2 ? "ab ac" : "ac ab");
    const [made, needed] = await score(page);
    // Inside the page, since seven disks would take hundreds of round trips.
    await page.evaluate((moves) => {
      for (let move = 0; move < moves; move++) {
        document.getElementById("hint").click();
        for (const [, key] of document.getElementById("message").textContent.matchAll(/peg (.)/g)) {
          document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
        }
      }
    }, needed);
    assert.deepEqual(await score(page), [made + needed, 0], `${disks} disks`);
  }
});

test("the pegs' keys follow --labels", async () => {
  const page = await openGame({ flags: ["--labels", "012"] });
  await type(page, "02");
  assert.equal(await piles(page), "0: 3 2; 1: empty; 2: 1");
});

test("changing mode stops the playback and keeps the game", async () => {
  const page = await openGame();
  await type(page, "ac");
  await page.click("#watch-button");
  await page.keyboard.press("Space");
  assert.equal(await page.textContent("#run"), "Pause");
  await page.click("#play-button");
  assert.equal(await page.textContent("#run"), "Play");
  assert.deepEqual(await score(page), [1, 6]);
});

test("seven disks fit every screen, and no message shifts the board", async () => {
  for (const viewport of SCREENS) {
    const page = await openGame({ viewport });
    await page.selectOption("#disk-count", "7");
    const board = await page.locator("#game-board").boundingBox();
    for (const key of "acach") {
      await type(page, key);
      assert.deepEqual(await page.locator("#game-board").boundingBox(), board);
    }
    const overflows = (one) => one.scrollWidth > one.clientWidth || one.scrollHeight > one.clientHeight;
    for (const part of ["html", "#game"]) assert.equal(await page.$eval(part, overflows), false, part);
  }
});
