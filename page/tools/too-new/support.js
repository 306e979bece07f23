// Which of the browsers in package.json lack a feature, by MDN's data.

import data from "@mdn/browser-compat-data" with { type: "json" };
import project from "../../../package.json" with { type: "json" };

export const { api, css, javascript } = data;

const OLDEST = project.browserslist.map((query) => {
  const [name, version] = query.split(" >= ");
  return { name, version, id: name === "iOS" ? "safari_ios" : name.toLowerCase() };
});

const reached = (version, since) =>
  /\d/.test(since) && version.localeCompare(since.replace("≤", ""), "en", { numeric: true }) >= 0;

const holds = (version, period) =>
  !(period.flags || period.prefix || period.alternative_name || period.partial_implementation) &&
  reached(version, period.version_added) &&
  !reached(version, period.version_removed);

/** The oldest browsers that lack all or part of one of MDN's entries, such as "Firefox 117". */
export const lacking = (entry) =>
  OLDEST.filter(({ id, version }) => {
    const history = entry?.__compat?.support[id];
    return history && ![history].flat().some((period) => holds(version, period));
  }).map(({ name, version }) => `${name} ${version}`);
