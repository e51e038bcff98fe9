import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { TablePage } from "./table/table.tsx";

export interface Page {
  readonly path: string;
  readonly title: string;
  /** Whether the GM turns it to face the players, so that nothing of the log may show around it. */
  readonly facesPlayers?: true;
  /** Pages other than the table load when first opened. */
  load(): Promise<ComponentType>;
}

export const TABLE: Page = { path: "", title: "Table", load: async () => TablePage };

export const PAGES: readonly Page[] = [
  TABLE,
  { path: "treasure", title: "Treasure", load: async () => (await import("./treasure/page.tsx")).TreasurePage },
  { path: "log", title: "Log", load: async () => (await import("./pages/log.tsx")).LogPage },
  { path: "evening", title: "Evening", load: async () => (await import("./evening/page.tsx")).EveningPage },
  { path: "lists", title: "Lists", load: async () => (await import("./lists/lists.tsx")).ListsPage },
  {
    path: "players",
    title: "Players",
    facesPlayers: true,
    load: async () => (await import("./pages/players.tsx")).PlayersPage,
  },
  { path: "paper", title: "Paper", load: async () => (await import("./pages/paper.tsx")).PaperPage },
  { path: "rules", title: "Rules", load: async () => (await import("./pages/rules.tsx")).RulesPage },
  { path: "mishaps", title: "Mishaps", load: async () => (await import("./pages/mishaps.tsx")).MishapsPage },
  { path: "playtest", title: "Play-test", load: async () => (await import("./playtest/page.tsx")).PlaytestPage },
  { path: "campaigns", title: "Campaigns", load: async () => (await import("./pages/campaigns.tsx")).CampaignsPage },
];

export const shown = signal<{ page: Page; Content: ComponentType }>({ page: TABLE, Content: TablePage });

const wanted = (): Page => PAGES.find(({ path }) => location.hash === `#/${path}`) ?? TABLE;

export async function showWantedPage(): Promise<void> {
  const page = wanted();
  const Content = await page.load();
  if (page === wanted()) shown.value = { page, Content };
}
