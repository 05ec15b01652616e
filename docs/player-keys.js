// The book turns the page on an arrow key. While a player is in view, the key goes to the player instead.

/** @param {HTMLIFrameElement} frame */
function isInView(frame) {
  const { top, bottom } = frame.getBoundingClientRect();
  const menuBottom = document.querySelector(".menu-bar")?.getBoundingClientRect().bottom ?? 0;
  return bottom > Math.max(menuBottom, 0) && top < innerHeight;
}

/** @param {KeyboardEvent} event */
function passArrowToPlayer(event) {
  const isArrow = event.key === "ArrowLeft" || event.key === "ArrowRight";
  const isModified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
  const isTyping = /** @type {Element} */ (event.target).matches("input[type=search], textarea");
  if (!isArrow || isModified || isTyping) return;

  const players = Array.from(document.querySelectorAll("iframe")).filter((frame) => frame.src.includes("player.html"));
  const player = players.find(isInView);
  if (!player) return;
  event.preventDefault();
  event.stopPropagation();
  player.scrollIntoView({ block: "nearest" });
  // Opened from a folder, the frame counts as another site, and a message is the only way in.
  player.contentWindow?.postMessage(event.key, "*");
}

// Capturing puts this ahead of the book's own listener.
addEventListener("keydown", passArrowToPlayer, { capture: true });
