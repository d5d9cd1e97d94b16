import type { Settings } from "barbarossa";
import type { JSX } from "preact";
import { useSession } from "../session/session";
import { bilingual, language } from "../shared/language";

const say = bilingual(
  {
    title: "House rules",
    noClock: "No limit",
    seeded: "The dice are fixed: anyone can foresee every roll.",
    names: {
      maxPlayers: "Seats",
      goal: "Points to win",
      sculptSeconds: "Time to sculpt",
      decisionSeconds: "Time to decide",
      lightningWindowMs: "Lightning window",
      lightningLock: "Lightning locks",
      judging: "Near misses",
      unsolvedPenalty: "Unsolved riddles",
    },
    words: {
      whole_question: "All questions",
      second_round: "After a no",
      sculptor: "Sculptor judges",
      automatic: "Always wrong",
      false: "Cost nothing",
      true: "Cost points",
    },
  },
  {
    title: "遊戲設定",
    noClock: "不限時",
    seeded: "骰子已被固定：任何人都能預知每次的點數。",
    names: {
      maxPlayers: "座位數",
      goal: "獲勝分數",
      sculptSeconds: "捏黏土時間",
      decisionSeconds: "思考時間",
      lightningWindowMs: "閃電搶答時間",
      lightningLock: "禁止閃電",
      judging: "相近的答案",
      unsolvedPenalty: "沒被猜出的作品",
    },
    words: {
      whole_question: "整段提問",
      second_round: "第一個「不是」後",
      sculptor: "由作者判定",
      automatic: "一律算錯",
      false: "不扣分",
      true: "要扣分",
    },
  },
);

const DAY = 86_400;

const CHOICES = {
  maxPlayers: [3, 4, 5, 6],
  goal: [10, 15, 20, 26, 35],
  sculptSeconds: [300, 600, 1800, DAY, 0],
  decisionSeconds: [30, 60, 120, 300, DAY, 0],
  lightningWindowMs: [1000, 2000, 3000, 5000, 10_000],
  lightningLock: ["whole_question", "second_round"],
  judging: ["sculptor", "automatic"],
  unsolvedPenalty: [false, true],
} satisfies { [Name in keyof Settings]?: Settings[Name][] };

type Name = keyof typeof CHOICES;

function duration(seconds: number): string {
  const [unit, size] =
    seconds >= DAY ? ["day", DAY] : seconds >= 60 ? ["minute", 60] : ["second", 1];
  return (seconds / size).toLocaleString(language.value, {
    style: "unit",
    unit,
    unitDisplay: "long",
  });
}

function inWords(name: Name, value: Settings[Name]): string {
  if (typeof value !== "number") return say().words[`${value}`];
  if (name === "lightningWindowMs") return duration(value / 1000);
  if (name.endsWith("Seconds")) return value ? duration(value) : say().noClock;
  return String(value);
}

function Rule({ name }: { name: Name }): JSX.Element {
  const session = useSession();
  const current = session.game.settings[name];
  if (!session.can("updateSettings")) {
    return (
      <p class="rule">
        {say().names[name]} <strong>{inWords(name, current)}</strong>
      </p>
    );
  }
  // Another client may have set a value that isn't on our list.
  const choices = [...new Set([...CHOICES[name], current])];
  async function change(select: HTMLSelectElement): Promise<void> {
    const patch = { [name]: choices[select.selectedIndex] };
    if (!(await session.act((seat) => seat.updateSettings(patch)))) select.value = String(current);
  }
  return (
    <label class="rule">
      {say().names[name]}
      <select value={String(current)} onChange={(event) => change(event.currentTarget)}>
        {choices.map((value) => (
          <option key={String(value)} value={String(value)}>
            {inWords(name, value)}
          </option>
        ))}
      </select>
    </label>
  );
}

export function HouseRules(): JSX.Element {
  const { settings } = useSession().game;
  return (
    <section class="card stack">
      <h2>{say().title}</h2>
      {(Object.keys(CHOICES) as Name[]).map((name) => (
        <Rule key={name} name={name} />
      ))}
      {settings.diceSeed !== null && <p class="hint">{say().seeded}</p>}
    </section>
  );
}
