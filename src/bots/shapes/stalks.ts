import type { Shape } from "./shape.js";

/** Shapes with a head on a stalk or a handle. */
export const STALKS: readonly Shape[] = [
  {
    id: "ball-on-stalk",
    concepts: ["lollipop", "balloon", "microphone", "sunflower"],
    description: "A ball on the end of a long, thin stalk.",
  },
  {
    id: "dome-on-stalk",
    concepts: ["mushroom", "umbrella", "lamp", "palm_tree"],
    description: "A wide dome on a single tall stalk.",
  },
  {
    id: "dome-on-strands",
    concepts: ["jellyfish", "stool", "table", "parachute", "comb"],
    description: "A low dome with four thick strands reaching down from it.",
  },
  {
    id: "lumps-on-stalk",
    concepts: ["broccoli", "tree", "clover", "fan"],
    description: "A cluster of three round lumps on a short, thick stalk.",
  },
  {
    id: "disc-with-handle",
    concepts: ["frying_pan", "magnifying_glass", "mirror", "spoon"],
    description: "A shallow, rimmed oval with a straight handle.",
  },
  {
    id: "flap-on-stick",
    concepts: ["axe", "hammer", "flag", "toothbrush", "key"],
    description: "A long stick with a small block jutting from one side of its upper end.",
  },
  {
    id: "flared-stick",
    concepts: ["broom", "shovel", "fork", "whisk"],
    description: "A long stick that widens into a flat, faintly grooved end.",
  },
  {
    id: "flared-tube",
    concepts: ["trumpet", "flashlight", "telescope", "bottle"],
    description: "A slanting tube, narrow at one end and widening to a blunt mouth.",
  },
  {
    id: "ball-on-foot",
    concepts: ["trophy", "fountain", "tulip", "globe"],
    description: "A tall ball with a shallow dip in its top, on a stem with a small foot.",
  },
  {
    id: "tipped-column",
    concepts: ["candle", "lighthouse", "rocket", "skyscraper"],
    description: "A tall column, a little wider at its foot, with a narrow tip.",
  },
  {
    id: "cross",
    concepts: ["scarecrow", "airplane", "dragonfly", "eagle"],
    description: "A long upright roll, crossed near its top by a flatter, wider one.",
  },
];
