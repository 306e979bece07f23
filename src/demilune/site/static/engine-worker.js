// Runs the engine's Python under Pyodide, off the page's thread. js/engine/local.js is its other end.

/** @type {(route: string, body: string) => string} */
let answer;

const ADAPTER = `
import json
from demilune.engine import routes
lambda route, body: json.dumps(routes.answer(route, body))
`;

/** @param {string} runtime The address of Pyodide's folder. @returns {Promise<string[]>} The engine's routes. */
async function start(runtime) {
  const archive = fetch(new URL("engine.zip", import.meta.url)).then((response) => response.arrayBuffer());
  const { loadPyodide } = await import(`${runtime}pyodide.mjs`);
  const [python, engine] = await Promise.all([loadPyodide({ indexURL: runtime }), archive]);
  python.unpackArchive(engine, "zip");
  answer = python.runPython(ADAPTER);
  return JSON.parse(python.runPython("json.dumps(routes.routes_in(routes.Place.BROWSER))"));
}

self.onmessage = async ({ data: { runtime, route, body }, ports: [port] }) => {
  try {
    port.postMessage({ result: runtime ? await start(runtime) : JSON.parse(answer(route, body)) });
  } catch (error) {
    port.postMessage({ failure: String(error) });
  }
};
