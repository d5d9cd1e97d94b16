import type * as z from "zod";
import { invalid } from "./glb";
import { checkExtensions } from "./gltf-extensions";
import { type Kind, PARTS, type Part } from "./gltf-schema";

/** A place in the JSON that holds the index of a part. */
export interface Slot {
  readonly owner: Record<string | number, number>;
  readonly key: string | number;
  readonly index: number;
}

/** The slot at `key` in each of the owners that has one. */
export function slots<Key extends string>(owners: { [K in Key]?: number }[], key: Key): Slot[] {
  return owners
    .filter((owner) => owner[key] !== undefined)
    .map((owner) => ({ owner, key, index: owner[key] }) as Slot);
}

/** A slot for each entry of a list or map of indexes. */
export function slotsIn(owner: number[] | Record<string, number> = []): Slot[] {
  const entries = Array.isArray(owner) ? [...owner.entries()] : Object.entries(owner);
  return entries.map(([key, index]) => ({ owner, key, index }) as Slot);
}

export function find<Item>(items: Item[] | undefined, index: number, kind: string): Item {
  return items?.[index] ?? invalid(`The model refers to ${kind} ${index}, which it lacks.`);
}

export function parse<Value>(schema: z.ZodType<Value>, json: unknown, ...at: unknown[]): Value {
  const result = schema.safeParse(json);
  if (result.success) return result.data;
  const place = [...at, ...(result.error.issues[0]?.path ?? [])].join("/");
  return invalid(`The model's JSON has a missing or wrong value at /${place}.`);
}

/**
 * The upload's lists of nodes, meshes and so on. A part is checked only when it is first read, so
 * one that nothing uses can't get the model refused.
 */
export class Parts {
  /** The extensions that the parts read so far came with. */
  readonly extensions = new Set<string>();
  readonly #read = new Map<unknown, unknown>();
  readonly #places = new Map<Kind, Map<number, number>>();

  constructor(readonly unchecked: { readonly [K in Kind]?: unknown[] }) {}

  indexes(kind: Kind): number[] {
    return [...(this.unchecked[kind] ?? []).keys()];
  }

  /** The part without what its schema doesn't list. Each call gives the same object. */
  read<K extends Kind>(kind: K, index: number): Part<K> {
    const json =
      this.unchecked[kind]?.[index] ??
      invalid(`The model refers to /${kind}/${index}, which it lacks.`);
    if (!this.#read.has(json)) {
      checkExtensions(json, this.extensions);
      this.#read.set(json, parse<unknown>(PARTS[kind], json, kind, index));
    }
    return this.#read.get(json) as Part<K>;
  }

  /** The parts that `uses` refer to, and any `others`, in their old order. Renumbers `uses`. */
  keep<K extends Kind>(kind: K, uses: Slot[], others: number[] = []): Part<K>[] {
    const kept = [...new Set(uses.map(({ index }) => index).concat(others))].sort((a, b) => a - b);
    const places = new Map(kept.map((index, place) => [index, place]));
    this.#places.set(kind, places);
    for (const { owner, key, index } of uses) owner[key] = places.get(index) ?? 0;
    return kept.map((index) => this.read(kind, index));
  }

  /** A part's new index, if it has been kept. */
  placeOf(kind: Kind, index: number): number | undefined {
    return this.#places.get(kind)?.get(index);
  }
}
