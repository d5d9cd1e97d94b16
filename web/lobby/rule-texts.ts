import { DAY, HOUR } from "../session/pace";
import { bilingual, language } from "../shared/language";

interface RuleText {
  readonly label: string;
  readonly about: string;
  /** The values that aren't shown as numbers. */
  readonly words?: Record<string, string>;
}

export type RuleName =
  | "maxPlayers"
  | "goal"
  | "sculptSeconds"
  | "decisionSeconds"
  | "lightningWindowSeconds"
  | "windowAfterLetter"
  | "lightningLock"
  | "judging"
  | "unsolvedPenalty"
  | "chat"
  | "seatRecovery"
  | "startSeconds"
  | "fillWithBots";

export const ruleTexts: () => Record<RuleName, RuleText> = bilingual<Record<RuleName, RuleText>>(
  {
    maxPlayers: { label: "Seats", about: "The game is best with four." },
    goal: { label: "Points to win", about: "Fewer points make a shorter game." },
    sculptSeconds: {
      label: "Time to sculpt",
      about: "Whoever has too few sculptures by then is out of the game.",
      words: { 0: "No limit" },
    },
    decisionSeconds: {
      label: "Time to decide",
      about: "After that, the game rolls, passes or says “don’t know” for you.",
      words: { 0: "No limit" },
    },
    lightningWindowSeconds: {
      label: "Lightning window",
      about: "Lightning lets you guess out of turn. Throws within this time count as a tie.",
      words: { 0: "None" },
    },
    windowAfterLetter: {
      label: "After a letter",
      about: "Whether play waits for lightning once the dwarf has given a letter.",
      words: { true: "Wait", false: "Play on" },
    },
    lightningLock: {
      label: "Lightning locks",
      about: "When nobody may interrupt the player who is asking questions.",
      words: { whole_question: "All questions", second_round: "After a no" },
    },
    judging: {
      label: "Near misses",
      about: "What becomes of a guess that is a synonym, or has a typo.",
      words: { sculptor: "Sculptor judges", automatic: "Always wrong" },
    },
    unsolvedPenalty: {
      label: "Unsolved riddles",
      about:
        "If they cost, you lose 5 at the end for each of yours that nobody solved, and 2 if only one did.",
      words: { false: "Cost nothing", true: "Cost points" },
    },
    chat: {
      label: "Chat",
      about: "Anyone who watches can read it too.",
      words: { true: "On", false: "Off" },
    },
    seatRecovery: {
      label: "Lost seats",
      about:
        "Two other people, not bots, can make a new link for someone who is away. It shows that player’s words.",
      words: { true: "Can be recovered", false: "Stay lost" },
    },
    startSeconds: {
      label: "Start by itself",
      about: "A countdown from when enough are seated. A full table starts at once.",
      words: { 0: "Never" },
    },
    fillWithBots: {
      label: "Too few players",
      about: "Whether bots make up the numbers when that countdown ends.",
      words: { false: "Wait for people", true: "Add bots" },
    },
  },
  {
    maxPlayers: { label: "座位數", about: "四個人玩最剛好。" },
    goal: { label: "獲勝分數", about: "分數越少，遊戲越短。" },
    sculptSeconds: {
      label: "捏黏土時間",
      about: "時間到了作品還不夠的人，會被移出遊戲。",
      words: { 0: "不限時" },
    },
    decisionSeconds: {
      label: "思考時間",
      about: "時間到了，系統會替你擲骰、跳過或回答「不知道」。",
      words: { 0: "不限時" },
    },
    lightningWindowSeconds: {
      label: "閃電搶答時間",
      about: "閃電讓你插隊猜題。在這段時間內丟出的都算同時。",
      words: { 0: "無" },
    },
    windowAfterLetter: {
      label: "問到字母之後",
      about: "矮人給出字母後，要不要等大家丟閃電。",
      words: { true: "等一下", false: "直接繼續" },
    },
    lightningLock: {
      label: "禁止閃電",
      about: "什麼時候不能打斷正在提問的玩家。",
      words: { whole_question: "整段提問", second_round: "第一個「不是」後" },
    },
    judging: {
      label: "相近的答案",
      about: "猜到同義詞或打錯字時怎麼算。",
      words: { sculptor: "由作者判定", automatic: "一律算錯" },
    },
    unsolvedPenalty: {
      label: "沒被猜出的作品",
      about: "若要扣分，結束時你的作品沒人猜中扣 5 分，只有一人猜中扣 2 分。",
      words: { false: "不扣分", true: "要扣分" },
    },
    chat: { label: "聊天", about: "觀眾也看得到。", words: { true: "開啟", false: "關閉" } },
    seatRecovery: {
      label: "遺失的座位",
      about: "另外兩位真人玩家（電腦不算）可以替不在線上的人產生新連結，連結裡看得到他的謎底。",
      words: { true: "可以找回", false: "不能找回" },
    },
    startSeconds: {
      label: "自動開始",
      about: "人數足夠後開始倒數；坐滿就立刻開始。",
      words: { 0: "不要" },
    },
    fillWithBots: {
      label: "人數不足時",
      about: "倒數結束時，要不要由電腦補足人數。",
      words: { false: "繼續等人", true: "加入電腦" },
    },
  },
);

const UNITS = { day: DAY, hour: HOUR, minute: 60 };

/** In the largest unit that it is a whole number of. */
function duration(seconds: number): string {
  const [unit, size] = Object.entries(UNITS).find(([, size]) => seconds % size === 0) ?? [
    "second",
    1,
  ];
  return (seconds / size).toLocaleString(language.value, {
    style: "unit",
    unit,
    unitDisplay: "long",
  });
}

export function inWords(name: RuleName, value: string | number | boolean): string {
  const word = ruleTexts()[name].words?.[String(value)];
  return word ?? (name.endsWith("Seconds") ? duration(Number(value)) : String(value));
}
