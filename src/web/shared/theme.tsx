import { effect, signal } from "@preact/signals";
import type { JSX } from "preact";

const SLOT = "conjury-theme";

function storage(): Storage | undefined {
  try {
    return localStorage;
  } catch {
    return undefined;
  }
}

/** Until it is chosen, the theme follows the system. */
const chosen = signal(storage()?.getItem(SLOT));

effect(() => {
  if (chosen.value) document.documentElement.dataset.theme = chosen.value;
});

export function ThemeButton(): JSX.Element {
  const flip = (): void => {
    const dark = chosen.value ? chosen.value === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
    chosen.value = dark ? "light" : "dark";
    storage()?.setItem(SLOT, chosen.value);
  };
  return (
    <button type="button" class="bare icon" aria-label="Switch between light and dark" onClick={flip}>
      <i class="half-moon" />
    </button>
  );
}
