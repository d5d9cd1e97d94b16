import type { Shape } from "./shape.js";

/** Shapes that are mostly one round lump. */
export const LUMPS: readonly Shape[] = [
  {
    id: "ball-with-stub",
    concepts: ["apple", "orange", "tomato", "peach", "cherry", "pumpkin"],
    description: "A slightly squashed ball with a very short stub at the top.",
  },
  {
    id: "oval",
    concepts: ["egg", "potato", "lemon", "mango", "coconut", "watermelon"],
    description: "A plump, uneven oval, lying at a slant.",
  },
  {
    id: "fat-bottomed",
    concepts: ["pear", "avocado", "light_bulb", "eggplant", "vase"],
    description: "A lump lying at a slant, round and fat below, narrowing to a blunt neck.",
  },
  {
    id: "pinched-ball",
    concepts: ["onion", "garlic", "dumpling", "acorn"],
    description: "A squat ball pinched up to a point, with creases running down from it.",
  },
  {
    id: "bumpy-oval",
    concepts: ["pineapple", "pine_cone", "corn", "grape"],
    description: "A tall oval covered in bumps, with a stub at the top.",
  },
  {
    id: "rimmed-disc",
    concepts: ["coin", "pizza", "cookie", "shield"],
    description: "A flat disc with a slightly raised rim and a few faint dents.",
  },
  {
    id: "dome-with-brim",
    concepts: ["hat", "helmet", "island", "igloo", "bell"],
    description: "A dome whose flat base spreads out a little, more on one side.",
  },
  {
    id: "dome-with-nose",
    concepts: ["turtle", "hedgehog", "mouse", "ladybug", "iron"],
    description: "A low dome with a flat base and a small, tapering lump at one end.",
  },
  {
    id: "tufted-cone",
    concepts: ["carrot", "ice_cream", "spinning_top", "strawberry"],
    description: "A cone with its point down and a small knob on its rounded upper end.",
  },
  {
    id: "spoked-ball",
    concepts: ["sun", "spider", "crab", "octopus"],
    description: "A round lump with eight slightly bent spokes sticking out around it.",
  },
  {
    id: "five-lobes",
    concepts: ["star", "starfish", "flower", "doll"],
    description: "Five fat, blunt lobes spreading from one centre.",
  },
  {
    id: "two-lumps",
    concepts: ["snowman", "peanut", "hourglass", "guitar"],
    description: "Two balls joined at a waist and leaning over, the upper one a little smaller.",
  },
];
