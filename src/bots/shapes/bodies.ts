import type { Shape } from "./shape.js";

/** Shapes that might have a head, legs or wings. */
export const BODIES: readonly Shape[] = [
  {
    id: "stout-on-stumps",
    concepts: ["pig", "hippo", "sheep", "rhino", "cow", "piggy_bank"],
    description: "A stout body on four stumps, with a blunt lump at the front.",
  },
  {
    id: "long-necked",
    concepts: ["horse", "giraffe", "dinosaur", "camel", "deer"],
    description: "A humped body on four legs, with a longish neck and a small head.",
  },
  {
    id: "two-points",
    concepts: ["cat", "rabbit", "owl", "fox", "dog"],
    description: "A plump, upright body and a round head with two points on it.",
  },
  {
    id: "two-knobs",
    concepts: ["bear", "panda", "koala", "monkey", "frog"],
    description: "A squat body on two flat stumps, and a wide head with two round knobs.",
  },
  {
    id: "lump-with-neck",
    concepts: ["duck", "swan", "teapot", "watering_can"],
    description: "A round body with a curved neck rising at one end and a short stub at the other.",
  },
  {
    id: "two-flaps",
    concepts: ["butterfly", "bat", "bee", "kite"],
    description: "A short, thick roll with a broad flap spread on each side.",
  },
  {
    id: "spindle-with-flap",
    concepts: ["fish", "whale", "dolphin", "seal", "submarine"],
    description: "A smooth body that tapers to a small flap, with a nub underneath.",
  },
];
