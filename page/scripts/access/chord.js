// Names a key press, on any keyboard layout.

const OTHER_SCRIPT = /^(?!\p{Script=Latin})[\p{Letter}\p{Mark}]$/u;

/** A key with its modifiers, such as "Control+Shift+z". Command counts as Control. @param {KeyboardEvent} event */
export function chord(event) {
  const key = latinKey(event);
  const control = event.ctrlKey || event.metaKey;
  const character = key.length === 1;
  // On its own, Shift is only how some characters are typed.
  const shift = event.shiftKey && (control || !character);
  const parts = [event.altKey && "Alt", control && "Control", shift && "Shift"];
  return [...parts, character ? key.toLowerCase() : key].filter(Boolean).join("+");
}

/**
 * A letter of another script stands for the Latin one that shares its key.
 * Latin layouts, such as Dvorak and AZERTY, mean what they type.
 * @param {KeyboardEvent} event
 */
function latinKey({ key, code }) {
  if (key === "؟") return "?";
  if (key === "'" && code === "KeyW") return "w"; // Hebrew has no letter there.
  return OTHER_SCRIPT.test(key) && code.startsWith("Key") ? code.slice(-1) : key;
}
