// The copy button of a terminal session copies only its commands, without their prompts and output.

/** A command follows the prompt `$`. */
const COMMAND = /(?<=^\$ ).*/gm;

// The button copies from a hidden text area, so a reader's own selection is left alone.
addEventListener("copy", (event) => {
  const commands = event.target instanceof HTMLTextAreaElement && event.target.value.match(COMMAND);
  if (!commands) return;
  event.clipboardData?.setData("text/plain", commands.join("\n"));
  event.preventDefault();
});
