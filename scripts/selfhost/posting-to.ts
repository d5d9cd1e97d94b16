/** A main module that sends all of the Worker's posts to one origin, so a stored URL needs no fixed port. */
export function postingTo(origin: string): string {
  return `
    export * from "./index.js";
    export { default } from "./index.js";
    const send = fetch;
    globalThis.fetch = (url, init) => send("${origin}" + new URL(url).pathname, init);`;
}
