import worker from "./main.js";

export { GameRoom } from "./main.js";

/** Bare workerd has no rate-limit binding. This one counts as it would, but refuses nobody. */
function limiter({ period }) {
  const counts = new Map();
  let until = 0;
  return {
    async limit({ key }) {
      if (Date.now() >= until) {
        counts.clear();
        until = Date.now() + period * 1000;
      }
      counts.set(key, (counts.get(key) ?? 0) + 1);
      return { success: true };
    },
  };
}

let bindings;

export default {
  fetch(request, env, ctx) {
    bindings ??= {
      ...env,
      ...Object.fromEntries(env.RATE_LIMITS.map(({ name, simple }) => [name, limiter(simple)])),
    };
    return worker.fetch(request, bindings, ctx);
  },
};
