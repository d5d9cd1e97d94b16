/** What few players need. It is one entry, since each would split the first page into more chunks. */

export { CarryOver } from "./ending/carry-over";
export { CatchUp } from "./game/catch-up";
export { Moderation } from "./game/moderation";
export { Reporting } from "./game/reporting";
export { Dropped } from "./lobby/dropped";
export { PushOffer, PushSwitch } from "./push/controls";
export { UnsavedSeat } from "./shared/unsaved-seat";
export { Tips } from "./tips/tips";
