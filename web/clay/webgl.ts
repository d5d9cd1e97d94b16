let isAvailable: boolean | undefined;

/** Asked before three.js is loaded, so that a browser which can't use it never fetches it. */
export function hasWebGL(): boolean {
  isAvailable ??= document.createElement("canvas").getContext("webgl2") !== null;
  return isAvailable;
}
