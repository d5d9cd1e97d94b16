/** Mulberry32. A game is too long to draw from fast-check step by step, so it draws a seed. */
export function randomSource(seed) {
  let state = seed;
  function below(bound) {
    state = (state + 0x6d2b79f5) | 0;
    let bits = Math.imul(state ^ (state >>> 15), state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return Math.floor((((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32) * bound);
  }
  return { below, pick: (items) => items[below(items.length)] };
}
