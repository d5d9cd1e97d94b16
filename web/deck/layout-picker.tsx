import type { JSX } from "preact";
import { texts } from "../shared/language";
import { excerpt } from "./preview";
import { BETWEEN_FORMS } from "./reader/entries";
import type { Role } from "./reader/headings";
import { type Layout, TOP_ROWS, withRole } from "./reader/layout";
import type { Sheet } from "./reader/sheet";

const say = () => texts().deck.layout;

interface PickerProps {
  readonly sheet: Sheet;
  readonly layout: Layout;
  readonly onChange: (layout: Layout) => void;
}

function Columns({ sheet, layout, onChange }: PickerProps): JSX.Element {
  const rows = sheet.rows.slice(Math.max(layout.skipped - 1, 0));
  return (
    <>
      {layout.roles.map((role, column) => {
        const samples = rows.filter(({ cells }) => cells[column]).slice(0, 3);
        return (
          <label key={column} class="inline">
            <span>
              {say().column(column + 1)}{" "}
              <bdi class="hint">{excerpt(samples.map(({ cells }) => cells[column]))}</bdi>
            </span>
            <select
              value={role}
              onChange={({ currentTarget }) =>
                onChange(withRole(layout, column, currentTarget.value as Role))
              }
            >
              {Object.entries(say().roles).map(([value, label]) => (
                <option key={value} value={value}>
                  {label}
                </option>
              ))}
            </select>
          </label>
        );
      })}
      <p class="hint">{say().about}</p>
    </>
  );
}

/** Lets the host correct the guess at which row and column is which. It asks only what applies. */
export function LayoutPicker(props: PickerProps): JSX.Element {
  const { sheet, layout, onChange } = props;
  const { rows } = sheet;
  const { isRunning, roles } = layout;
  const word = roles.indexOf("word");
  const hasSemicolon = rows.some(({ cells }) => BETWEEN_FORMS.test(cells[word] ?? ""));
  const check = (name: "isRunning" | "hasForms", label: string): JSX.Element => (
    <label class="check">
      <input
        type="checkbox"
        checked={layout[name]}
        onChange={({ currentTarget }) => onChange({ ...layout, [name]: currentTarget.checked })}
      />
      {label}
    </label>
  );
  return (
    <>
      {rows.length > 1 && (
        <label>
          {say().first}
          <select
            translate={false}
            value={layout.skipped}
            onChange={({ currentTarget }) =>
              onChange({ ...layout, skipped: Number(currentTarget.value) })
            }
          >
            {rows.slice(0, TOP_ROWS + 1).map(({ place, cells }, index) => (
              <option key={place} value={index}>
                {excerpt(cells)}
              </option>
            ))}
          </select>
        </label>
      )}
      {(isRunning || roles.length > 1) && check("isRunning", say().running)}
      {!isRunning && roles.length > 1 && <Columns {...props} />}
      {!isRunning && hasSemicolon && check("hasForms", say().forms)}
    </>
  );
}
