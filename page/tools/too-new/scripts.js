// Finds each of the browser's own names that the scripts use, with MDN's entry for it.
// Their types tell a signal's `any` from any other. Newer JavaScript than ES2023 is left to tsc to refuse.

import {
  isAwaitExpression,
  isFunctionLikeDeclaration,
  isIdentifier,
  isPropertyAccessExpression,
} from "typescript/ast/is";
import { API } from "typescript/sync";
import { api, javascript, lacking } from "./support.js";

const isBuiltIn = (path) => /\/lib\.[\w.]+\.d\.ts$/.test(path);
const entryFor = (name) => javascript.builtins[name] ?? javascript.builtins.Intl[name] ?? api[name];

function namesUnder(node, names = []) {
  if (isIdentifier(node)) names.push(node);
  node.forEachChild((child) => void namesUnder(child, names));
  return names;
}

function topLevelAwaits(node, found = []) {
  if (isAwaitExpression(node)) found.push(node);
  if (!isFunctionLikeDeclaration(node)) node.forEachChild((child) => void topLevelAwaits(child, found));
  return found;
}

/** Its name and its entry. */
function featureOf({ text, parent }, symbol) {
  const declarer = symbol.getParent()?.name.replace(/^Readonly|Constructor$/, "");
  if (!declarer) return [text, entryFor(text) ?? api.Window[text]];
  const named = isPropertyAccessExpression(parent) && parent.expression.text;
  if (api[named]?.[`${text}_static`]) return [`${named}.${text}`, api[named][`${text}_static`]];
  if (entryFor(declarer)) return [`${declarer}.${text}`, entryFor(declarer)[text]];
  // MDN files a mixin's members under each interface that has them. The best supported stands for all.
  const namesakes = Object.values(api).flatMap((members) => members[text] ?? []);
  return [text, namesakes.sort((a, b) => lacking(a).length - lacking(b).length)[0]];
}

/** @param {string[]} configs The paths of tsconfig files. */
export function featuresOfScripts(configs) {
  const compiler = new API();
  try {
    const projects = compiler.createSnapshot({ openProjects: configs }).getProjects();
    return projects.flatMap(({ program, checker }) => {
      const paths = program.getSourceFileNames().filter((path) => path.endsWith(".js"));
      return paths.flatMap((path) => {
        const file = program.getSourceFile(path);
        const names = namesUnder(file);
        const placeOf = (node) => `${path}:${file.text.slice(0, node.end).split("\n").length}`;
        const awaits = topLevelAwaits(file).map((node) => ({
          name: "top-level await",
          entry: javascript.operators.await.top_level,
          place: placeOf(node),
        }));
        const uses = checker.getSymbolAtLocation(names).flatMap((symbol, at) => {
          if (
            symbol?.name !== names[at].text ||
            !symbol.declarations.some((declaration) => isBuiltIn(declaration.path))
          )
            return [];
          const [name, entry] = featureOf(names[at], symbol);
          return { name, entry, place: placeOf(names[at]) };
        });
        return [...uses, ...awaits];
      });
    });
  } finally {
    compiler.close();
  }
}
