import type { Shape } from "./shape.js";

/** Shapes with flat sides and corners. */
export const BLOCKS: readonly Shape[] = [
  {
    id: "peak",
    concepts: ["mountain", "pyramid", "tent", "volcano", "skirt"],
    description: "A broad triangle with a blunt peak and a crease down its front.",
  },
  {
    id: "wedge",
    concepts: ["cheese", "cake", "sandwich", "slide"],
    description: "A thick wedge, high at one end and sloping down to the other.",
  },
  {
    id: "tapered-block",
    concepts: ["cup", "bucket", "flowerpot", "trash_can", "drum"],
    description: "A round block, wider above than below, with a rim around its sunken top.",
  },
  {
    id: "block-with-arch",
    concepts: ["padlock", "basket", "backpack", "lantern"],
    description: "A rounded block with a small arch standing on it.",
  },
  {
    id: "block-with-dent",
    concepts: ["washing_machine", "camera", "dice", "clock"],
    description: "A squarish block with one round dent in the middle of its face.",
  },
  {
    id: "slab-with-bead",
    concepts: ["door", "refrigerator", "book", "suitcase"],
    description: "An upright slab with a groove down one edge and a bead near the other.",
  },
  {
    id: "scored-slab",
    concepts: ["chocolate", "waffle", "fence", "xylophone"],
    description: "A wide, flat slab, scored with four lines down and one across.",
  },
  {
    id: "block-with-prongs",
    concepts: ["crown", "castle", "glove", "cactus"],
    description: "A block with four blunt prongs standing along its top.",
  },
  {
    id: "bent-block",
    concepts: ["boot", "sock", "sofa", "chair"],
    description: "A thick piece bent at a right angle: one part stands up and one lies flat.",
  },
  {
    id: "barrel-with-grip",
    concepts: ["hair_dryer", "drill", "faucet", "whistle"],
    description:
      "A level barrel that narrows at one end, with a stump reaching down from the other.",
  },
  {
    id: "block-on-balls",
    concepts: ["bus", "truck", "train", "ambulance", "car"],
    description: "A long block, a little higher at one end, resting on two small balls.",
  },
];
