// The real engine's views, for tests under Node. PYTHON names an interpreter that has the package.

import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { after } from "node:test";

const SERVE = `
import json, sys
from demilune import Record
from demilune.engine.view import view
for line in sys.stdin:
    print(json.dumps(view(Record.from_dict(json.loads(line)))), flush=True)
`;

const python = spawn(process.env.PYTHON ?? "python", ["-c", SERVE], { stdio: ["pipe", "pipe", "inherit"] });
const answers = createInterface({ input: python.stdout })[Symbol.asyncIterator]();
after(() => python.stdin.end());

export async function viewOf(record) {
  python.stdin.write(`${JSON.stringify(record)}\n`);
  return JSON.parse((await answers.next()).value);
}

/** The view after a gesture, which may be several moves with spaces between. */
export const viewAfter = ({ record }, gesture) =>
  viewOf({ ...record, moves: [...record.moves, ...gesture.split(" ")] });
