// Finds each feature that a stylesheet uses, with MDN's entry for it.

import { find, generate, parse, walk } from "css-tree";
import { css, lacking } from "./support.js";

const children = (entry) => Object.entries(entry).filter(([name]) => name !== "__compat");
const TYPES = [...children(css.types), ...Object.values(css.types).flatMap(children)];

// MDN files some units in groups, which name them in their description.
const unit = (name) =>
  css.types.length[name] ??
  Object.values(css.types.length).find((group) => group.__compat?.description?.includes(`>${name}<`));

// A shorthand's keywords are filed under its longhands.
const keyword = (property, name) =>
  css.properties[property]?.[name] ??
  children(css.properties).find(
    ([longhand, entry]) => longhand.startsWith(`${property}-`) && entry[name] && !lacking(entry).length,
  )?.[1][name];

/** Its name and its entry. */
function featureOf(node, declaration) {
  const { name, property, value } = node;
  switch (node.type) {
    case "Atrule":
      return [`@${name}`, css["at-rules"][name]];
    case "Feature":
      return [`(${name})`, css["at-rules"].media[name]];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [`:${name}`, css.selectors[name]];
    case "Function":
      return [`${name}()`, TYPES.find(([type]) => type === name)?.[1]];
    case "Dimension":
      return [node.unit, unit(node.unit)];
    case "Identifier":
      return declaration && [`${declaration.property}: ${name}`, keyword(declaration.property, name)];
    case "Declaration":
      if (
        property === "content" &&
        value.children.some((part) => part.type === "Operator" && part.value === "/")
      )
        return ["content: … / …", css.properties.content.alt_text];
      if (property === "text-decoration" && value.children.some((part) => part.type === "Dimension"))
        return ["a thickness in text-decoration", css.properties[property].includes_thickness];
      return [property, css.properties[property]];
  }
}

/** Anything that cannot be read throws. The build flattens nested rules, so the browser never meets one. */
export function featuresOfStyles(source, filename) {
  const refuse = ({ line }, reason) => {
    throw new Error(`${filename}:${line}: ${reason}`);
  };
  const onParseError = (error) => refuse(error, error.message);
  // The parser takes a nested rule only with `&` in front.
  const readable = source.replace(/^( +)(?=[.:[][^;{]*&)/gm, "$1& ");
  const features = [];
  walk(parse(readable, { positions: true, parseCustomProperty: true, onParseError }), function (node, item) {
    if (node.type === "Declaration") {
      const { property, value, loc } = node;
      if (
        property === "color" &&
        find(value, (part) => part.name === "color-mix" && /currentcolor/i.test(generate(part)))
      )
        refuse(loc.start, "Safari 16.5 crashes on a `color` that is mixed from currentColor.");
      // A browser that cannot read this one keeps the one before.
      if (!property.startsWith("--") && item?.prev?.data.property === property) return walk.skip;
    }
    const [name, entry] = featureOf(node, this.declaration) ?? [];
    if (entry) features.push({ name, entry, place: `${filename}:${node.loc.start.line}` });
  });
  return features;
}
