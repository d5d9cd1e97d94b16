/** What concerns whoever runs the server. */

import { Time } from "./fields";
import { GameId, PlayerId } from "./ids";
import * as z from "./zod";

export const ServerInfo = z
  .object({
    version: z.string().describe("The release that it runs."),
    languages: z.array(z.string()).describe("Those that a table and its narration can speak."),
    mediaBytes: z.int().describe("The largest picture or model that it takes."),
    needsCreateSecret: z.boolean().describe("Whether creating a game takes a `Create-Secret`."),
    takesReports: z.boolean().describe("Whether it has an operator for `reportPlayer` to reach."),
    pushKey: z
      .string()
      .nullable()
      .describe(
        "The `applicationServerKey` to subscribe with for `setPush`, in base64url. Null if it sends no pushes.",
      ),
  })
  .openapi("ServerInfo", { description: "How this server is set up." });

const app = {
  id: z.string().describe("Names the app to the operator."),
  name: z.string().describe("As the operator typed it."),
};
const key = z.string().describe("The app's key. It can't be read again, so hand it over now.");

const AppSummary = z
  .object({ ...app, createdAt: Time.describe("When it was created.") })
  .openapi("AppSummary", { description: "An app, without its key." });

export const AppList = z
  .object({ items: z.array(AppSummary).describe("The oldest first.") })
  .openapi("AppList", { description: "The server's apps." });

export const CreatedApp = z
  .object({ ...app, key })
  .openapi("CreatedApp", { description: "A new app, and its key." });

export const AppKey = z.object({ key }).openapi("AppKey", { description: "An app's new key." });

const Report = z
  .object({
    id: z.string().describe("Pass it to `dismissReport`."),
    gameId: GameId.describe("The game. It may have been deleted since."),
    playerId: PlayerId.describe("Who was reported."),
    name: z
      .string()
      .describe(
        "Their name at the time, as they typed it, unless it was withdrawn already. Escape it.",
      ),
    reason: z.string().nullable().describe("What the reporter typed, if anything. Escape it."),
    at: Time.describe("When it was made."),
  })
  .openapi("Report", { description: "A seat's complaint about a player." });

export const ReportList = z
  .object({ items: z.array(Report).describe("The newest first.") })
  .openapi("ReportList", { description: "The reports that have not been dismissed." });

export type AppSummary = z.infer<typeof AppSummary>;
export type Report = z.infer<typeof Report>;
