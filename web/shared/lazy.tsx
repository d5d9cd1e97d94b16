import type { ComponentType, JSX } from "preact";
import { useLoaded } from "./hooks";

/** A component whose code is fetched when it is first shown. */
export function lazy(load: () => Promise<ComponentType>): () => JSX.Element | null {
  return function Lazy() {
    const Loaded = useLoaded(load);
    return Loaded ? <Loaded /> : null;
  };
}
