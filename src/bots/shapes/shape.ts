/** Clay that could be several things. The fit of words to shapes is model-labelled. */
export interface Shape {
  /** Names the form and none of the words, as it shows in the picture's URL. */
  readonly id: string;
  /** The deck's concepts that it could be. No concept belongs to two shapes. */
  readonly concepts: readonly string[];
  /** The form in words, for players who can't see the picture. A deck's `shapes` translates it. */
  readonly description: string;
}
