// Seeded chance, so that a test that fails does so every time.

/** A function that gives a whole number below its argument. */
export function dice(seed) {
  let state = seed;
  return (sides) => {
    state = (state * 48271) % 2147483647;
    return state % sides;
  };
}
