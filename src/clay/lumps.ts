/** Clay as data. x is to the right, y up and z toward the viewer, in any unit. */

export const FORMS = ["ball", "block", "cylinder", "cone", "roll"] as const;

export type Form = (typeof FORMS)[number];

/** A roll has `path` and `thickness`. Any other form has `at`, `size` and perhaps `turn`. */
export interface Lump {
  readonly form: Form;
  readonly at?: readonly number[];
  /** Its whole extent on each axis, before it is turned. A cylinder and a cone stand on y. */
  readonly size?: readonly number[];
  /** Degrees about x, then y, then z. */
  readonly turn?: readonly number[];
  readonly path?: readonly (readonly number[])[];
  readonly thickness?: number;
  /** A hollow lump is carved out of those before it. */
  readonly isHollow?: boolean;
}

/** Where a piece is seen from, in degrees: from the front toward its right, and above level. */
export interface View {
  readonly around?: number;
  readonly above?: number;
}

export interface Clay {
  readonly lumps: readonly Lump[];
  readonly view?: View;
}

/** Why some clay leaves nothing to see, in a sentence for its sculptor. */
export interface Fault {
  readonly fault: string;
}

/** Long work yields now and then, so that its caller can let other work run. */
export type Work<Result> = Generator<void, Result, void>;

/** Does all of the work at once. */
export function finish<Result>(work: Work<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}
