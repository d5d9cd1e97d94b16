import * as z from "zod";

export const whole = z.int().min(0).max(0xffffffff);
export const number = z.number();
/** A list whose items are checked later, and only if they are used. */
export const unchecked = z.custom<unknown[]>(Array.isArray);

export type Attributes = Record<string, number>;

/**
 * Names of attributes, each with an index. `z.record` would copy them, and V8 sets aside 6 kB for a
 * copy of `{"1023": 0}`.
 */
export const attributes = z.custom<Attributes>(
  (map) => isObject(map) && !Array.isArray(map) && Object.values(map).every(isIndex),
);

function isIndex(value: unknown): boolean {
  return typeof value === "number" && value >>> 0 === value;
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

/** These two are checked in place, which is much quicker than `list`. */
export const numbers = z.custom<number[]>(
  (all) => Array.isArray(all) && all.every(Number.isFinite),
);
export const indexes = z.custom<number[]>((all) => Array.isArray(all) && all.every(isIndex));

export function vector(length: number): z.ZodType<number[]> {
  return numbers.refine((values) => values.length === length);
}

/** An object whose fields are all optional. Like `z.object`, it drops those that it doesn't list. */
export function some<Shape extends z.ZodRawShape>(
  shape: Shape,
): ReturnType<z.ZodObject<Shape>["partial"]> {
  return z.object(shape).partial() as ReturnType<z.ZodObject<Shape>["partial"]>;
}

/** Stops at the first bad item, where `z.array` would fill memory with an issue for each. */
export function list<Item>(item: z.ZodType<Item>): z.ZodType<Item[]> {
  return unchecked.transform((values, context) => {
    const items: Item[] = [];
    for (const value of values) {
      const { success, data, error } = item.safeParse(value);
      if (!success) {
        const path = [items.length, ...(error.issues[0]?.path ?? [])];
        context.issues.push({ code: "custom", input: value, path });
        return z.NEVER;
      }
      items.push(data);
    }
    return items;
  });
}
