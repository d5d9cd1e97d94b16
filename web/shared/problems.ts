import { isProblem } from "barbarossa";
import { bilingual } from "./language";

/** The problems that a player can meet here. The server's own `detail` is for programmers. */
const say = bilingual(
  {
    offline: "The server can’t be reached. Check your connection and try again.",
    too_big: "That is too long. Shorten it.",
    invalid_request: "That is blank, or has no letter or digit in it.",
    token_replaced: "Your seat has a new link, so this browser only watches now.",
    join_code_required: "That join code is missing or wrong. Ask someone at the table for it.",
    chat_disabled: "The host has turned chat off.",
    message_limit_reached: "No more messages can be sent from your seat.",
    window_too_short: "The lightning window can only be lengthened.",
    network_barred: "Someone on your network was removed from this table. Find another.",
    player_still_seated: "Until the game ends, that works only on someone who has left.",
    not_host: "Only the host can do that.",
    unauthorized: "This browser’s seat is no longer valid. You can still watch.",
    seat_removed: "You are no longer in this game. You can still watch.",
    create_secret_required: "Only someone with this server’s password can open a new game.",
    game_not_found: "No game has this id. Check it; old games are deleted.",
    no_game_id: "There is no whole game id in that. An id is 10 letters and digits.",
    several_game_ids: "There is more than one game id in that. Keep just one.",
    game_started: "That game has already started. You can still watch.",
    game_finished: "The game is over.",
    game_full: "Every seat is taken.",
    name_taken: "Another player’s name looks the same. Choose a different one.",
    color_taken: "Someone just took that colour. Choose another.",
    too_many_players: "More players than that have joined.",
    edit_limit_reached: "That has been changed too often. Play on with it as it is.",
    not_sculpting: "Sculpting is over.",
    too_many_sculptures: "You have all your sculptures. Throw one away to make room.",
    sculpture_incomplete: "One sculpture has nothing to show. Rework it, or throw it away.",
    invalid_clay: "Nothing is left to see. Add a lump, or remove a hollow.",
    media_budget_spent: "This game has no room for more pictures. Describe it in words.",
    stale_decision: "The game moved on before that arrived. Look again.",
    lightning_locked: "Locked while another player asks questions.",
    not_enough_lightning: "You have no lightning left.",
    no_target: "Nothing is left for you to solve.",
    file_too_large: "That file is too large for this server.",
    rate_limited: "Too much at once. Wait a moment and try again.",
    too_many_streams: "This game has all the spectators that it can take.",
    stream_replaced: "Your seat is open in too many places. Close one, and reload.",
    unavailable: "The server is having trouble. Try again in a moment.",
  },
  {
    offline: "連不上伺服器，請檢查網路後再試一次。",
    too_big: "內容太長了，請縮短一些。",
    invalid_request: "內容是空白的，或是沒有任何文字或數字。",
    token_replaced: "你的座位已經換了新連結，這個瀏覽器現在只能觀戰。",
    join_code_required: "加入碼沒填或不正確，請向桌上的玩家詢問。",
    chat_disabled: "房主已關閉聊天。",
    message_limit_reached: "你的座位不能再傳送訊息了。",
    window_too_short: "閃電時間只能加長。",
    network_barred: "你的網路上有人被這張牌桌移除了，請另找一桌。",
    player_still_seated: "遊戲結束前，只能對已經離開的人這麼做。",
    not_host: "只有房主可以這麼做。",
    unauthorized: "這個瀏覽器的座位已失效，你仍然可以觀戰。",
    seat_removed: "你已不在這場遊戲中，但仍然可以觀戰。",
    create_secret_required: "只有知道伺服器密碼的人才能開新遊戲。",
    game_not_found: "找不到這個代碼的遊戲。請再確認一次；太久以前的遊戲會被刪除。",
    no_game_id: "裡面沒有完整的遊戲代碼。代碼由 10 個英文字母或數字組成。",
    several_game_ids: "裡面有不只一個遊戲代碼，請只留下一個。",
    game_started: "遊戲已經開始了，你仍然可以觀戰。",
    game_finished: "遊戲已經結束了。",
    game_full: "座位已經滿了。",
    name_taken: "已經有玩家用了看起來一樣的名字，請換一個。",
    color_taken: "這個顏色剛被選走了，請換一個。",
    too_many_players: "已加入的玩家比這個數字還多。",
    edit_limit_reached: "修改次數太多了，請就這樣繼續玩。",
    not_sculpting: "捏黏土的時間已經結束。",
    too_many_sculptures: "你的作品已經夠了，請先丟掉一件。",
    sculpture_incomplete: "有一件作品還沒有內容，請修改或丟掉它。",
    invalid_clay: "黏土都被挖光了，請加一團，或拿掉一個洞。",
    media_budget_spent: "這場遊戲放不下更多圖片了，請改用文字描述。",
    stale_decision: "送達之前局面已經改變，請再看一次。",
    lightning_locked: "其他玩家正在提問，暫時不能丟閃電。",
    not_enough_lightning: "你的閃電用完了。",
    no_target: "已經沒有你能猜的作品了。",
    file_too_large: "檔案太大，伺服器無法接受。",
    rate_limited: "操作太頻繁，請稍候再試。",
    too_many_streams: "這場遊戲的觀眾已經額滿。",
    stream_replaced: "你的座位同時開在太多地方，請關掉一個再重新整理。",
    unavailable: "伺服器暫時有問題，請稍後再試。",
  },
);

export function explain(code: string): string | undefined {
  const texts: Record<string, string> = say();
  return texts[code];
}

/** An error of the page's own, whose message is already in the player's language. */
export class PlainError extends Error {}

export function inPlainWords(error: unknown): string {
  if (!isProblem(error)) return error instanceof PlainError ? error.message : say().offline;
  if (error.status >= 500) return say().unavailable;
  return explain(error.problem.errors?.[0]?.code ?? "") ?? explain(error.code) ?? error.message;
}
