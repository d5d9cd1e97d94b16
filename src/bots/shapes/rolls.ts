import type { Shape } from "./shape.js";

/** Shapes made from a rolled rope of clay. */
export const ROLLS: readonly Shape[] = [
  {
    id: "curved-roll",
    concepts: ["banana", "moon", "croissant", "boomerang", "chili"],
    description: "A curved roll, thick in the middle and thin at both ends.",
  },
  {
    id: "bent-roll",
    concepts: ["sausage", "cucumber", "hot_dog", "caterpillar", "bread"],
    description: "A long, thick roll with round ends, very slightly bent.",
  },
  {
    id: "wavy-roll",
    concepts: ["snake", "worm", "scarf", "lightning"],
    description: "A long strip that bends one way and then the other, thinning towards its end.",
  },
  {
    id: "spiral",
    concepts: ["snail", "seashell", "rose", "shrimp"],
    description: "A fat roll curled up into a tight spiral.",
  },
  {
    id: "arch",
    concepts: ["rainbow", "magnet", "bridge", "headphones"],
    description: "A thick roll bent into an arch, with slightly swollen ends.",
  },
  {
    id: "loop-with-lump",
    concepts: ["ring", "necklace", "belt", "watch"],
    description: "A thin, closed loop with one flat lump on it.",
  },
  {
    id: "fat-loop",
    concepts: ["doughnut", "nest", "bowl", "plate"],
    description: "A thick, round wall of clay with a deep hollow in the middle.",
  },
  {
    id: "two-loops",
    concepts: ["glasses", "bicycle", "motorcycle", "mask"],
    description: "Two fat loops side by side, joined above by a flat piece.",
  },
  {
    id: "knobbed-bar",
    concepts: ["bone", "dumbbell", "telephone", "wrench"],
    description: "A slanting bar with a fat, dented knob at each end.",
  },
  {
    id: "crossed-sticks",
    concepts: ["scissors", "pliers", "chopsticks", "windmill"],
    description: "Two sticks that cross, each thicker at its lower end.",
  },
  {
    id: "pointed-oval",
    concepts: ["leaf", "feather", "surfboard", "canoe"],
    description: "A long, slanting oval, pointed at both ends, with a groove along the middle.",
  },
  {
    id: "stepped-stick",
    concepts: ["pencil", "paintbrush", "screwdriver", "knife"],
    description: "A long, slanting stick that steps down to a thinner, tapering end.",
  },
];
