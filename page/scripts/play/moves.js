// Questions about moves that need no table.

/** All that one gesture can do. @param {View} view */
export const gestures = (view) => [...view.legal, ...(view.runs ?? [])];

/** @param {string[]} line @param {string[]} start */
export const beginsWith = (line, start) => start.every((move, at) => move === line[at]);
