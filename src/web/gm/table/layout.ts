import { signal } from "@preact/signals";

/** As in table.css. */
const largerThanPhone = matchMedia("(min-width: 700px)");

/** Whether the Table's centre stays on the screen, and with it the log's latest line. */
export const logIsInView = signal(largerThanPhone.matches);

largerThanPhone.addEventListener("change", ({ matches }) => {
  logIsInView.value = matches;
});
