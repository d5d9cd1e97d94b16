import type { JSX } from "preact";
import { language, texts } from "../shared/language";
import { DECK_LIMITS, type Fault, type Placed, type Reading } from "./reader/entries";
import type { Layout } from "./reader/layout";
import type { Sheet } from "./reader/sheet";

const say = () => texts().deck.preview;

/** Of each list. Thousands of rows would freeze a phone. */
const MOST_SHOWN = 50;
const EXCERPT_LENGTH = 40;

const counted = (count: number): string => count.toLocaleString(language.value);

export function excerpt(cells: (string | undefined)[]): string {
  const letters = [...cells.filter(Boolean).join(" · ")];
  return letters.slice(0, EXCERPT_LENGTH).join("") + (letters.length > EXCERPT_LENGTH ? "…" : "");
}

export function placeText({ isJson }: Sheet, place: number): string {
  return isJson ? say().entry(place) : say().line(place);
}

export function obstacleText(obstacle: NonNullable<Reading["obstacle"]>): string {
  if (obstacle === "tooLarge") return say().tooLarge;
  return say()[obstacle](counted(obstacle === "tooFew" ? DECK_LIMITS.fewest : DECK_LIMITS.most));
}

function More({ total }: { total: number }): JSX.Element | null {
  return total > MOST_SHOWN ? <p class="hint">{say().more(counted(total - MOST_SHOWN))}</p> : null;
}

function Words({ entries }: { entries: Placed[] }): JSX.Element {
  const { roles } = texts().deck.layout;
  const hasAliases = entries.some(({ entry }) => entry.aliases);
  const hasSpelling = entries.some(({ entry }) => entry.spelling);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: The keyboard must be able to scroll it.
    <div class="words" tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th>{roles.word}</th>
            {hasAliases && <th>{roles.aliases}</th>}
            {hasSpelling && <th>{roles.spelling}</th>}
          </tr>
        </thead>
        <tbody>
          {entries.slice(0, MOST_SHOWN).map(({ entry: { word, aliases, spelling } }) => (
            <tr key={word}>
              <td dir="auto">{word}</td>
              {hasAliases && <td dir="auto">{aliases?.join(" · ")}</td>}
              {hasSpelling && <td dir="auto">{spelling}</td>}
            </tr>
          ))}
        </tbody>
      </table>
      <More total={entries.length} />
    </div>
  );
}

interface LeftOutProps {
  readonly title: string;
  readonly sheet: Sheet;
  readonly items: (Placed & { readonly fault?: Fault })[];
}

function LeftOut({ title, sheet, items }: LeftOutProps): JSX.Element | null {
  if (items.length === 0) return null;
  return (
    <details open={items.length <= 5}>
      <summary>{title}</summary>
      <ul class="plain">
        {items.slice(0, MOST_SHOWN).map(({ place, entry, fault }, index) => (
          <li key={index}>
            <strong>{placeText(sheet, place)}</strong> <bdi>{excerpt([entry.word])}</bdi>{" "}
            {fault && <em>{say().faults[fault]}</em>}
          </li>
        ))}
      </ul>
      <More total={items.length} />
    </details>
  );
}

interface PreviewProps {
  readonly sheet: Sheet;
  readonly layout: Layout;
  readonly reading: Reading;
}

/** What the table would get, and all that was left out. */
export function Preview({ sheet, layout, reading }: PreviewProps): JSX.Element {
  const { entries, duplicates, faults, obstacle } = reading;
  const titles = sheet.rows
    .slice(sheet.hasKeys ? 1 : 0, layout.skipped)
    .map(({ place, cells }) => ({ place, entry: { word: excerpt(cells) } }));
  return (
    <div class="stack">
      <div role="status">
        <h3>{say().count(counted(entries.length), entries.length)}</h3>
        {obstacle && <p class="obstacle">{obstacleText(obstacle)}</p>}
      </div>
      {entries.length > 0 && <Words entries={entries} />}
      <LeftOut title={say().faulty(counted(faults.length))} sheet={sheet} items={faults} />
      <LeftOut
        title={say().duplicates(counted(duplicates.length))}
        sheet={sheet}
        items={duplicates}
      />
      <LeftOut title={say().skipped} sheet={sheet} items={titles} />
    </div>
  );
}
