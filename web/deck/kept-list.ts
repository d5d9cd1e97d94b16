/**
 * The host's list, kept for the next game. It is in IndexedDB, since a long one would fill the
 * few megabytes of `localStorage` that the seats' tokens need.
 */

import { createStore, get, set } from "idb-keyval";
import type { Layout } from "./reader/layout";

export interface KeptList {
  readonly text: string;
  readonly isRequired: boolean;
  /** The host's own layout, and the `shapeOf` the sheet that it was chosen for. */
  readonly chosen?: { readonly layout: Layout; readonly shape: string };
}

const EMPTY: KeptList = { text: "", isRequired: false };
const store = createStore("barbarossa deck", "lists");

export async function loadList(): Promise<KeptList> {
  try {
    return (await get<KeptList>("last", store)) ?? EMPTY;
  } catch {
    return EMPTY;
  }
}

export async function saveList(list: KeptList): Promise<void> {
  try {
    await set("last", list, store);
  } catch {
    // Storage is full or switched off.
  }
}
