import "./deck.css";
import { isProblem } from "barbarossa";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { useSession } from "../session/session";
import { closeDialogs } from "../shared/dialog";
import { useLoaded } from "../shared/hooks";
import { texts } from "../shared/language";
import { attempt } from "../shared/notice";
import { inPlainWords, PlainError } from "../shared/problems";
import { type KeptList, loadList, saveList } from "./kept-list";
import { LayoutPicker } from "./layout-picker";
import { ListBox } from "./list-box";
import { obstacleText, Preview, placeText } from "./preview";
import { type Reading, readEntries } from "./reader/entries";
import { textOf, UnreadableList } from "./reader/file";
import { guessLayout, type Layout, shapeOf } from "./reader/layout";
import { type Sheet, sheetOf } from "./reader/sheet";

const say = () => texts().deck.editor;

/** A long list is read again only once the typing pauses. */
const PAUSE_MS = 250;

function whyUnreadable({ reason, line }: UnreadableList): string {
  if (reason === "size") return obstacleText("tooLarge");
  return reason === "quote" ? say().unreadable.quote(line) : say().unreadable[reason];
}

interface Read {
  readonly sheet: Sheet;
  readonly layout: Layout;
  readonly reading: Reading;
}

function read(text: string, chosen: KeptList["chosen"]): Read | UnreadableList {
  try {
    const sheet = sheetOf(text);
    // Another list's second column may be a translation, so a choice holds only for its own.
    const layout = chosen?.shape === shapeOf(sheet) ? chosen.layout : guessLayout(sheet);
    return { sheet, layout, reading: readEntries(sheet, layout) };
  } catch (error) {
    if (error instanceof UnreadableList) return error;
    throw error;
  }
}

/** The server counts the entries that it was sent, and the host the lines of their own list. */
function inHostsTerms(error: unknown, { sheet, reading }: Read): unknown {
  const fault = isProblem(error) ? error.problem.errors?.[0] : undefined;
  if (fault?.pointer === "/items" && fault.code === "too_small") {
    return new PlainError(obstacleText("tooFew"));
  }
  const placed = reading.entries[Number(fault?.pointer.split("/")[2])];
  if (!placed) return error;
  const { about } = texts().shared.fieldProblem;
  return new PlainError(about(placeText(sheet, placed.place), inPlainWords(error)));
}

function ListForm({ kept }: { kept: KeptList }): JSX.Element {
  const session = useSession();
  const [list, setList] = useState(kept);
  const [settledText, settle] = useState(kept.text);
  const isBusy = session.isSending;
  const change = (part: Partial<KeptList>): void => setList((old) => ({ ...old, ...part }));

  useEffect(() => {
    if (list !== kept) saveList(list);
    const timer = setTimeout(() => settle(list.text), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [list]);

  const result = useMemo(() => read(settledText, list.chosen), [settledText, list.chosen]);
  const shown = result instanceof UnreadableList || result.sheet.rows.length === 0 ? null : result;

  async function open(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    try {
      change({ text: await textOf(file) });
    } catch (error) {
      throw error instanceof UnreadableList ? new PlainError(whyUnreadable(error)) : error;
    } finally {
      // Or the same file, saved again as the message asks, couldn't be chosen twice.
      input.value = "";
    }
  }

  async function use(sent: Read): Promise<void> {
    const items = sent.reading.entries.map(({ entry }) => entry);
    const isAccepted = await session.act((seat) =>
      seat.setDeck({ items, isRequired: list.isRequired }).catch((error) => {
        throw inHostsTerms(error, sent);
      }),
    );
    if (isAccepted) closeDialogs();
  }

  return (
    <div class="deck-editor stack" aria-busy={isBusy}>
      <ListBox text={list.text} onChange={(text) => change({ text })} />
      <label>
        {say().file}
        <input type="file" onChange={({ currentTarget }) => attempt(() => open(currentTarget))} />
      </label>
      {result instanceof UnreadableList && (
        <p role="alert" class="obstacle">
          {whyUnreadable(result)}
        </p>
      )}
      {shown && (
        <>
          <Preview {...shown} />
          <LayoutPicker
            sheet={shown.sheet}
            layout={shown.layout}
            onChange={(layout) => change({ chosen: { layout, shape: shapeOf(shown.sheet) } })}
          />
        </>
      )}
      <label class="check">
        <input
          type="checkbox"
          checked={list.isRequired}
          onChange={({ currentTarget }) => change({ isRequired: currentTarget.checked })}
        />
        {say().required}
      </label>
      <p class="hint">{texts().deck.summary.bots}</p>
      <button
        type="button"
        class="primary"
        disabled={!shown || !!shown.reading.obstacle || settledText !== list.text}
        onClick={() => shown && !isBusy && use(shown)}
      >
        {say().use}
      </button>
    </div>
  );
}

/** Where the host brings a list, and sees what was read before the table gets it. */
export function Editor(): JSX.Element | null {
  const kept = useLoaded(loadList);
  return kept ? <ListForm kept={kept} /> : null;
}
