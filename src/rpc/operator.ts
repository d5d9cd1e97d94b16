/** What the operator's object is asked. As in room.ts, values only gain optional fields. */

import type { AppSummary, Report } from "../protocol/operator";
import type { Refusal } from "../protocol/problems";
import type { Receipt } from "./caller";

/** There is only one such object. */
export const OPERATOR_NAME = "operator";

export interface OperatorApi {
  listApps(): AppSummary[];
  listReports(): Report[];
  pushKey(): Promise<PushKey>;
  /** One that it has already changes nothing. */
  addReport(report: Report, network: string | undefined): void;
  write(receipt: Receipt | null, change: OperatorChange): Promise<{ isReplay: boolean } | Refusal>;
}

export type OperatorChange =
  | {
      readonly type: "createApp";
      readonly id: string;
      readonly name: string;
      readonly keyHash: string;
    }
  | { readonly type: "replaceAppKey"; readonly id: string; readonly keyHash: string }
  | { readonly type: "removeApp" | "dismissReport"; readonly id: string };

export interface PushKey {
  /** The raw point, in base64url. */
  readonly publicKey: string;
  readonly privateKey: JsonWebKey;
}
