// Glossary: sculpture 作品, its word お題, sculptor 作者, guess 解答, answer 返事, solve 正解,
// verdict 判定, lightning token 稲妻チップ, window 割り込みタイム, gem 宝石, dwarf 小人,
// dragon ドラゴン, arrow 矢, tile マス, turn 手番, table テーブル, host ホスト, seat 席, bot ボット,
// join code 参加コード, spelling よみ, clock タイマー, rematch 再戦, withdraw 取り下げ.

import type { Phrases } from "../../narration/phrases";

const COLORS = {
  red: "赤",
  yellow: "黄色",
  blue: "青",
  green: "緑",
  purple: "紫",
  orange: "オレンジ",
};
const gains = (points: number, score: number): string =>
  `${Math.abs(points)}点を${points < 0 ? "失い" : "獲得し"}、${score}点になりました。`;
const more = (needed: number): string => (needed > 0 ? `あと${needed}人の同意が必要です。` : "");

const ja: Phrases = {
  language: "ja",
  space: "",
  host: "ホスト",
  someone: "誰か",
  piece: (sculptor, number) => `${sculptor}の作品${number}`,
  place: ({ position, countFrom }, isSpelling) =>
    `${isSpelling ? "よみの" : ""}${countFrom === "end" ? "後ろから" : ""}${position}文字目`,
  answers: { yes: "はい", no: "いいえ", possibly: "そうかも", dont_know: "わからない" },

  created: "テーブルができました。",
  settingsChanged: "ホストがハウスルールを変更しました。",
  bot: (name) => `${name}（ボット）`,
  joined: (who, color) => `${who}が参加し、${COLORS[color]}の粘土を取りました。`,
  left: {
    left: (who) => `${who}がゲームから退出しました。`,
    removed: (who) => `${who}がゲームから外されました。`,
    out_of_time: (who) => `${who}は制作が間に合わず、ゲームから外れました。`,
  },
  hosts: (who) => `${who}がホストになりました。`,
  hostsWithoutPlaying: "進行役のホストが戻りました。",
  hostVacant: "次に来たプレイヤーがホストになります。",
  joinCode: (isNeeded) =>
    isNeeded ? "参加コードが新しくなりました。" : "参加コードなしで入れるようになりました。",
  deckSet: (words, isRequired) =>
    `このテーブルでは、オリジナルのお題リスト（${words}語）を使います。${isRequired ? "全員がこの中のお題で作ります。" : ""}`,
  deckRemoved: "オリジナルのお題リストは使わなくなりました。",
  seatsHeld: (who) => `${who}の席を確保しています。`,
  seatsReleased: "席の確保を解除しました。",
  consents: {
    removal: (who, about, needed) => `${who}が${about}を外すことに同意しました。${more(needed)}`,
    recovery: (who, about, needed) => `${who}が${about}の席の復旧に同意しました。${more(needed)}`,
    withdrawal: (who, about, needed) =>
      `${who}が、${about}の作ったものの取り下げに同意しました。${more(needed)}`,
  },
  recovered: (whose, holder) =>
    holder
      ? `${whose}の席を復旧しました。新しいリンクは${holder}から本人に渡してください。`
      : `${whose}がほかの端末をログアウトさせました。`,
  away: (who) => `${who}は離席中です。待たずに進めます。`,
  back: (who) => `${who}が戻りました。`,
  contentWithdrawn: "あるプレイヤーの名前、文章、画像が取り下げられました。",
  message: (who, text) => `${who}「${text}」`,
  rematch: (who) => `${who}が再戦に進みました。`,

  sculptingStarted: (each) => `制作開始です。作品を1人${each}個ずつ作りましょう。`,
  drafted: (who, word) => `${who}が「${word}」を作り始めました。`,
  ready: (who, made) => `${who}が作品を${made}個仕上げました。`,
  mediaWithdrawn: (piece) => `${piece}の画像と3Dモデルが取り下げられました。`,
  playStarted: (who) => `最初に仕上げた${who}から始めます。`,

  turn: (who, number) => `手番${number}：${who}の番です。`,
  rolled: (who, value) => `${who}がサイコロで${value}を出しました。`,
  paid: (who, gems, left) => `${who}が宝石を${gems}個払いました。残りは${left}個です。`,
  landed: {
    question: (who) => `${who}が質問のマスに止まりました。`,
    gem: (who) => `${who}が宝石のマスに止まりました。`,
    dragon: (who) => `${who}がドラゴンに出くわしました。`,
    dwarf: (who) => `${who}が小人を訪ねました。`,
  },
  gemGained: (who, gems) => `${who}が宝石をもらい、${gems}個になりました。`,
  asked: (who, piece, text) => `${who}が${piece}について質問しました。「${text}」`,
  answered: (who, text, answer) => `「${text}」への${who}の返事は「${answer}」です。`,
  answeredByServer: (who, text, answer) =>
    `「${text}」には、${who}に代わってサーバーが「${answer}」と返事しました。`,
  rejected: (who, text) => `${who}が「${text}」という質問を却下しました。`,
  dropped: (text) => `「${text}」には返事がありませんでした。`,
  letterAsked: (who, piece, place) => `${who}が${piece}について、${place}を聞きました。`,
  letterIs: (value) => (value === null ? "そこに文字はありません。" : `「${value}」です。`),
  guessed: (who, piece, word) =>
    `${who}が${piece}に${word === null ? "" : `「${word}」と`}解答しました。`,
  wrong: "不正解です。",
  judged: (sculptor, who, isRight) =>
    `${sculptor}の判定で、${who}は${isRight ? "正解" : "不正解"}です。`,
  judgedByServer: (who) => `判定がなかったため、サーバーが${who}の解答を不正解としました。`,
  solved: (who, piece, arrow) =>
    `${who}が${piece}に正解しました！このゲームで${arrow}本目の矢です。`,
  scored: {
    dragon: (who, points, score) => `${who}はドラゴンの効果で${gains(points, score)}`,
    solve: (who, points, score) => `${who}は正解して${gains(points, score)}`,
    arrow: (who, points, score) => `${who}は作者として${gains(points, score)}`,
    unsolved: (who, points, score) => `${who}は解かれずに残った作品で${gains(points, score)}`,
  },
  revealed: (piece, word) => `${piece}のお題は「${word}」でした。`,
  passed: (who) => `${who}がパスしました。`,

  thrown: (who, tokens) => `${who}が稲妻チップを${tokens}枚投げました！`,
  throwWaits: "次の割り込みタイムまで持ち越します。",
  declined: (who) => `${who}は見送りました。`,
  windowOpened: "割り込みタイムです。",
  lapsed: (who) =>
    `割り込みタイムが時間切れになりました。${who}が次に操作するまでは、待たずに進めます。`,
  rollOff: (rolls) => `サイコロで順番を決めます：${rolls}。`,
  tie: (who, rolls) => `${who}は同じ目なので振り直します：${rolls}。`,
  order: (names) => `${names.join("、")}の順です。`,
  returned: (who, tokens) => `${who}は解答できる作品がないため、稲妻チップが${tokens}枚戻ります。`,

  timedOut: {
    sculptures: (who) => `${who}の制作時間が終わりました。`,
    move: (who) => `${who}は時間切れです。サーバーがサイコロを振ります。`,
    question: (who) => `${who}は時間切れです。手番はここまでです。`,
    answer: (who) => `${who}は時間切れです。この手番の間、返事はすべて「わからない」になります。`,
    verdict: (who) => `${who}は時間切れです。解答は不正解になります。`,
    letter: (who) => `${who}は時間切れです。文字は聞けません。`,
    lightning_use: (who) => `${who}は時間切れです。投げたチップの残りは無効になります。`,
  },
  clockStopped: {
    host: "ホストがタイマーを止めました。",
    idle: "誰も操作していないため、タイマーを止めます。誰かが操作すると再開します。",
  },
  clockStarted: "タイマーがまた動き出しました。",
  ended: {
    goal_reached: "ゴールした人が出て、ゲーム終了です。",
    arrows_gone: "最後の矢が刺さり、ゲーム終了です。",
    nothing_to_solve: "解答できる作品がなくなり、ゲーム終了です。",
    abandoned: "人数が足りなくなり、ゲーム終了です。",
    event_limit: "ゲームの長さが上限に達したため、終了です。",
    ended_by_host: "ホストがゲームを終了しました。",
  },
  endedByOperator: "サーバーの運営者がゲームを終了しました。",
  won: (who, isShared) => `${who}の${isShared ? "同点優勝" : "勝ち"}です！`,
  standings: (scores) => `得点：${scores}。`,

  waiting: {
    start(host, isCountingDown) {
      if (isCountingDown) return "ゲームは自動で始まります。";
      return host ? `${host}がゲームを始めるのを待っています。` : "ゲームの開始を待っています。";
    },
    sculptures: (who) => `${who}の作品の完成を待っています。`,
    move: (who) => `${who}がサイコロを振るか、宝石を払う番です。`,
    question: (who, piece, isSecondRound) =>
      `${who}は${piece ? `${piece}への` : ""}質問、解答、パスのどれかを選べます。${isSecondRound ? "次の「いいえ」で手番は終わりです。" : ""}`,
    answer: (who, piece, text) => `${who}が、${piece}への質問に返事をする番です。「${text}」`,
    verdict: (who, piece, word) =>
      `${who}が、${piece}への解答${word === null ? "" : `「${word}」`}を判定する番です。`,
    letter: (who) => `${who}は文字を聞くか、パスするかを選べます。`,
    lightning_window: (who) => `${who}は稲妻チップを投げるか、見送るかを選べます。`,
    lightning_use: (who, usesLeft) =>
      `${who}は文字を聞くか、解答するか、パスするかを選べます。使える稲妻チップはあと${usesLeft}枚です。`,
  },
};

export default ja;
