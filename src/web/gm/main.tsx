import { render } from "preact";
import { version } from "#version";
import { follow } from "../shared/live.ts";
import "../shared/styles/index.css";
import "./styles/index.css";
import { Shell } from "./shell.tsx";

follow();
render(
  <version.Frame>
    <Shell />
  </version.Frame>,
  document.body,
);
