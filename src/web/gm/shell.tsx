import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { version } from "#version";
import { closeAllDialogs, Overlays } from "../shared/dialog.tsx";
import { isLive } from "../shared/live.ts";
import { Doorway, LinkBanner, Problem } from "../shared/notices.tsx";
import { complain, notice } from "../shared/taps.ts";
import { ThemeButton } from "../shared/theme.tsx";
import { campaign, gmView } from "./campaign.ts";
import { ClockBar } from "./clock-bar.tsx";
import { Arrivals } from "./lists/arrivals.tsx";
import { PAGES, shown, showWantedPage, TABLE } from "./pages.ts";
import { StorageNotices } from "./storage-notices.tsx";
import { forgetAims } from "./table/aim.ts";
import { logIsInView } from "./table/layout.ts";
import { Welcome } from "./welcome.tsx";

/** Undefined until the table has been heard from, and null while it has no campaign. */
const openPath = computed(() => gmView.value?.campaign);
const fault = computed(() => gmView.value?.fault);

function leaveCampaign(): void {
  closeAllDialogs();
  forgetAims();
}

export function Shell(): JSX.Element {
  const path = openPath.value;
  useEffect(() => {
    const turnPage = (): void => {
      closeAllDialogs();
      notice.value = null;
      showWantedPage().catch(() =>
        complain("That page could not be loaded. Reload this one once the table is running."),
      );
    };
    turnPage();
    addEventListener("hashchange", turnPage);
  }, []);
  useEffect(() => (path ? leaveCampaign : undefined), [path]);

  if (path === undefined) return <Doorway>Open the table with the link that Conjury printed when it started.</Doorway>;
  const alerts = (
    <>
      <LinkBanner />
      <Problem of={fault.value ? { message: fault.value } : null} />
    </>
  );
  const { page, Content } = shown.value;
  return (
    <>
      {path === null ? (
        <Welcome>{alerts}</Welcome>
      ) : (
        <div key={path} class={`shell on-${page.path || "table"}`}>
          <header class="always-dark dense">
            <Masthead />
            {!page.facesPlayers && <ClockBar />}
            {alerts}
            {!page.facesPlayers && <StorageNotices />}
          </header>
          <main>
            <fieldset disabled={!isLive.value}>
              <Content />
            </fieldset>
          </main>
        </div>
      )}
      <Arrivals ready={path !== null} />
      {path && !page.facesPlayers && <Herald key={path} />}
      <Overlays spoken={path !== null && page === TABLE && logIsInView.value} />
    </>
  );
}

/** Announces a player's action as the GM's own are, since the log may be scrolled away or on another page. */
function Herald(): null {
  const [latest] = campaign("log");
  const heard = useRef(latest?.number ?? 0);
  useEffect(() => {
    const troubled = "problem" in (notice.peek() ?? {});
    if (latest?.by && latest.number > heard.current && !troubled) notice.value = latest;
    heard.current = latest?.number ?? 0;
  }, [latest]);
  return null;
}

function Masthead(): JSX.Element {
  const name = campaign("name");
  const { page: here } = shown.value;
  useEffect(() => {
    document.title = `${here.title} · ${name} · Conjury`;
  }, [here, name]);
  return (
    <div class="masthead">
      <p class="campaign-name">{name}</p>
      {!here.facesPlayers && <version.Status />}
      <nav aria-label="Pages">
        {PAGES.map((page) => (
          <a key={page.path} href={`#/${page.path}`} aria-current={page === here ? "page" : undefined}>
            {page.title}
          </a>
        ))}
      </nav>
      <ThemeButton />
    </div>
  );
}
