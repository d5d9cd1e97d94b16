import type { JSX } from "preact";
import { texts } from "../shared/language";
import { Step } from "./lump-buttons";
import { Sign } from "./toolbar";
import type { Tools } from "./tools";

const say = () => texts().clay.moreButtons;

const FORMS = ["ball", "block", "cylinder", "cone"] as const;

export function MoreButtons({ tools }: { tools: Tools }): JSX.Element {
  const { piece } = tools;
  const canCopy = piece.held !== undefined && !tools.isFull;
  return (
    <>
      <div class="steps">
        {FORMS.map((form) => (
          <Step
            key={form}
            piece={piece}
            change={() => tools.chooseForm(form)}
            isOffered
            isPressed={tools.form.value === form}
          >
            {say().forms[form]}
          </Step>
        ))}
        <Step piece={piece} change={() => tools.turn("left")} label={say().left}>
          <Sign path="M4 4v6h6M4 10a8.3 8.3 0 1 1 1 6" />
        </Step>
        <Step piece={piece} change={() => tools.turn("right")} label={say().right}>
          <Sign path="M20 4v6h-6M20 10a8.3 8.3 0 1 0-1 6" />
        </Step>
      </div>
      <div class="steps">
        <Step piece={piece} change={() => tools.duplicate()} isOffered={canCopy}>
          {say().duplicate}
        </Step>
        <Step piece={piece} change={() => tools.mirror()} isOffered={canCopy}>
          {say().mirror}
        </Step>
        <Step piece={piece} change={() => piece.startOver()} isOffered>
          {say().startOver}
        </Step>
      </div>
    </>
  );
}
