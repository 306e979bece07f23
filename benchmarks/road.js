// Answers each line of input, a player's games and lessons, with the road's next step. benchmarks/road.py asks.

import { createInterface } from "node:readline";
import { placeOn } from "../page/scripts/road/road.js";

for await (const line of createInterface({ input: process.stdin })) {
  const [road, results, progress] = JSON.parse(line);
  console.log(JSON.stringify(placeOn(road, results, progress).step));
}
