import type { SettingsPatch } from "barbarossa";

/** What wrangler.toml binds, and the three secrets. */
export interface Env {
  readonly GAME_URL: string;
  readonly CHAT_URL: string;
  /** The chat service and the bridge both send it. */
  readonly CHAT_TOKEN: string;
  readonly APP_KEY: string;
  readonly WEBHOOK_SECRET: string;
  /** The house rules of each table. */
  readonly SETTINGS: SettingsPatch;
}
