// Shortcuts on many keyboard layouts.

import assert from "node:assert/strict";
import { test } from "node:test";
import { chord } from "../../page/scripts/access/chord.js";

const PRESSES = {
  Russian: [{ key: "г", code: "KeyU" }, "u"],
  "Russian, with Control": [{ key: "Я", code: "KeyZ", ctrlKey: true, shiftKey: true }, "Control+Shift+z"],
  "Russian, off the Latin letters": [{ key: "ж", code: "Semicolon" }, "ж"],
  Greek: [{ key: "η", code: "KeyH" }, "h"],
  Hebrew: [{ key: "'", code: "KeyW" }, "w"],
  Arabic: [{ key: "؟", code: "Slash", shiftKey: true }, "?"],
  "Thai, a vowel mark": [{ key: "\u0e35", code: "KeyU" }, "u"],
  Dvorak: [{ key: "u", code: "KeyF" }, "u"],
  "Dvorak, punctuation": [{ key: ",", code: "KeyW" }, ","],
  AZERTY: [{ key: "z", code: "KeyW", metaKey: true }, "Control+z"],
  "AZERTY, punctuation": [{ key: "?", code: "KeyM", shiftKey: true }, "?"],
  "Turkish F": [{ key: "ı", code: "KeyR" }, "ı"],
  "any, a named key": [{ key: "ArrowUp", code: "ArrowUp", shiftKey: true }, "Shift+ArrowUp"],
};

for (const [layout, [event, name]] of Object.entries(PRESSES)) {
  test(layout, () => assert.equal(chord(event), name));
}
