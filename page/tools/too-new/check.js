// Fails if the styles or scripts use anything too new for the browsers in package.json.
// It checks the project in the working folder.

import { globSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { featuresOfScripts } from "./scripts.js";
import { featuresOfStyles } from "./styles.js";
import { lacking } from "./support.js";

// What a browser may lack, wholly or in part, and what happens then.
const DISPENSABLE = {
  cursor: "An iPhone has no pointer.",
  resize: "An iPhone's text boxes have no handle.",
  "field-sizing": "A text box has the rows that it is given.",
  "forced-color-adjust": "Safari forces no colours.",
  "scrollbar-gutter": "The table may shift behind a dialog, where scroll bars take up room.",
  "text-wrap": "Lines break less evenly.",
  "text-size-adjust": "Its -webkit- form stands beside it.",
  "user-select": "Its -webkit- form stands beside it.",
  "-webkit-tap-highlight-color": "There is no highlight to remove.",
  ":marker": "Safari sets only a marker's colour and size.",
  "accent-color": "Safari may give a tick less contrast.",
  "overscroll-behavior": "A panel with nothing to scroll passes a swipe on to the page.",
  "AbortSignal.timeout": "Chrome's error has another name, which nothing reads.",
  "AudioParam.exponentialRampToValueAtTime": "A sound may end abruptly in Firefox.",
  "AudioParam.linearRampToValueAtTime": "A sound may begin abruptly in Firefox.",
  "KeyboardEvent.isComposing": "In Safari, the key that ends a composition counts as a plain key.",
  "KeyboardEvent.repeat": "Chrome on Linux may take a held key for several presses.",
  "Navigator.share": "Share looks for it first, and otherwise copies the link.",
};

const features = [
  ...globSync("page/styles/**/*.css").flatMap((path) => featuresOfStyles(readFileSync(path, "utf8"), path)),
  ...featuresOfScripts(globSync("tsconfig*.json").map((path) => resolve(path))),
];
const faults = features.filter(
  ({ name, entry }) => !Object.hasOwn(DISPENSABLE, name.split(": ")[0]) && lacking(entry).length,
);
for (const { place, name, entry } of faults)
  console.log(`${place}: ${name} is not in ${lacking(entry).join(", ")}.`);
console.log(`Looked up ${features.length} uses. Too new: ${faults.length}.`);
process.exitCode = faults.length || !features.length ? 1 : 0;
