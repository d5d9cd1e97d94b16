// The top level of a model's JSON, as it comes in and as it goes out.
import * as z from "zod";
import { type AnimationSampler, type Kind, PARTS, type Part } from "./gltf-schema";
import { list, some, unchecked, whole } from "./gltf-values";

/** The lights are listed in their extension. */
type Listed = Exclude<Kind, "lights">;

const lists = Object.keys(PARTS).flatMap((kind) => (kind === "lights" ? [] : [[kind, unchecked]]));

export const Root = some({
  ...(Object.fromEntries(lists) as Record<Listed, typeof unchecked>),
  scene: whole,
  extensionsUsed: list(z.string()),
  extensionsRequired: list(z.string()),
  extensions: some({
    KHR_lights_punctual: some({ lights: unchecked }),
    KHR_materials_variants: some({ variants: unchecked }),
  }),
}).extend({ asset: z.object({ version: z.string(), minVersion: z.string().optional() }) });

export type Root = z.infer<typeof Root>;

export type Gltf = { [K in Exclude<Listed, "animations" | "buffers">]: Part<K>[] } & {
  asset: { version: "2.0" };
  scene?: number;
  extensionsUsed: string[];
  extensionsRequired: string[];
  extensions?: object;
  animations: { channels: Part<"animations">["channels"]; samplers: AnimationSampler[] }[];
  buffers: { byteLength: number; extensions?: object }[];
};
