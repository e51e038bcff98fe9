import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const ON_PATH = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "microsoft-edge"];
const ON_MAC = ["Google Chrome", "Microsoft Edge", "Chromium"].map(
  (name) => `/Applications/${name}.app/Contents/MacOS/${name}`,
);
const ON_WINDOWS = ["Google/Chrome/Application/chrome.exe", "Microsoft/Edge/Application/msedge.exe"];

const within = (folders, names) => folders.filter(Boolean).flatMap((folder) => names.map((name) => join(folder, name)));

const { CONJURY_BROWSER, PATH = "", PROGRAMFILES, LOCALAPPDATA } = process.env;

/** An installed Chrome, Edge or Chromium, or the one that CONJURY_BROWSER names. */
export const BROWSER = (
  CONJURY_BROWSER
    ? [CONJURY_BROWSER]
    : [
        ...within(PATH.split(delimiter), ON_PATH),
        ...ON_MAC,
        ...within([PROGRAMFILES, process.env["PROGRAMFILES(X86)"], LOCALAPPDATA], ON_WINDOWS),
      ]
).find((path) => existsSync(path));

const INSTALL = { darwin: "brew install --cask google-chrome", win32: "winget install Google.Chrome" };

export const NO_BROWSER = `No Chrome, Edge or Chromium was found. Install one with: ${INSTALL[process.platform] ?? "sudo apt-get install chromium"}`;

/** Every name resolves to loopback, so that a phone's link to the laptop's address never leaves this machine. */
export const LAUNCH = { executablePath: BROWSER, args: ["--host-resolver-rules=MAP * 127.0.0.1", "--no-proxy-server"] };
